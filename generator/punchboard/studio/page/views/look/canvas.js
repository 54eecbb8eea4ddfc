// The piece, with the selection over it. A drag moves a picture of the layer, and asks the server nothing.

/** @import {Box, Drawn} from "./types.js" */
import { fill, make, pixelsFor, setStyle, setText } from "../../core/dom.js";
import { state } from "../../core/state.js";
import { makeFace, setFace, shapeFor } from "../../ui/faces.js";
import { act, actions, drawingOf, drawingsOf, editing, everyLayer, keyOf, layerAt, quotedName, select, selectedDrawing, selectedLayer, selectionName, selections, surface, toggle, watchers } from "./editing.js";
import { angleOf, areaOf, draggedBox, drawingsAt, inBox, partAmong, snapLines } from "./geometry.js";

const [SNAP_PX, SLACK_PX, MARGIN_PX] = [5, 3, 36];
const HANDLES = { n: [0, -1], e: [1, 0], s: [0, 1], w: [-1, 0], nw: [-1, -1], ne: [1, -1], se: [1, 1], sw: [-1, 1] };
/** @type {Record<string, number[]>} */
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

const face = makeFace(undefined, "");
/** A folded part's whole net lies behind this, turned and moved so that one panel shows. */
const opening = make("div", { class: "look-opening" }, face);
const ghost = make("div", { class: "look-ghost", hidden: true });
const faulty = make("div", { class: "look-ghost", hidden: true });
const marks = make("div", { class: "look-marks" });
const hover = make("div", { class: "look-box look-hover", hidden: true }, make("span"));
const measure = make("span");
const handles = Object.keys(HANDLES).map((name) => make("i", { "data-handle": name }));
const frame = make("div", { class: "look-box look-selection", hidden: true }, ...handles, measure);
const guides = ["across", "down"].map((way) => make("div", { class: `look-guide ${way}`, hidden: true }));
const piece = make("div", { class: "look-piece" }, opening, faulty, ghost, marks, hover, ...guides, frame);
export const canvas = make("div", { class: "look-canvas", tabindex: 0, role: "application", "aria-label": "Canvas", "aria-describedby": "look-keys" }, piece);

export const view = { zoom: 1, lines: true };
let pixelsPerMm = 4;
/** Where the selected layer is until the server says so. @type {{of: object, box: Box} | null} */
let ahead = null;
/** The selected layer alone and all the rest, fetched before a drag needs them. @type {{name: string, shows: string, images: HTMLImageElement[]} | null} */
let parts = null;
/** @type {{x: number, y: number, box: Box, drawn: Drawn, handle: number[] | null, lines: number[][], moved: boolean, click?: Drawn} | null} */
let drag = null;

/** @type {(element: HTMLElement, box: Box, angle: number) => HTMLElement} */
const placed = (element, [x, y, width, height], angle) => setStyle(element, { "--x": x, "--y": y, "--w": width, "--h": height, rotate: `${angle}rad` });

export const selectedBox = () => (ahead?.of === editing.selection ? ahead?.box : selectedDrawing()?.box);

/** @param {Record<string, string>} which */
function partAddress(which) {
  const pixels = String(pixelsFor(Math.max(piece.offsetWidth, piece.offsetHeight)));
  return `/look/part.png?${new URLSearchParams({ ...editing.face, ...which, pixels, at: state.status.revision })}`;
}

export function showCanvas() {
  const { deck, layout } = editing;
  if (!deck || !canvas.offsetWidth) return;
  const [shown, panel] = [surface() ?? deck, layout?.panel];
  const fits = Math.min((canvas.offsetWidth - 2 * MARGIN_PX) / shown.width, (canvas.offsetHeight - 2 * MARGIN_PX) / shown.height);
  pixelsPerMm = Math.max(0.2, Math.min(fits, 22) * view.zoom);
  setStyle(shapeFor(piece, { ...deck, ...shown }, { safe: view.lines }), { "--mm": `${pixelsPerMm}px`, "--drawn": layout?.bleed ?? 0 });
  const item = deck.items.find(({ id }) => id === editing.face.item);
  opening.classList.toggle("panel", Boolean(panel));
  setStyle(shapeFor(face, deck, { safe: view.lines && !panel }), { "--x": panel?.centre[0] ?? 0, "--y": panel?.centre[1] ?? 0, "--turn": `${panel?.turn ?? 0}deg` });
  setFace(face, item?.slots[deck.isFolded ? "front" : editing.face.side], item?.name ?? "", { onDrawn: () => setTimeout(settle) });
  if (!editing.busy && !drag?.moved) ahead = null;
  hover.hidden = true;
  const troubled = everyLayer().filter(({ problems }) => problems.length);
  const hasErrors = troubled.some(({ problems }) => problems[0].severity === "error");
  piece.classList.toggle("faulty", hasErrors);
  faulty.hidden = !hasErrors;
  if (hasErrors && !editing.busy && faulty.querySelector("img")?.getAttribute("src") !== partAddress({})) {
    fill(faulty, make("img", { src: partAddress({}), alt: "" }));
  }
  const others = editing.busy ? [] : selections().flatMap(({ path }) => drawingsOf(path)).filter((one) => one !== selectedDrawing());
  /** @type {(kind: string) => (one: Drawn) => HTMLElement} */
  const mark = (kind) => (one) => placed(make("div", { class: `look-box look-${kind}` }), one.box, angleOf(one));
  fill(marks, ...others.map(mark("other")), ...troubled.flatMap(({ path, problems }) => drawingsOf(path).map(mark(problems[0].severity))));
  showSelection();
  setTimeout(settle);
}

