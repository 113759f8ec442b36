// The two clocks of the game on the board.

/** @typedef {import("../model/match.js").Match} Match */
/** @typedef {import("../model/tree.js").Side} Side */

/** @type {{ match: Match, side: Side, since: number, alarm: number } | null} */
let running = null;

export const runningSide = () => running?.side ?? null;

/**
 * In milliseconds.
 * @param {Match} match
 * @param {Side} side
 */
export function timeLeft(match, side) {
  const used =
    running?.match === match && running.side === side ? performance.now() - running.since : 0;
  return Math.max(0, Math.round(match.left[side] - used));
}

export function stopClock() {
  if (!running) return;
  running.match.left[running.side] = timeLeft(running.match, running.side);
  clearTimeout(running.alarm);
  running = null;
}

/** @param {Match} match @param {Side} side @param {() => void} onFlagFall */
export function runClock(match, side, onFlagFall) {
  stopClock();
  const alarm = setTimeout(onFlagFall, match.left[side]);
  running = { match, side, since: performance.now(), alarm };
}
