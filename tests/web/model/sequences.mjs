// Seeded random sequences of actions, reloads and tabs, against the model's invariants.
// ORLOJ_SEED=N runs one sequence, and ORLOJ_SEQUENCES=N so many.

import assert from "node:assert/strict";
import { after, test } from "node:test";

import * as games from "../../../protocol/web/page/model/game.js";
import { Library } from "../../../protocol/web/page/model/library.js";
import * as matches from "../../../protocol/web/page/model/match.js";
import * as notes from "../../../protocol/web/page/model/notes.js";
import { gameOfPdn, pdnFields } from "../../../protocol/web/page/model/pdn.js";
import { setTag, tagOf } from "../../../protocol/web/page/model/tags.js";
import { allNodes, pathTo } from "../../../protocol/web/page/model/tree.js";
import * as views from "../../../protocol/web/page/model/view.js";
import { startServer } from "../server.mjs";
import { Storage } from "./storage.mjs";

const STEPS = 120;
const TABS = 3;
// Small ones, so that games end and lines meet.
const POSITIONS = [
  ["czech", "W:Wa1,c3:Bb6"],
  ["czech", "B:Wa3,c3,e3:Bb6,d6"],
  ["czech-federation", "W:Wb6,Kh2:Bc7,f6,Ka3"],
  ["gothic", "W:Wd4,e3:Bd6,e6"],
];
const TEXTS = ["Bold.", "Žluťoučký kůň", "1. c3-d4 (or so) *", "[%clk 0:05:00]", ""];

const server = await startServer();
after(() => server.stop());

const routesTo = (node) => pathTo(node).map(({ route }) => route);
const startsWith = (line, start) => start.every((route, ply) => line[ply] === route);
const linesOf = (game) => new Set(allNodes(game.root).map((node) => `${routesTo(node)}`));
const recordIn = (game) => ({ moves: routesTo(game.tip), result: game.result });

/** What the person wrote, by the moves that lead to it. */
function commentsIn(game) {
  const written = allNodes(game.root).filter(notes.commentOf);
  return Object.fromEntries(written.map((node) => [routesTo(node), notes.commentOf(node)]));
}

/** One browser, with its own account of what each game should hold. */
class Session {
  localStorage = new Storage();
  time = 0;
  /** By id: the `moves` and `result` of the record, and whether the game `isListed`. */
  expected = new Map();
  tabs = [];

  constructor(seed) {
    this.state = seed;
  }

  below(count) {
    this.state = (Math.imul(this.state, 1664525) + 1013904223) >>> 0;
    return Math.floor((this.state / 2 ** 32) * count);
  }

  pick = (items) => items[this.below(items.length)];
  libraryOf = (sessionStorage) =>
    new Library({ localStorage: this.localStorage, sessionStorage }, () => (this.time += 1));

  show(tab, view, moves, isListed) {
    this.expected.set(view.game.id, { moves, result: view.game.result, isListed });
    tab.view = isListed ? view : tab.library.holdBack(view);
  }

  freshBoard(tab, isPlayed = this.below(3) > 0) {
    const game = games.makeGame(...this.pick(POSITIONS));
    const [white, black] = this.pick([["person", "engine"], ["engine", "person"]]);
    const settings = { players: { white, black }, level: 1, base: this.pick([0, 9000]) };
    if (isPlayed) matches.beginMatch(game, { ...settings, increment: 1000, pace: 0 }, game, "E");
    this.show(tab, views.viewOfNew(game), [], false);
  }

  /** A game that is not listed comes back as a board of the tab's own. */
  load(tab, sessionStorage, record) {
    const library = this.libraryOf(sessionStorage);
    Object.assign(tab, { sessionStorage, library, view: library.own() });
    if (!record.isListed) this.expected.set(tab.view.game.id, { ...record });
    else assert.equal(this.expected.get(tab.view.game.id), record);
  }

  /** As the page does after each change, and when it hears of another tab's. */
  sync(tab, leads) {
    const { id } = tab.view.game;
    const view = tab.library.sync(tab.view, leads);
    assert.equal(view === null, !this.expected.has(id), "only a deleted game is gone");
    if (view) tab.view = view;
    else this.freshBoard(tab);
    if (!view) this.sync(tab, leads);
  }

  /** The engine's answer to a random legal move after these, if there is one. */
  async randomMove({ variant, root }, moves) {
    const fields = { variant, fen: root.fen, moves };
    const { routes, result } = await server.ask("position", fields);
    if (result !== "*") return null;
    const { move } = this.pick(routes);
    const play = routes.find((legal) => legal.move === move).route;
    return server.ask("position", { ...fields, play });
  }

