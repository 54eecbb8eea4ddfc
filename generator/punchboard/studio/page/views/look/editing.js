// The face on the canvas, the selected layer, and the queue of actions on layers.

/** @import {Change, Deck, Edit, KeyPath, Problem} from "../../core/types.js" */
/** @import {Column, Control, Drawn, Layer, Layout} from "./types.js" */
import { Failure, get, latestOnly, post } from "../../core/api.js";
import { expectSave, save } from "../../core/saving.js";
import { state } from "../../core/state.js";
import { facesFirst } from "../../ui/faces.js";
import { showFailure, toast } from "../../ui/toasts.js";

/**
 * @typedef {object} Selection
 * @property {KeyPath} path in the layout as it was last loaded
 * @property {number} drawing
 * @property {{path: KeyPath, after: number}} [moved] where an action put it, and how many of `unseen` that allows for
 */

const RETRY_MS = 1500;

export const editing = {
  face: { deck: "", item: "", side: "front", panel: "0" },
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
  /** Those that were selected with it, by Shift. @type {Selection[]} */
  others: [],
  /** True from an action until the layers that it gave have been loaded. */
  busy: false,
};

/** @type {Set<() => void>} */
export const watchers = new Set();
/** @type {Map<string, Layer>} */
const byPath = new Map();
/** @type {{label: string, asked: Record<string, any>, face: object, on: Selection[], run: string, edits: Edit[]}[]} */
const queue = [];
const latest = latestOnly();
let base = "";
/** What has been saved to the layout since it was loaded. @type {Change[]} */
let unseen = [];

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

export const selections = () => (editing.selection ? [editing.selection, ...editing.others] : []);

/** @type {(selection: Selection) => Drawn | undefined} */
export const drawingOf = ({ path, drawing }) => drawingsOf(path)[drawing] ?? drawingsOf(path)[0];

/** The piece, or the panel of a folded part. */
export const surface = () => editing.layout?.panel ?? editing.deck;

/** Several are taken as one upright drawing that cannot be resized. @returns {Drawn | undefined} */
export function selectedDrawing() {
  const each = selections().flatMap((one) => drawingOf(one) ?? []);
  if (!editing.others.length || !each.length) return each[0];
  const [left, top] = [0, 1].map((axis) => Math.min(...each.map(({ box }) => box[axis])));
  const [right, bottom] = [0, 1].map((axis) => Math.max(...each.map(({ box }) => box[axis] + box[axis + 2])));
  return { ...each[0], box: [left, top, right - left, bottom - top], matrix: [1, 0, 0, 1, 0, 0], isBadges: true };
}

/** @type {(path: KeyPath | null, drawing?: number) => void} */
export function select(path, drawing = 0) {
  const old = editing.selection;
  if (old && path && keyOf(old.path) === keyOf(path) && !editing.others.length) old.drawing = drawing;
  else hold(path?.length ? [{ path, drawing }] : []);
  changed();
}

/** @param {Selection[]} each */
function hold([first, ...others]) {
  Object.assign(editing, { selection: first ?? null, others });
}

/** Adds a layer to the selection, or takes it out. It replaces any that it holds or lies in.
 * @type {(path: KeyPath, drawing?: number) => void} */
export function toggle(path, drawing = 0) {
  const rest = selections().filter((one) => !isWithin(one.path, path) && !isWithin(path, one.path));
  const wasIn = selections().some((one) => keyOf(one.path) === keyOf(path));
  hold(wasIn ? rest : [...rest, { path, drawing }]);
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
  for (const one of selections()) Object.assign(one, { path: pathNow(one), moved: undefined });
  unseen = [];
  hold(selections().filter(({ path }) => layerAt(path)));
  editing.busy = false;
  changed();
}

/** In the file as it is by now. Empty if the layer is gone. @param {Selection} selection */
const pathNow = ({ path, moved }) => unseen.slice(moved?.after).reduce(pathAfter, moved?.path ?? path);

