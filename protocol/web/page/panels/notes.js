// Writing about the move on the board: its mark and its comment.

import { markClass } from "../../../pages/widgets/notation.js";
import { byId, field, makeButton } from "../dom.js";
import { commentOf, markOf, setComment, setMark } from "../model/notes.js";
import { movesChanged, onChange, state } from "../state.js";

const MARKS = ["!!", "!", "!?", "?!", "?", "??"];

let shownNode = state.node;

/** @param {string} mark */
function markButton(mark) {
  const toggle = () => {
    setMark(state.node, markOf(state.node) === mark ? "" : mark);
    movesChanged();
  };
  return makeButton(markClass(mark), toggle, mark);
}

function renderNotes() {
  const { node } = state;
  for (const button of byId("marks").children) {
    button.setAttribute("aria-pressed", `${button.textContent === markOf(node)}`);
    button.setAttribute("aria-disabled", `${!node.route}`);
  }
  if (node !== shownNode) field("comment").value = commentOf(node);
  shownNode = node;
}

export function startNotes() {
  byId("marks").append(...MARKS.map(markButton));
  byId("comment").oninput = () => {
    setComment(state.node, field("comment").value);
    movesChanged();
  };
  onChange(renderNotes);
}
