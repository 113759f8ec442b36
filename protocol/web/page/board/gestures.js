// Turns the pointer and the keyboard into presses and releases on squares.

import { centreOf } from "../../../pages/widgets/board.js";
import { FILES } from "../../../pages/widgets/notation.js";
import { changed, state } from "../state.js";
import { pieceAt } from "./animation.js";

/**
 * @typedef {object} GestureHandler What the gestures do: enter a move, or edit a position.
 * @property {(square: string) => unknown} press
 * @property {(from: string, to: string | null) => unknown} release Null is off the board.
 * @property {(square: string) => boolean} canDrag Whether the piece there may be dragged.
 */

const MIN_DRAG_PIXELS = 4;
/** @type {Record<string, [number, number]>} */
const KEY_STEPS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, 1], ArrowDown: [0, -1] };

export const gestures = {
  /** The keyboard's square, while the board has the focus. */
  cursor: "",
  /** What the right button has drawn: arrows such as "c3d4", and rings such as "c3". */
  drawn: /** @type {Set<string>} */ (new Set()),
};

/** A gesture may wait for the engine, and the next one must not overtake it. */
let queue = Promise.resolve();

/** @param {() => unknown} gesture */
function enqueue(gesture) {
  queue = queue.then(gesture).then(() => {}, reportError);
}

/** @param {{ clientX: number, clientY: number }} point */
function squareUnder({ clientX, clientY }) {
  const square = document.elementFromPoint(clientX, clientY)?.closest("#board .square");
  return square?.getAttribute("data-square") ?? null;
}

/** @param {SVGElement | null} piece @param {{ x: number, y: number }} point */
const place = (piece, { x, y }) => piece?.setAttribute("transform", `translate(${x} ${y})`);

/**
 * @param {SVGSVGElement} svg
 * @param {PointerEvent} down
 * @param {string} from
 * @param {GestureHandler} handler
 */
function followDrag(svg, down, from, handler) {
  const dragging = new AbortController();
  const { signal } = dragging;
  /** @param {PointerEvent} event */
  const onMove = ({ clientX, clientY }) => {
    const piece = handler.canDrag(from) ? pieceAt(svg, from) : null;
    const distance = Math.hypot(clientX - down.clientX, clientY - down.clientY);
    if (!piece || distance < MIN_DRAG_PIXELS) return;
    if (svg.lastChild !== piece) svg.append(piece);
    place(piece, new DOMPoint(clientX, clientY).matrixTransform(svg.getScreenCTM()?.inverse()));
  };
  /** @param {PointerEvent} event */
  const onDrop = (event) => {
    dragging.abort();
    const to = squareUnder(event);
    if (event.type === "pointerup") enqueue(() => handler.release(from, to));
    enqueue(() => place(pieceAt(svg, from), centreOf(from, state.game.flipped)));
  };
  svg.setPointerCapture(down.pointerId);
  svg.addEventListener("pointermove", onMove, { signal });
  svg.addEventListener("pointerup", onDrop, { signal });
  svg.addEventListener("pointercancel", onDrop, { signal });
}

/** @param {string} from */
function followDrawing(from) {
  /** @param {PointerEvent} event */
  const finish = (event) => {
    const to = squareUnder(event);
    const figure = to === from ? from : from + to;
    if (to && !gestures.drawn.delete(figure)) gestures.drawn.add(figure);
    changed("board");
  };
  addEventListener("pointerup", finish, { once: true });
}

/** @param {SVGSVGElement} svg @param {() => GestureHandler} currentHandler */
export function listenToPointer(svg, currentHandler) {
  svg.addEventListener("contextmenu", (event) => event.preventDefault());
  // A click must not focus the board, or the arrow keys would no longer go through the game.
  svg.addEventListener("mousedown", (event) => {
    event.preventDefault();
    if (document.activeElement instanceof HTMLElement) document.activeElement.blur();
  });
  svg.addEventListener("pointerdown", (event) => {
    const square = squareUnder(event);
    if (!square || !event.isPrimary) return;
    if (event.button === 2) return followDrawing(square);
    if (event.button !== 0) return;
    gestures.drawn.clear();
    const handler = currentHandler();
    enqueue(() => handler.press(square));
    followDrag(svg, event, square, handler);
  });
}

/** @param {string} square @param {[number, number]} step As the player sees the board. */
function neighbour(square, [right, up]) {
  const way = state.game.flipped ? -1 : 1;
  const file = FILES[FILES.indexOf(square[0]) + way * right] ?? square[0];
  return `${file}${Math.min(8, Math.max(1, Number(square[1]) + way * up))}`;
}

/** @param {HTMLElement} frame @param {() => GestureHandler} currentHandler */
export function listenToKeys(frame, currentHandler) {
  let lastCursor = "c3";
  /** @param {string} square */
  const moveCursor = (square) => {
    gestures.cursor = square;
    lastCursor = square || lastCursor;
    changed("board");
  };
  frame.addEventListener("focus", () => moveCursor(lastCursor));
  frame.addEventListener("blur", () => moveCursor(""));
  frame.addEventListener("keydown", (event) => {
    const [square, handler] = [lastCursor, currentHandler()];
    if (event.altKey || event.ctrlKey || event.metaKey) return;
    if (event.key in KEY_STEPS) {
      moveCursor(neighbour(square, KEY_STEPS[event.key]));
    } else if (event.key === "Enter" || event.key === " ") {
      enqueue(() => handler.press(square));
      enqueue(() => handler.release(square, square));
    } else {
      return;
    }
    event.preventDefault();
  });
}