/** Once the real picture has caught up, it takes over, and the next drag's pictures are fetched. */
function settle() {
  if (editing.busy || drag?.moved || face.hasAttribute("aria-busy")) return;
  ghost.hidden = true;
  fetchParts();
}

/** The pictures serve for as long as this stays the same. */
const pictured = () => JSON.stringify([editing.face, selections().map(({ path }) => [path, drawingsOf(path)[0]?.box])]);

function fetchParts() {
  const drawn = selectedDrawing();
  const name = drawn && partAddress({ layers: selections().map(({ path }) => keyOf(path)).join(" ") });
  if (!drawn || !name || editing.busy || parts?.name === name) return;
  const images = [name, `${name}&alone=1`].map((src) => make("img", { src, alt: "", decoding: "sync", onload: showSelection }));
  parts = { name, shows: pictured(), images };
}

function showSelection() {
  const [drawn, box] = [selectedDrawing(), selectedBox()];
  frame.hidden = !box;
  if (!box) return;
  const angle = drawn ? angleOf(drawn) : 0;
  placed(frame, box, angle).classList.toggle("small", Math.min(box[2], box[3]) * pixelsPerMm < 26);
  frame.classList.toggle("fixed", Boolean(drawn?.isBadges));
  const lengths = drag?.handle ? `${box[2].toFixed(1)} × ${box[3].toFixed(1)} mm` : `${box[0].toFixed(1)}, ${box[1].toFixed(1)} mm`;
  setText(measure, drag?.moved ? lengths : selectionName());
  if (!ahead || !drawn || parts?.shows !== pictured() || !parts.images.every((image) => image.complete && image.naturalWidth)) return;
  const [from, bleed] = [drawn.box, editing.layout?.bleed ?? 0];
  const [right, down] = [0, 1].map((axis) => (box[axis] + box[axis + 2] / 2 - from[axis] - from[axis + 2] / 2) * pixelsPerMm);
  const [across, tall] = [2, 3].map((n) => (drawn.words || selectedLayer()?.holder ? 1 : box[n] / (from[n] || 1)));
  const even = Math.min(box[2], box[3]) / (Math.min(from[2], from[3]) || 1);
  const scale = selectedLayer()?.kind === "icon" ? even : `${across}, ${tall}`;
  setStyle(parts.images[1], {
    "transform-origin": [0, 1].map((axis) => `${(from[axis] + from[axis + 2] / 2 + bleed) * pixelsPerMm}px`).join(" "),
    transform: `translate(${right}px, ${down}px) rotate(${angle}rad) scale(${scale}) rotate(${-angle}rad)`,
  });
  // A ground is pictured above what lies on it, which must still be seen.
  parts.images[1].classList.toggle("earlier", 2 * areaOf(drawn) * pixelsPerMm ** 2 > piece.offsetWidth * piece.offsetHeight);
  if (ghost.firstChild !== parts.images[0]) fill(ghost, ...parts.images);
  ghost.hidden = false;
}

/** Puts the selected layer there at once, and has it saved. @type {(from: Box, to: Box, run?: string) => void} */
export function moveTo(from, to, run) {
  const [right, down, wider, taller] = to.map((mm, n) => mm - from[n]);
  if (!editing.selection || [right, down, wider, taller].every((mm) => Math.abs(mm) < 0.005)) return showCanvas();
  const verb = wider || taller ? "Resize" : "Move";
  const on = selections().filter(drawingOf);
  act(`${verb} ${quotedName()}`, { action: "drag", drags: on.map(() => [right + wider / 2, down + taller / 2, wider, taller]) }, { run: run && run + verb, on });
  ahead = { of: editing.selection, box: to };
  showSelection();
}

/** @param {MouseEvent} event */
function pointOf({ clientX, clientY }) {
  const { left, top } = piece.getBoundingClientRect();
  return [(clientX - left) / pixelsPerMm, (clientY - top) / pixelsPerMm];
}

/** With Ctrl or Cmd, the innermost layer. @param {MouseEvent} event */
function targetOf(event) {
  const [x, y] = pointOf(event);
  const isOnPiece = x >= 0 && y >= 0 && x <= (surface()?.width ?? 0) && y <= (surface()?.height ?? 0);
  const found = editing.layout?.drawn ? drawingsAt(x, y) : [];
  if (!isOnPiece && !Array.isArray(found[0] && layerAt(found[0].path)?.typed.box)) return undefined;
  return event.ctrlKey || event.metaKey ? found[0] : partAmong(found);
}

