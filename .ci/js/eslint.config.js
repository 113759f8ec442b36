// Its patterns start at the top of the project, where `run` calls ESLint.
import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: ["build*/", "runs/"] },
  js.configs.recommended,
  { languageOptions: { globals: { crypto: "readonly", structuredClone: "readonly" } } },
  // The board's model of a game needs no browser.
  { ignores: ["protocol/web/page/model/**"], languageOptions: { globals: globals.browser } },
  {
    linterOptions: { reportUnusedDisableDirectives: "error" },
    rules: {
      eqeqeq: "error",
      "max-len": ["error", { code: 100 }],
      "max-lines": ["error", 450],
      "no-eval": "error",
      "no-implied-eval": "error",
      "no-var": "error",
      "prefer-const": "error",
      // Names and comments come from users' files, and must stay text.
      "no-restricted-properties": [
        "error",
        ...["innerHTML", "outerHTML", "insertAdjacentHTML"].map((property) => ({ property })),
        { object: "document", property: "write" },
      ],
    },
  },
  { files: ["tests/**"], languageOptions: { globals: globals.node } },
];