  async randomLine(game, node) {
    const steps = [];
    for (let left = this.below(4); left >= 0; left -= 1) {
      const moves = [...routesTo(node), ...steps.map(({ route }) => route)];
      const answer = await this.randomMove(game, moves);
      if (answer) steps.push(answer.step);
    }
    return steps;
  }
}

/** Each changes the game through the model, and `record` by the rules that the model must keep. */
const ACTIONS = {
  async play(session, { view }, record) {
    if (!view.game.match) return;
    const answer = await session.randomMove(view.game, record.moves);
    if (!answer) return;
    matches.recordMove(view.game, answer);
    Object.assign(view, { node: view.game.tip, mode: "play" });
    if (record.result !== "*") return;
    Object.assign(record, { moves: [...record.moves, answer.step.route], result: answer.result });
  },

  resign(session, { view }, record) {
    matches.lose(view.game, "white", session.pick(["resignation", "time"]));
    if (view.game.match && record.result === "*") record.result = "0-1";
  },

  takeBack(session, tab, record) {
    const { game } = tab.view;
    const opens = game.root.fen[0] === matches.personSide(game)?.[0].toUpperCase();
    const own = record.moves.findLastIndex((_, ply) => game.match && ply % 2 === Number(!opens));
    const going = matches.takeBack(game);
    assert.equal(going !== game, own >= 0 && record.result !== "*", "a finished game is copied");
    if (own < 0) return;
    if (going === game) record.moves = record.moves.slice(0, own);
    else session.show(tab, views.viewOfNew(going), record.moves.slice(0, own), true);
    Object.assign(tab.view, { node: going.tip, mode: "play" });
  },

  async analyse(session, { view }, record) {
    const { game } = view;
    const from = session.pick([game.tip, ...allNodes(game.root)]);
    const steps = await session.randomLine(game, from);
    const line = [...routesTo(from), ...steps.map(({ route }) => route)];
    Object.assign(view, { node: games.addLine(game, from, steps), mode: "analyse" });
    assert.deepEqual(routesTo(view.node), line);
    const goesOn = startsWith(record.moves, routesTo(from)) && startsWith(line, record.moves);
    if (!game.match && record.result === "*" && goesOn) record.moves = line;
  },

  async review(session, { view: { game } }) {
    const verdict = { cp: 12, wdl: [100, 850, 50] };
    const moves = [];
    for (const { parent } of games.recordOf(game)) {
      const better = session.below(3) ? [] : await session.randomLine(game, parent);
      moves.push({ verdict, eval: "+0.12", mark: better.length ? "?" : "", better });
    }
    notes.applyReview(game, game.tip, { start: verdict, moves });
  },

  step(session, { view }) {
    const ways = [views.nextNode(view), views.lastNode(view), views.siblingNode(view, 1)];
    view.node = session.pick([...ways, view.node.parent ?? view.node]);
  },

  promote(session, { view: { game, node } }, record) {
    games.promote(game, node);
    if (game.match || startsWith(record.moves, routesTo(node))) return;
    assert.ok(startsWith(routesTo(game.tip), routesTo(node)) && game.tip.children.length === 0);
    record.moves = routesTo(game.tip);
  },

  cut(session, { view }, record) {
    const line = routesTo(view.node);
    const isRecorded = startsWith(record.moves, line);
    view.node = games.deleteFrom(view.game, view.node);
    const isKept = line.length === 0 || (isRecorded && view.game.match !== null);
    assert.equal(linesOf(view.game).has(`${line}`), isKept);
    if (isRecorded && !isKept) record.moves = line.slice(0, -1);
  },

  write(session, { view: { game, node } }) {
    notes.setComment(node, session.pick(TEXTS));
    notes.setMark(node, session.pick(["", "!", "?!"]));
    setTag(game.tags, "Event", session.pick(TEXTS));
  },

  setResult(session, { view: { game } }, record) {
    const result = session.pick(["*", "1-0", "1/2-1/2"]);
    if (game.reason === "none") record.result = result;
    games.setResult(game, result);
  },

  newGame: (session, tab) => session.freshBoard(tab),

  resume(session, tab) {
    const listed = session.pick(tab.library.list());
    if (listed) tab.view = tab.library.open(listed.game.id);
  },

  remove(session, tab) {
    const id = session.pick(tab.library.list())?.game.id;
    tab.library.remove(id);
    session.expected.delete(id);
  },

  reload(session, tab, record) {
    const { game, node, mode } = tab.view;
    session.load(tab, tab.sessionStorage, record);
    const whole = (all) => JSON.stringify([pdnFields(all), all.match, all.reason, all.flipped]);
    assert.equal(whole(tab.view.game), whole(game));
    assert.deepEqual([routesTo(tab.view.node), tab.view.mode], [routesTo(node), mode]);
  },

  duplicateTab(session, tab, record) {
    session.load(session.pick(session.tabs), new Storage(tab.sessionStorage), record);
  },

  async saveAndOpen(session, tab, record) {
    const { game } = tab.view;
    const { pdn } = await server.ask("pdn/write", pdnFields(game));
    const read = gameOfPdn(await server.ask("pdn/read?game=1", pdn));
    const ending = await server.ask("position", games.positionFields(game, game.tip));
    const result = record.result === "*" ? ending.result : record.result;
    assert.deepEqual(recordIn(read), { moves: record.moves, result }, pdn);
    assert.deepEqual(linesOf(read), linesOf(game), pdn);
    assert.deepEqual(commentsIn(read), commentsIn(game), pdn);
    assert.equal(tagOf(read.tags, "Event"), tagOf(game.tags, "Event"), pdn);
    const scores = (all) => games.recordOf(all).map(({ verdict }) => verdict?.cp);
    assert.deepEqual(scores(read), scores(game), pdn);
    if (session.below(2)) session.show(tab, views.viewOfNew(read), record.moves, true);
  },
};
const CHOICES = [...Object.keys(ACTIONS), ...`${"play analyse step ".repeat(4)}cut`.split(" ")];
const LOOKING = ["step", "reload", "duplicateTab", "resume", "newGame", "saveAndOpen", "remove"];
const DELETING = ["cut", "takeBack"];