/** @type {(drawn?: Drawn, adds?: boolean) => void} */
function selectDrawn(drawn, adds) {
  if (drawn) (adds ? toggle : select)(drawn.path, drawingsOf(drawn.path).indexOf(drawn));
  else if (!adds) select(null);
}

canvas.addEventListener("pointerdown", (event) => {
  if (event.button || !editing.deck) return;
  canvas.focus({ preventScroll: true, focusVisible: false });
  const name = /** @type {keyof typeof HANDLES | undefined} */ (/** @type {HTMLElement} */ (event.target).dataset.handle);
  const [[x, y], target, old] = [pointOf(event), targetOf(event), selectedDrawing()];
  // Inside the selection a drag takes the selection, unless that is a ground with a smaller layer on it.
  const isGround = old && target && !editing.others.length && !keyOf(target.path).startsWith(keyOf(old.path) + ".") && areaOf(old) > 3 * areaOf(target);
  const keeps = name || (old && !isGround && inBox({ ...old, box: selectedBox() ?? old.box }, x, y));
  if (!keeps) selectDrawn(target, event.shiftKey);
  const [drawn, box] = [selectedDrawing(), selectedBox()];
  if (!drawn || !box) return;
  fetchParts();
  drag = { x, y, box, drawn, handle: name ? HANDLES[name] : null, lines: snapLines(surface() ?? editing.deck), moved: false, click: keeps && !name ? target : undefined };
  canvas.setPointerCapture(event.pointerId);
});

canvas.addEventListener("pointermove", (event) => {
  const [x, y] = pointOf(event);
  const target = drag ? undefined : targetOf(event);
  hover.hidden = !target || target === selectedDrawing() || editing.busy;
  if (target) setText(placed(hover, target.box, angleOf(target)).children[0], layerAt(target.path)?.label ?? "");
  if (!drag || !editing.selection) return;
  drag.moved ||= Math.hypot(x - drag.x, y - drag.y) * pixelsPerMm > SLACK_PX;
  if (!drag.moved) return;
  const layer = selectedLayer();
  const staysSquare = Boolean(drag.handle && (layer?.typed.square || (layer?.kind === "icon" && drag.handle.every(Boolean))));
  const how = { ...drag, angle: angleOf(drag.drawn), reach: event.altKey ? 0 : SNAP_PX / pixelsPerMm, even: event.shiftKey || staysSquare };
  const now = draggedBox(drag.box, [x - drag.x, y - drag.y], how);
  ahead = { of: editing.selection, box: now.box };
  guides.forEach((guide, axis) => (setStyle(guide, { "--at": now.guides[axis] ?? 0 }).hidden = now.guides[axis] === undefined));
  showSelection();
});

/** @type {(isKept: boolean, adds?: boolean) => void} */
function endDrag(isKept, adds) {
  const [ended, to] = [drag, selectedBox()];
  drag = null;
  for (const guide of guides) guide.hidden = true;
  if (!isKept) showCanvas();
  else if (ended?.moved && to) moveTo(ended.box, to);
  else if (ended?.click) selectDrawn(ended.click, adds);
}

canvas.addEventListener("pointerup", ({ shiftKey }) => endDrag(true, shiftKey));
canvas.addEventListener("pointercancel", () => endDrag(false));
canvas.addEventListener("pointerleave", () => (hover.hidden = true));
canvas.addEventListener("dblclick", (event) => {
  const [x, y] = pointOf(event);
  if (editing.selection && !event.shiftKey) selectDrawn(drawingsAt(x, y)[0]);
});

canvas.addEventListener("keydown", (event) => {
  const [arrow, box, isCommand] = [ARROWS[event.key], selectedBox(), event.ctrlKey || event.metaKey];
  if (event.key === "Escape" && drag) endDrag(false);
  else if (!editing.selection || drag) return;
  else if (arrow && box) {
    const [across, down] = arrow.map((way) => way * (event.shiftKey ? 5 : 0.5));
    const [x, y, width, height] = box;
    if (!isCommand) moveTo(box, [x + across, y + down, width, height], "nudge");
    else if (!selectedDrawing()?.isBadges) moveTo(box, [x, y, Math.max(1, width + across), Math.max(1, height + down)], "nudge");
  } else if (event.key === "Escape") select(editing.others.length ? null : editing.selection.path.slice(0, -2));
  else if (!layerKey(event)) return;
  event.preventDefault();
});

/** The keys that work both on the canvas and in the list. True if it was one. @param {KeyboardEvent} event */
export function layerKey({ key, ctrlKey, metaKey }) {
  const action = ctrlKey || metaKey ? { d: actions.copy }[key] : { Delete: actions.remove, Backspace: actions.remove, "]": () => actions.step(1), "[": () => actions.step(-1) }[key];
  action?.();
  return Boolean(action);
}

watchers.add(showCanvas);
new ResizeObserver(() => requestAnimationFrame(showCanvas)).observe(canvas, { box: "border-box" });
