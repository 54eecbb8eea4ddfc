// Steps are saved one at a time, in order. One that cannot be saved yet is kept and tried again.

/** @import {Change, Edit, KeyPath, TextFile, YamlFile} from "./types.js" */
import { askWhoseToKeep, typedIn } from "../ui/consent.js";
import { offerToCopy, showFailure, toast } from "../ui/toasts.js";
import { Failure, get, post } from "./api.js";
import { setStatus, state, store, stored, tell } from "./state.js";

const RETRY_MS = 1500;
const KEPT = "punchboard/unsaved";

/** @typedef {{id: string, page: string, game: string, request?: object, label: string, edits: Edit[], run: string, overwrite?: boolean}} Step */
/** @typedef {Record<string, string> | null} Saved Each file's new revision; null if it was not saved. */

/** @type {{step: Step, waiting: ((saved: Saved) => void)[]}[]} */
const queue = [];
/** @type {Promise<void> | null} */
let sending = null;
/** Changes that the page shows already, but has yet to make steps of. @type {Set<Promise<unknown>>} */
const expected = new Set();
let [resumed, givingUp] = [false, false];

export const saving = {
  /** How many steps are not saved yet. */
  get pending() {
    return queue.length + expected.size;
  },
  /** Why the first of them could not be saved. @type {Failure | null} */
  trouble: null,
};

/** The manifest, unless another file is named. `data` is null if there is no such file.
 * @type {(file?: string) => Promise<YamlFile>} */
export const readYaml = (file = state.status.opened?.manifest) => get("/yaml", { file });

/** @type {(file: string) => Promise<TextFile>} */
export const readText = (file) => get("/text", { file });

/** That name, with a number if it is taken. @type {(file: string) => Promise<string>} */
export const freeName = async (file) => (await get("/free-name", { file })).file;

/** @type {(read: {file: string, base: string}, ...changes: Change[]) => Edit} */
export const changed = ({ file, base }, ...changes) => ({ file, base, changes });
/** @type {(read: {file: string, base: string}, text: string) => Edit} */
export const rewritten = ({ file, base }, text) => ({ file, base, text });

/** @type {(path: KeyPath, value: unknown) => Change} */
export const setValue = (path, value) => ({ kind: "SetValue", path, value });
/** @type {(path: KeyPath) => Change} */
export const remove = (path) => ({ kind: "Remove", path });
/** @type {(path: KeyPath, index: number, value: unknown) => Change} */
export const insertEntry = (path, index, value) => ({ kind: "InsertEntry", path, index, value });
/** @type {(path: KeyPath, index: number, to: number) => Change} */
export const moveEntry = (path, index, to) => ({ kind: "MoveEntry", path, index, to });
/** @type {(path: KeyPath, to: string) => Change} */
export const renameKey = (path, to) => ({ kind: "RenameKey", path, to });

/**
 * One step, for undo. It never throws: the page says what went wrong.
 * @param {string} label what the designer did, as in "Add a deck"
 * @param {Edit[]} edits
 * @param {{run?: string}} [options] steps in a row with the same `run` are undone together
 * @returns {Promise<Saved>}
 */
export function save(label, edits, { run = "" } = {}) {
  const { key = "", request } = state.own ?? {};
  return enqueue({ id: crypto.randomUUID(), page: state.page, game: key, request, label, edits, run });
}

/** Until this work ends, it counts as unsaved, and undo waits for it. @param {Promise<unknown>} work */
export function expectSave(work) {
  expected.add(work);
  work.finally(() => expected.delete(work) && tell("saving"));
}

/** Drops the step that cannot be written. Those after it are still tried. */
export function giveUp() {
  givingUp = true;
}

/** @type {(step: Step) => Promise<Saved>} */
function enqueue(step) {
  return new Promise((resolve) => {
    // While keys are typed faster than they are saved, only the latest text need be sent.
    const last = queue.length > 1 ? queue.at(-1) : null;
    if (last && step.run && targets(last.step) === targets(step)) {
      last.step = step;
      last.waiting.push(resolve);
    } else {
      queue.push({ step, waiting: [resolve] });
    }
    queueChanged();
    sending ??= sendAll();
  });
}

/** The same for two steps only if the later one wholly replaces the earlier. @param {Step} step */
function targets({ id, run, edits }) {
  const replaces = edits.every(({ text, changes }) => text !== undefined || changes?.every(({ kind }) => kind.startsWith("Set")));
  return replaces ? JSON.stringify([run, edits], (key, value) => (["text", "value"].includes(key) ? undefined : value)) : id;
}

function queueChanged() {
  store("sessionStorage", KEPT, queue.map(({ step }) => step));
  tell("saving");
}

async function sendAll() {
  while (queue.length) {
    const saved = await sendOne(queue[0].step);
    const done = queue.shift();
    [saving.trouble, givingUp] = [null, false];
    for (const resolve of done?.waiting ?? []) resolve(saved);
    queueChanged();
  }
  sending = null;
}

/** @type {(step: Step) => Promise<Saved>} */
async function sendOne(step) {
  let reopen = false;
  while (!givingUp) {
    try {
      if (reopen) setStatus(await post("/open", step.request));
      const { bases, status } = await post("/save", step);
      setStatus(status);
      return bases;
    } catch (error) {
      if (!(error instanceof Failure)) throw error;
      reopen = error.reason === "other game" && !reopen;
      if (reopen) continue;
      if (error.reason === "no answer" || error.reason === "not written") {
        saving.trouble = error;
        tell("saving");
        await new Promise((wake) => setTimeout(wake, RETRY_MS));
      } else if (error.reason === "changed elsewhere" && (await askWhoseToKeep(error, step))) {
        step.overwrite = true;
      } else {
        if (error.reason !== "changed elsewhere") showFailure(error, `${step.label}: not saved`, offerToCopy(typedIn(step.edits)));
        break;
      }
    }
  }
  tell("game");
  return null;
}

/** Resolves once every step so far is saved or given up. */
export async function settled() {
  await Promise.all(expected);
  await sending;
}

/** @param {"undo" | "redo"} way */
export async function stepBack(way) {
  await settled();
  const { label, status } = await post(`/history/${way}`, { page: state.page, game: state.own?.key });
  setStatus(status);
  if (label) toast(`${way === "undo" ? "Undone" : "Redone"}: ${label}`);
}

/** Takes up the steps that a reload interrupted. */
export function resumeSaving() {
  if (resumed) return;
  resumed = true;
  for (const step of stored("sessionStorage", KEPT) ?? []) enqueue(step);
}

addEventListener("beforeunload", (event) => {
  if (saving.pending) event.preventDefault();
});
