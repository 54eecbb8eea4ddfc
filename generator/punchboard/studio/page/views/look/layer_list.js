// The layers as a tree. The topmost comes first, and a row or column is listed as it is read.

/** @import {Layer} from "./types.js" */
import { fill, find, keepChildren, make, setStyle } from "../../core/dom.js";
import { icon } from "../../ui/controls.js";
import { canvas, layerKey } from "./canvas.js";
import { actions, editing, isWithin, keyOf, layerAt, select, selectedLayer, selections, toggle, watchers } from "./editing.js";

/** @type {Record<string, string>} */
const ICONS = { text: "type", icon: "star", picture: "image", shape: "square", path: "spline", pattern: "grip", layers: "layers-2", row: "columns-3", column: "rows-3" };

export const layerList = make("div", { class: "look-tree", role: "tree", "aria-label": "Layers", "aria-multiselectable": true });
/** Groups that the designer has opened or closed. @type {Map<string, boolean>} */
const opened = new Map();
/** @type {(Layer & {depth: number})[]} */
let listed = [];
let revealed = "";

/** @param {Layer} layer */
export const layerIcon = (layer) => icon(ICONS[layer.kind === "group" ? layer.holder : layer.kind] ?? "square");
/** @type {(layer: Layer) => boolean} */
const holdsWords = (layer) => layer.layers.some((one) => (one.typed.name && (one.kind === "text" || one.layers.some((inner) => inner.kind === "text" || inner.typed.for_each))) || holdsWords(one));
/** @param {Layer} layer */
const isOpen = (layer) => opened.get(keyOf(layer.path)) ?? (holdsWords(layer) || Boolean(worst(layer.layers)));
/** @type {(layers: Layer[]) => string} */
const worst = (layers) => layers.flatMap((one) => [...one.problems.map(({ severity }) => severity), worst(one.layers)]).filter(Boolean).sort()[0] ?? "";
/** A group with no name only arranges its layers, and is listed only while it matters. @param {Layer} layer */
const isListed = (layer) =>
  layer.kind !== "group" || !layer.layers.length || layer.typed.name || layer.typed.for_each || layer.problems.length || layer === selectedLayer();
/** @type {(layers: Layer[], holder: string, depth: number) => (Layer & {depth: number})[]} */
const rows = (layers, holder, depth) =>
  (holder === "layers" ? layers.toReversed() : layers).flatMap((one) =>
    isListed(one) ? [{ ...one, depth }, ...(isOpen(one) ? rows(one.layers, one.holder, depth + 1) : [])] : rows(one.layers, one.holder, depth));

function showList() {
  const path = selections().at(-1)?.path ?? [];
  const isNew = revealed !== keyOf(path);
  for (let end = 2; isNew && end < path.length; end += 2) opened.set(keyOf(path.slice(0, end)), true);
  const drawn = new Set(editing.layout?.drawn?.map((one) => keyOf(one.path)));
  const hadFocus = layerList.contains(document.activeElement);
  listed = rows(editing.layout?.layers ?? [], "layers", 0);
  const current = listed.findLast((layer) => isWithin(path, layer.path)) ?? listed[0];
  keepChildren(layerList, listed, (layer) => keyOf(layer.path), () => make("div", { role: "treeitem", draggable: "true" }), (row, layer) => {
    const severity = worst([isOpen(layer) ? { ...layer, layers: [] } : layer]);
    Object.assign(row, {
      tabIndex: layer === current ? 0 : -1,
      className: drawn.has(keyOf(layer.path)) ? "" : "undrawn",
      title: layer.problems[0]?.message ?? (drawn.has(keyOf(layer.path)) ? "" : "Not shown on this piece"),
      ariaLevel: layer.depth + 1,
      ariaSelected: selections().some((one) => keyOf(one.path) === keyOf(layer.path)),
      ariaExpanded: layer.layers.length ? isOpen(layer) : null,
    });
    const look = JSON.stringify([layer.label, layer.depth, layer.kind, layer.holder, severity, layer.layers.length > 0]);
    if (row.dataset.look === look) return;
    Object.assign(row.dataset, { look, severity });
    const twist = make("span", { class: "twist" }, layer.layers.length > 0 && icon("chevron-right"));
    const sign = severity && make("span", { class: "sign", role: "img", "aria-label": severity }, icon("triangle-alert"));
    fill(setStyle(row, { "--depth": layer.depth }), twist, layerIcon(layer), make("span", { class: "name" }, layer.label), sign);
  });
  const row = find('[tabindex="0"]', layerList);
  if (hadFocus) row?.focus();
  const scrolls = layerList.scrollHeight > layerList.clientHeight;
  if (isNew && scrolls && find('[aria-selected="true"]', layerList)) row.scrollIntoView({ block: "nearest" });
  if (!editing.busy) revealed = keyOf(path);
}

