// Saves the position on the board as a picture, which the engine draws.

import { gestures } from "../board/gestures.js";
import { byId, dialogById, field, make, onSubmit, saveFile, setText } from "../dom.js";
import { request } from "../engine/api.js";
import { Task } from "../engine/task.js";
import { failureText } from "../notice.js";
import { state } from "../state.js";

const PNG_SCALE = 2;

const drawing = new Task();
const picture = () => /** @type {HTMLImageElement} */ (byId("diagram-picture"));
/** @type {Promise<Blob | null>} */
let drawn = Promise.resolve(null);

/** @param {AbortSignal} signal */
async function draw(signal) {
  const { game, node, draft } = state;
  const fields = {
    ...(draft ?? { variant: game.variant, fen: node.fen }),
    caption: field("diagram-caption").value,
    arrows: [...gestures.drawn].filter((figure) => figure.length > 2),
    flipped: field("diagram-flipped").checked,
    monochrome: field("diagram-monochrome").checked,
  };
  try {
    const svg = new Blob([(await request("diagram", fields, signal)).svg], {
      type: "image/svg+xml",
    });
    URL.revokeObjectURL(picture().src);
    picture().src = URL.createObjectURL(svg);
    setText("diagram-fault", "");
    return svg;
  } catch (failure) {
    if (!signal.aborted) setText("diagram-fault", failureText(failure));
    return null;
  }
}

const redraw = () => drawing.run([{}], (signal) => (drawn = draw(signal)));

export function openDiagram() {
  field("diagram-flipped").checked = state.game.flipped;
  dialogById("diagram-dialog").showModal();
  redraw();
}

async function saveSvg() {
  const svg = await drawn;
  if (svg) saveFile("diagram.svg", svg);
}

async function savePng() {
  if (!(await drawn)) return;
  await picture().decode();
  const canvas = make("canvas", "");
  canvas.width = PNG_SCALE * picture().naturalWidth;
  canvas.height = PNG_SCALE * picture().naturalHeight;
  canvas.getContext("2d")?.drawImage(picture(), 0, 0, canvas.width, canvas.height);
  canvas.toBlob((png) => png && saveFile("diagram.png", png));
}

export function startDiagramDialog() {
  byId("diagram-form").oninput = redraw;
  byId("diagram-svg").onclick = saveSvg;
  onSubmit("diagram-form", savePng);
}
