// One game in a list of games, and the filter of such a list.

import { resultText } from "../../../pages/widgets/notation.js";
import { make, makeButton } from "../dom.js";
import { playerName } from "../panels/players.js";

const MIN_PERCENT_NAMED = 15;

/**
 * @param {Pick<import("../model/game.js").Game, "tags" | "match" | "result">} game
 * @param {string[]} details
 * @param {() => unknown} choose
 */
export function gameRow(game, details, choose) {
  const names = make("b", "", `${playerName(game, "white")} – ${playerName(game, "black")}`);
  const result = make("span", "", game.result === "*" ? "" : resultText(game.result));
  const rest = make("small", "", details.filter(Boolean).join(" · "));
  return make("li", "", makeButton("game", choose, names, result, rest));
}

/**
 * The shares of White's wins, the draws and Black's wins.
 * @param {import("../game/collection.js").Counts} counts
 */
export function resultBar({ white_wins: white, draws, black_wins: black }) {
  const all = white + draws + black;
  const parts = (all ? [white, draws, black] : []).map((games) => {
    const percent = Math.round((100 * games) / all);
    const part = make("span", "", percent >= MIN_PERCENT_NAMED ? `${percent}` : "");
    part.style.flexGrow = `${games}`;
    return part;
  });
  return Object.assign(make("span", "results", ...parts), {
    title: `+${white} =${draws} −${black}`,
  });
}

/** @param {string} text */
const plain = (text) => text.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase();

/**
 * A test of whether a game has each word of the filter, whatever the case and the accents.
 * @param {string} filter
 * @returns {(tags: import("../model/tags.js").Tags, more: string) => boolean}
 */
export function gameFilter(filter) {
  const words = plain(filter).match(/\S+/g) ?? [];
  return (tags, more) => {
    const text = plain(`${more} ${tags.map((tag) => tag[1])}`);
    return words.every((word) => text.includes(word));
  };
}