function checkShape({ game, node, mode }) {
  const nodes = allNodes(game.root);
  for (const { children, ...parent } of nodes) {
    assert.equal(new Set(children.map(({ fen }) => fen)).size, children.length, "no move twice");
    assert.ok(children.every((child) => child.parent.children === children));
    assert.ok(children.every((child) => child.ply === parent.ply + 1));
  }
  assert.ok(nodes.includes(game.tip) && nodes.includes(node));
  assert.ok(games.recordOf(game).every((at) => at.parent.children[0] === at), "the record leads");
  assert.ok(mode === "analyse" || games.isRecorded(game, node), "play shows only the record");
}

function checkLibrary(session, library) {
  const listed = library.list();
  const wanted = [...session.expected].filter(([, { isListed }]) => isListed);
  assert.deepEqual(
    Object.fromEntries(listed.map(({ game }) => [game.id, recordIn(game)])),
    Object.fromEntries(wanted.map(([id, { moves, result }]) => [id, { moves, result }])),
  );
  listed.forEach(checkShape);
}

async function takeStep(session, name) {
  const tab = session.pick(session.tabs);
  session.sync(tab, false);
  session.sync(tab, true);
  const { game } = tab.view;
  const record = session.expected.get(game.id);
  const work = () => JSON.stringify([pdnFields(game), game.root.verdict]);
  const dated = () => tab.library.list().find((listed) => listed.game.id === game.id)?.time;
  const before = { work: work(), lines: linesOf(game), date: dated() };

  await ACTIONS[name](session, tab, record);
  session.sync(tab, true);
  // Any other tab may hear of it now, or only much later.
  session.sync(session.pick(session.tabs), false);

  const lines = linesOf(game);
  assert.deepEqual(recordIn(game), { moves: record.moves, result: record.result });
  assert.ok(DELETING.includes(name) || [...before.lines].every((line) => lines.has(line)));
  if (LOOKING.includes(name) && session.expected.has(game.id)) assert.equal(dated(), before.date);
  if (work() !== before.work || dated()) record.isListed = true;
  checkShape(tab.view);
  checkLibrary(session, tab.library);
}

async function runSequence(seed) {
  const session = new Session(Math.imul(seed, 0x9e3779b1));
  for (let count = 0; count < TABS; count += 1) {
    const sessionStorage = new Storage();
    session.tabs.push({ sessionStorage, library: session.libraryOf(sessionStorage) });
    session.freshBoard(session.tabs.at(-1));
  }
  const names = [];
  for (let step = 0; step < STEPS; step += 1) {
    names.push(session.pick(CHOICES));
    await takeStep(session, names.at(-1)).catch((cause) => {
      throw new Error(`ORLOJ_SEED=${seed}: ${names.join(" ")}\n${cause.message}`, { cause });
    });
  }
}

test("random actions, reloads and tabs keep the model's invariants", async () => {
  const { ORLOJ_SEED, ORLOJ_SEQUENCES = 20 } = process.env;
  if (ORLOJ_SEED) return runSequence(Number(ORLOJ_SEED));
  for (let seed = 1; seed <= ORLOJ_SEQUENCES; seed += 1) await runSequence(seed);
});
