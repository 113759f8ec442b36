// The buttons and keys that step through a game on a self-contained page.

import { byId } from "./elements.js";

/**
 * Wires the buttons #first, #back, #forward, #last and #flip, and the keys for the first four.
 * @param {(plies: number) => void} stepBy Is given an infinite number for either end.
 * @param {() => void} flip
 */
export function wireStepper(stepBy, flip) {
  const steps = [
    { id: "first", key: "Home", by: -Infinity },
    { id: "back", key: "ArrowLeft", by: -1 },
    { id: "forward", key: "ArrowRight", by: 1 },
    { id: "last", key: "End", by: Infinity },
  ];
  for (const { id, by } of steps) byId(id).onclick = () => stepBy(by);
  byId("flip").onclick = flip;
  document.addEventListener("keydown", (event) => {
    const step = steps.find(({ key }) => key === event.key);
    if (!step || event.altKey || document.activeElement?.matches("input, select")) return;
    event.preventDefault();
    stepBy(step.by);
  });
}
