// One game in a list of games.

import { resultText } from "../../../pages/widgets/notation.js";
import { make, makeButton } from "../dom.js";
import { playerName } from "../panels/players.js";

/**
 * @param {Pick<import("../game/game.js").Game, "tags" | "match" | "result">} game
 * @param {string[]} details
 * @param {() => unknown} choose
 */
export function gameRow(game, details, choose) {
  const names = make("b", "", `${playerName(game, "white")} – ${playerName(game, "black")}`);
  const result = make("span", "", game.result === "*" ? "" : resultText(game.result));
  const rest = make("small", "", details.filter(Boolean).join(" · "));
  return make("li", "", makeButton("game", choose, names, result, rest));
}