/** @type {(path: KeyPath, change: any) => KeyPath} */
function pathAfter(path, { kind, path: own, index, to }) {
  const [list, from] = kind === "Remove" ? [own.slice(0, -1), own.at(-1)] : [own, index];
  if (kind === "Remove" && isWithin(path, own)) return [];
  if (typeof from !== "number" || !isWithin(path, list) || path.length <= list.length) return path;
  const at = Number(path[list.length]);
  if (kind === "InsertEntry") return path.with(list.length, at + Number(at >= from));
  const closed = at - Number(at > from);
  return path.with(list.length, kind === "Remove" ? closed : at === from ? to : closed + Number(closed >= to));
}

/**
 * Actions are worked out and saved one at a time, each on the file as the one before left it.
 * @param {string} label for undo
 * @param {Record<string, any>} asked see _Action in views/look_canvas.py; `drags` has one for each layer
 * @param {{run?: string, edits?: Edit[], on?: Selection | Selection[]}} [options] `edits` are saved with it
 */
export function act(label, asked, { run = "", edits = [], on = selections() } = {}) {
  const held = [on].flat();
  const last = queue.length > 1 ? queue.at(-1) : undefined;
  if (run && last?.run === run && last.on.length === held.length && last.on.every((one, n) => one === held[n])) {
    const drags = /** @type {number[][] | undefined} */ (asked.drags)?.map((drag, n) => drag.map((mm, k) => mm + last.asked.drags[n][k]));
    last.asked = { ...asked, drags };
    return;
  }
  latest();
  editing.busy = true;
  if (queue.push({ label, asked, face: editing.face, on: held, run, edits }) === 1) {
    const working = work();
    expectSave(working);
    working.then(facesFirst).then(load);
  }
}

/** While the studio is not answering, the action is kept. @type {(asked: object) => Promise<{edits: Edit[], file: string, paths: KeyPath[]}>} */
const workedOut = (asked) =>
  post("/look/layer", asked).catch(async (error) => {
    if (error.reason !== "no answer") throw error;
    await new Promise((wake) => setTimeout(wake, RETRY_MS));
    return workedOut(asked);
  });

async function work() {
  for (; queue.length; queue.shift()) {
    const { label, asked, face, on, run, edits } = queue[0];
    const held = on.map((one, n) => ({ path: pathNow(one), drawing: one.drawing, drag: asked.drags?.[n] }));
    if (asked.action !== "add" && !(held.length && held.every(({ path }) => path.length))) continue;
    try {
      const answer = await workedOut({ ...face, base, held, ...asked });
      const steps = [...edits, ...answer.edits];
      const saved = steps.length ? await save(label, steps, { run: run && `${run} ${answer.file} ${held.map(({ path }) => path)}` }) : null;
      if (!saved) continue;
      base = saved[answer.file] ?? base;
      const after = unseen.push(...(answer.edits.at(-1)?.changes ?? []));
      if (asked.action === "add") hold(answer.paths.map((path) => ({ path, drawing: 0, moved: { path, after } })));
      else answer.paths.forEach((path, n) => (on[n].moved = { path, after }));
      if (answer.edits.length > 1) toast(`This look is now your own, in ${answer.file}.`);
    } catch (error) {
      queue.length = 1;
      if (!(error instanceof Failure)) reportError(error);
      else if (error.reason === "changed elsewhere") toast(`${label}: not done`, { hint: "The layout had only just changed. Try it again." });
      else showFailure(error);
    }
  }
}

/** Each takes the selected layers. */
export const actions = {
  copy: () => act(`Copy ${quotedName()}`, { action: "copy" }),
  remove: () => act(`Delete ${quotedName()}`, { action: "remove" }),
  lift: () => act(`Bring ${quotedName()} to the top`, { action: "lift" }),
  /** @type {(axis: number, share: number) => void} */
  align: (axis, share) => act(`Line up ${quotedName()}`, { action: "align", axis, share }, { on: selections().filter(drawingOf) }),
  /** @param {number} to */
  reorder: (to) => editing.others.length || act(`Reorder ${quotedName()}`, { action: "reorder", to }),
  /** @param {number} by 1 is later in the file, and so higher on the piece */
  step: (by) => actions.reorder(Number(editing.selection?.path.at(-1)) + by),
};

export const selectionName = () => (editing.others.length ? `${selections().length} layers` : (selectedLayer()?.label ?? "layer"));
export const quotedName = () => (editing.others.length ? selectionName() : `“${selectionName()}”`);