/** @type {(event: Event) => (Layer & {depth: number}) | undefined} */
const layerOf = ({ target }) => listed[[...layerList.children].findIndex((row) => row.contains(/** @type {Node} */ (target)))];

/** @type {(layer: Layer, open: boolean) => void} */
function setOpen(layer, open) {
  opened.set(keyOf(layer.path), open);
  showList();
}

layerList.addEventListener("click", (event) => {
  const layer = layerOf(event);
  if (layer?.layers.length && /** @type {Element} */ (event.target).closest(".twist")) setOpen(layer, !isOpen(layer));
  else if (layer) (event.shiftKey || event.ctrlKey || event.metaKey ? toggle : select)(layer.path);
});

/** Takes in the next layer that way, or gives this one up on the way back. @type {(layer: Layer & {depth: number}, way: number) => void} */
function extend(layer, way) {
  const beyond = way > 0 ? listed.slice(listed.indexOf(layer)) : listed.slice(0, listed.indexOf(layer)).toReversed();
  const next = beyond.find(({ path }) => !isWithin(path, layer.path) && !isWithin(layer.path, path));
  if (next) toggle((selections().some(({ path }) => keyOf(path) === keyOf(next.path)) ? layer : next).path);
}

layerList.addEventListener("keydown", (event) => {
  const layer = layerOf(event);
  if (!layer) return;
  const way = { ArrowDown: 1, ArrowUp: -1 }[event.key];
  if (!editing.selection && (way || event.key === "Enter")) select(layer.path);
  else if (way && event.altKey) actions.step(layer.path.at(-2) === "layers" ? -way : way);
  else if (way && event.shiftKey) extend(layer, way);
  else if (way) select((listed[listed.indexOf(layer) + way] ?? layer).path);
  else if (event.key === "ArrowRight") setOpen(layer, true);
  else if (event.key === "ArrowLeft" && layer.layers.length && isOpen(layer)) setOpen(layer, false);
  else if (event.key === "ArrowLeft") select((listed.findLast((one) => one !== layer && isWithin(layer.path, one.path)) ?? layer).path);
  else if (event.key === "Enter") canvas.focus();
  else if (!editing.selection || !layerKey(event)) return;
  event.preventDefault();
});

/** The neighbour of the dragged layer that the pointer is on or in. @param {DragEvent} event */
function dropTarget(event) {
  const [own, over] = [editing.selection?.path, layerOf(event)?.path];
  return own && over && isWithin(over, own.slice(0, -1)) && !isWithin(over, own) ? layerAt(over.slice(0, own.length)) : undefined;
}

/** @param {Layer} [target] */
const markTarget = (target) => listed.forEach((layer, n) => layerList.children[n].classList.toggle("target", keyOf(layer.path) === keyOf(target?.path ?? [])));

layerList.addEventListener("dragstart", (event) => select(layerOf(event)?.path ?? null));
layerList.addEventListener("dragend", () => markTarget());
layerList.addEventListener("dragover", (event) => {
  markTarget(dropTarget(event));
  if (dropTarget(event)) event.preventDefault();
});
layerList.addEventListener("drop", (event) => {
  const target = dropTarget(event);
  if (target) actions.reorder(Number(target.path.at(-1)));
});

watchers.add(showList);
