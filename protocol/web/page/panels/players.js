// Who plays, their clocks, and how the game stands.

import {
  moveNumber,
  opponentOf,
  piecesOf,
  resultText,
  turnOf,
} from "../../../pages/widgets/notation.js";
import { byId, setText } from "../dom.js";
import { runningSide, timeLeft } from "../game/clock.js";
import { warningText } from "../game/keeping.js";
import { playerToMove } from "../game/play.js";
import { tagOf } from "../model/tags.js";
import { unreachableText } from "../notice.js";
import { onChange, state } from "../state.js";
import { t, variantTitle } from "../text/language.js";
import { endText } from "../text/verdicts.js";

/** @typedef {import("../model/tree.js").Side} Side */

const TICK_MS = 100;
const LOW_MS = 10_000;

let ticker = 0;

/**
 * @param {Pick<import("../model/game.js").Game, "tags" | "match">} game
 * @param {Side} side
 */
export function playerName({ tags, match }, side) {
  if (match?.players[side] === "engine") return t("engineName", { level: match.level });
  return tagOf(tags, side === "white" ? "White" : "Black") || t(match ? "you" : side);
}

/** @param {number} time In milliseconds. */
function clockText(time) {
  const seconds = Math.floor(time / 1000);
  const tenths = time < LOW_MS ? `.${Math.floor(time / 100) % 10}` : "";
  return `${Math.floor(seconds / 60)}:${`${seconds % 60}`.padStart(2, "0")}${tenths}`;
}

/** @returns {[string, Side][]} */
function playerBars() {
  const bottom = state.game.flipped ? "black" : "white";
  return [
    ["bottom", bottom],
    ["top", opponentOf(bottom)],
  ];
}

function renderClocks() {
  const { match } = state.game;
  for (const [bar, side] of playerBars()) {
    const clock = byId(`${bar}-clock`);
    clock.hidden = !match?.base;
    if (!match?.base) continue;
    setText(clock.id, clockText(timeLeft(match, side)));
    clock.classList.toggle("running", runningSide() === side);
    clock.classList.toggle("low", timeLeft(match, side) < LOW_MS);
  }
  clearTimeout(ticker);
  if (runningSide()) ticker = setTimeout(renderClocks, TICK_MS);
}

function statusText() {
  const { game, node, mode, position } = state;
  const isEnd = mode === "play" || node === game.tip;
  if (isEnd && game.result !== "*") return `${resultText(game.result)}  ${endText(game)}`;
  const capture = position?.routes[0]?.takes ? ` · ${t("captureDue")}` : "";
  if (mode === "analyse") {
    return (position && endText(position)) || t("toMove", { side: t(turnOf(node.fen)) }) + capture;
  }
  if (node !== game.tip) return t("lookingBack");
  if (!state.leads) return t("ledElsewhere");
  if (state.queued) return t("queued");
  if (playerToMove() === "person") return t("yourMove") + capture;
  return t(playerToMove() ? "engineThinks" : "paused");
}

function renderPlayers() {
  const { game, node } = state;
  const pieces = [...piecesOf(node.fen).values()];
  const countOf = (/** @type {Side} */ side) =>
    pieces.filter(({ colour }) => colour === side).length;
  for (const [bar, side] of playerBars()) {
    const lead = countOf(side) - countOf(opponentOf(side));
    byId(bar).dataset.side = side;
    byId(bar).classList.toggle("to-move", turnOf(node.fen) === side);
    setText(`${bar}-name`, playerName(game, side));
    setText(`${bar}-lead`, lead > 0 ? `+${lead}` : "");
  }
  renderClocks();
  setText("status", statusText());
  byId("status").classList.toggle("over", game.result !== "*" && node === game.tip);
  setText("last-move", node.parent ? `${moveNumber(node.ply)} ${node.text}` : "");
  setText("rules", variantTitle(state.draft?.variant ?? game.variant));
  const details = ["Event", "Site", "Date"].map((name) => tagOf(game.tags, name));
  const round = tagOf(game.tags, "Round");
  if (round) details.push(`${t("round")} ${round}`);
  setText("details", details.filter(Boolean).join(" · "));
  setText("banner", state.online ? warningText() : unreachableText());
}

export const startPlayers = () => onChange(renderPlayers);
