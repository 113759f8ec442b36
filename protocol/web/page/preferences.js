// The choices that outlast a game.

const KEY = "orloj.preferences.1";

export const preferences = {
  language: /^(cs|sk)\b/.test(navigator.language) ? "cs" : "en",
  /** Empty to follow the system. */
  theme: "",
  analysis: true,
  explorer: false,
  lines: 3,
  level: 3,
};

try {
  Object.assign(preferences, JSON.parse(localStorage.getItem(KEY) ?? "{}"));
} catch {
  // Without storage, or with damaged preferences, the usual ones serve.
}

/** @param {Partial<typeof preferences>} choices */
export function prefer(choices) {
  Object.assign(preferences, choices);
  try {
    localStorage.setItem(KEY, JSON.stringify(preferences));
  } catch {
    // They still hold for this visit.
  }
}
