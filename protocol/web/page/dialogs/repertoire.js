// One player's repertoire by colour, and where it leaves sound play.

import { byId, dialogById, make, makeButton, setText } from "../dom.js";
import { requestPosition, requestStream } from "../engine/api.js";
import { Task } from "../engine/task.js";
import { collection, noteLostCollection, openVisit } from "../game/collection.js";
import { showOpenedGame } from "../game/keeping.js";
import { goTo } from "../game/actions.js";
import { addLine, makeGame, positionFields } from "../model/game.js";
import { failureText, notifyOfFailure } from "../notice.js";
import { state, variantNamed } from "../state.js";
import { t } from "../text/language.js";
import { menText } from "../text/verdicts.js";
import { resultBar } from "./game_row.js";

/** @typedef {import("../game/collection.js").Counts} Counts */
/**
 * @typedef {object} Person
 * @property {string} name
 * @property {{ name: string, games: number }[]} spellings
 * @property {string[]} namesakes
 */
/**
 * @typedef {Counts & {
 *   lines: (Counts & { moves: string[], text: string })[],
 *   departures: (Counts & {
 *     text: string, better_text: string, cost: number,
 *     example: import("../game/collection.js").GameVisit,
 *   })[],
 * }} Repertoire
 */

const asking = new Task();

/**
 * Which names count as this person's, and which do not.
 * @param {Person} person
 */
export function personText({ name, spellings, namesakes }) {
  const names = spellings.map((spelling) => `${spelling.name} (${spelling.games})`).join("; ");
  const merged = spellings.length > 1 ? t("merged", { names }) : name;
  return namesakes.length ? `${merged} ${t("notMerged", { names: namesakes.join("; ") })}` : merged;
}

/** @param {string[]} moves From the start. */
async function showLine(moves) {
  const { name, start } = variantNamed(state.game.variant);
  const game = makeGame(name, start);
  for (const play of moves) {
    const { step } = await requestPosition({ ...positionFields(game, game.tip), play });
    addLine(game, game.tip, [step]);
  }
  showOpenedGame(game);
  goTo(state.game.tip);
}

/** @param {Counts} counts @param {() => Promise<unknown>} show @param {(Node | string)[]} text */
function row(counts, show, ...text) {
  const choose = () => {
    dialogById("repertoire-dialog").close();
    show().catch(notifyOfFailure);
  };
  const cells = [make("span", "", ...text), make("span", "", `${counts.games}`), resultBar(counts)];
  return make("li", "", makeButton("line", choose, ...cells));
}

/** @param {"asWhite" | "asBlack"} title @param {Repertoire} repertoire */
function sideSection(title, { games, lines, departures }) {
  const section = make("section", "form", make("h3", "", t(title, { games })));
  if (games === 0) return section;
  const lineRows = lines.map((line) => row(line, () => showLine(line.moves), line.text));
  const departureRows = departures.map((departure) => {
    const advice = t("betterBy", { move: departure.better_text, cost: menText(departure.cost) });
    const show = () => openVisit(departure.example);
    return row(departure, show, `${departure.text}? `, make("small", "mistake", advice));
  });
  const heading = make("p", "", t(departures.length ? "departures" : "noDepartures"));
  section.append(
    make("ul", "line-list", ...lineRows),
    heading,
    make("ul", "line-list", ...departureRows),
  );
  return section;
}

/** @param {string} player */
export function openRepertoire(player) {
  const fields = { collection: collection.name, variant: state.game.variant, player };
  setText("repertoire-person", t("thinking"));
  byId("repertoire").replaceChildren();
  dialogById("repertoire-dialog").onclose = () => asking.abort();
  dialogById("repertoire-dialog").showModal();
  asking.run([fields], async (signal) => {
    try {
      const found = await requestStream("explorer/player", fields, signal).catch(
        noteLostCollection,
      );
      setText("repertoire-person", personText(found));
      byId("repertoire").append(
        sideSection("asWhite", found.white),
        sideSection("asBlack", found.black),
      );
    } catch (failure) {
      setText("repertoire-person", failureText(failure));
    }
  });
}
