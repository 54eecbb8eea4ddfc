// The face on the canvas, the selected layer, and the queue of actions on layers.

/** @import {Deck, Edit, KeyPath, Problem} from "../../core/types.js" */
/** @import {Column, Control, Drawn, Layer, Layout} from "./types.js" */
import { Failure, get, latestOnly, post } from "../../core/api.js";
import { save } from "../../core/saving.js";
import { state } from "../../core/state.js";
import { facesFirst } from "../../ui/faces.js";
import { showFailure, toast } from "../../ui/toasts.js";

/** @typedef {{path: KeyPath, drawing: number}} Selection */

export const editing = {
  face: { deck: "", item: "", side: "front" },
  /** @type {Deck | null} */
  deck: null,
  /** @type {Column[]} */
  columns: [],
  /** @type {{controls: Control[], tests: string[], fonts: string[]}} */
  form: { controls: [], tests: [], fonts: [] },
  /** @type {Layout | null} */
  layout: null,
  /** Why there is no layout. @type {Failure | null} */
  failure: null,
  /** @type {Selection | null} */
  selection: null,
  /** True from an action until the layers that it gave have been loaded. */
  busy: false,
};

/** @type {Set<() => void>} */
export const watchers = new Set();
/** @type {Map<string, Layer>} */
const byPath = new Map();
/** @type {{label: string, asked: Record<string, any>, face: object, on: Selection | null, run: string, edits: Edit[]}[]} */
const queue = [];
const latest = latestOnly();
let base = "";

const changed = () => watchers.forEach((watcher) => watcher());

/** @param {KeyPath} path */
export const keyOf = (path) => path.join(".");
/** @param {KeyPath} path */
export const layerAt = (path) => byPath.get(keyOf(path));
export const everyLayer = () => [...byPath.values()];
export const selectedLayer = () => (editing.selection ? layerAt(editing.selection.path) : undefined);
/** @type {(path: KeyPath, outer: KeyPath) => boolean} */
export const isWithin = (path, outer) => outer.every((step, depth) => path[depth] === step);
/** @type {(path: KeyPath) => Drawn[]} */
export const drawingsOf = (path) => editing.layout?.drawn.filter((one) => keyOf(one.path) === keyOf(path)) ?? [];

/** @returns {Drawn | undefined} */
export function selectedDrawing() {
  const each = editing.selection ? drawingsOf(editing.selection.path) : [];
  return each[editing.selection?.drawing ?? 0] ?? each[0];
}

/** @type {(path: KeyPath | null, drawing?: number) => void} */
export function select(path, drawing = 0) {
  const old = editing.selection;
  if (old && path && keyOf(old.path) === keyOf(path)) old.drawing = drawing;
  else editing.selection = path?.length ? { path, drawing } : null;
  changed();
}

/** The first face that has a problem, as its message ends: see group_by_problem. @param {Problem} problem */
export function faceNamedIn({ message }) {
  const [, side, named] = /\(On the (front|back) of (.*?)(?:, and [\d,]+ more)?\.\)$/.exec(message) ?? [];
  for (const deck of (named && state.game?.decks) || []) {
    const item = deck.items.find(({ id, name }) => [`${deck.name}/${id}`, `"${[...name].slice(0, 40).join("")}" in ${deck.name}`].includes(named));
    if (item) return { deck: deck.name, item: item.id, side };
  }
  return null;
}

export async function load() {
  if (queue.length) return;
  try {
    editing.layout = await get("/look/layers", editing.face, latest());
    editing.failure = null;
  } catch (error) {
    if (!(error instanceof Failure)) throw error;
    if (error.reason === "called off") return;
    if (error.reason === "refused") Object.assign(editing, { layout: null, failure: error });
  }
  base = editing.layout?.base ?? "";
  byPath.clear();
  /** @param {Layer} layer */
  const note = (layer) => [byPath.set(keyOf(layer.path), layer), layer.layers.forEach(note)];
  editing.layout?.layers?.forEach(note);
  if (!selectedLayer()) editing.selection = null;
  editing.busy = false;
  changed();
}

/**
 * Actions are worked out and saved one at a time, each on the file as the one before left it.
 * @param {string} label for undo
 * @param {Record<string, any>} asked see _Action in views/look_canvas.py
 * @param {{run?: string, edits?: Edit[], on?: Selection | null}} [options] `edits` are saved with it
 */
export function act(label, asked, { run = "", edits = [], on = editing.selection } = {}) {
  const last = queue.length > 1 ? queue.at(-1) : undefined;
  if (run && last?.run === run && last.on === on) {
    const drag = asked.drag?.map((/** @type {number} */ mm, /** @type {number} */ n) => mm + last.asked.drag[n]);
    last.asked = { ...asked, drag };
    return;
  }
  latest();
  editing.busy = true;
  if (queue.push({ label, asked, face: editing.face, on, run, edits }) === 1) work();
}

async function work() {
  for (; queue.length; queue.shift()) {
    const { label, asked, face, on, run, edits } = queue[0];
    try {
      const answer = await post("/look/layer", { ...face, base, path: on?.path, drawing: on?.drawing, ...asked });
      const steps = [...edits, ...answer.edits];
      const saved = steps.length ? await save(label, steps, { run: run && `${run} ${answer.file} ${on?.path}` }) : null;
      if (!saved) continue;
      base = saved[answer.file] ?? base;
      if (["add", "copy"].includes(asked.action)) editing.selection = { path: answer.path, drawing: 0 };
      else if (on) on.path = answer.path;
      if (answer.edits.length > 1) toast(`This look is now your own, in ${answer.file}.`);
    } catch (error) {
      queue.length = 1;
      if (error instanceof Failure) showFailure(error);
      else reportError(error);
    }
  }
  await facesFirst();
  await load();
}

/** Each takes the selected layer. */
export const actions = {
  copy: () => act(`Copy ${quotedName()}`, { action: "copy" }),
  remove: () => act(`Delete ${quotedName()}`, { action: "remove" }),
  lift: () => act(`Bring ${quotedName()} to the top`, { action: "lift" }),
  /** @param {number} to */
  reorder: (to) => act(`Reorder ${quotedName()}`, { action: "reorder", to }),
  /** @param {number} by 1 is later in the file, and so higher on the piece */
  step: (by) => actions.reorder(Number(editing.selection?.path.at(-1)) + by),
};

export const quotedName = () => `“${selectedLayer()?.label ?? "layer"}”`;
