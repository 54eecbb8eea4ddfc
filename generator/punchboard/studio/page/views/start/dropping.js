// Gathers the files that were dropped or chosen, with the folders that they lie in, and uploads them.

/** @import {Dropped} from "./parts.js" */
import { Failure, refusal, upload } from "../../core/api.js";
import { make } from "../../core/dom.js";

const MOST_FILES = 2000;
/** @type {WeakMap<File, string | undefined>} */
const uploads = new WeakMap();

/** @param {File} file */
export const isTable = (file) => /^[^.~].*\.(csv|tsv|xlsx|ods|json)$/i.test(file.name);

/**
 * A spreadsheet is joined by its pictures and by other spreadsheets. A file replaces one of its name.
 * @type {(earlier: Dropped[], later: Dropped[]) => Dropped[]}
 */
export function joined(earlier, later) {
  const table = earlier.find(({ file }) => isTable(file));
  // A folder that holds that spreadsheet is the whole game, dropped again.
  if (!table || later.some(({ file, folder }) => folder && file.name === table.file.name)) return later;
  const placed = later.map(({ file, folder }) => ({ file, folder: [table.folder, folder].filter(Boolean).join("/") }));
  /** @param {Dropped} old */
  const isReplaced = (old) => placed.some(({ file, folder }) => file.name === old.file.name && folder === old.folder);
  return [...earlier.filter((old) => !isReplaced(old)), ...placed];
}

/** @type {(files: File[], event: DragEvent) => Promise<Dropped[]>} */
export async function droppedFiles(files, event) {
  const entries = [...(event.dataTransfer?.items ?? [])].flatMap((item) => item.webkitGetAsEntry() ?? []);
  if (!entries.some((entry) => entry.isDirectory)) return files.map((file) => ({ file, folder: "" }));
  /** @type {Dropped[]} */
  const found = [];
  for (const entry of entries) await gather(entry, "", found);
  return found;
}

/** @type {(entry: any, folder: string, found: Dropped[]) => Promise<void>} */
async function gather(entry, folder, found) {
  if (entry.name.startsWith(".") || found.length > MOST_FILES) return;
  if (entry.isFile) {
    found.push({ file: await new Promise((resolve, reject) => entry.file(resolve, reject)), folder });
    return;
  }
  const reader = entry.createReader();
  // A reader gives a hundred entries at a time.
  for (;;) {
    const batch = await new Promise((resolve, reject) => reader.readEntries(resolve, reject));
    if (!batch.length) return;
    for (const inner of batch) await gather(inner, folder ? `${folder}/${entry.name}` : entry.name, found);
  }
}

/** @returns {Promise<Dropped[]>} */
export const chooseFolder = () =>
  new Promise((resolve) => {
    /** @type {() => void} */
    const done = () => resolve([...(input.files ?? [])].map((file) => ({ file, folder: file.webkitRelativePath.replace(/\/[^/]*$/, "") })));
    const input = make("input", { type: "file", webkitdirectory: true, onchange: done, oncancel: done });
    input.click();
  });

/**
 * `skipped` are the names of those that a game has no use for.
 * @param {Dropped[]} files
 * @param {string[]} suffixes
 * @param {AbortSignal} [signal]
 * @param {(stage: string, done: number, total: number) => void} [onProgress]
 */
export async function uploadAll(files, suffixes, signal, onProgress) {
  const visible = files.filter(({ file, folder }) => !/(^|\/)(\.|~\$|thumbs\.db$|desktop\.ini$)/i.test(`${folder}/${file.name}`));
  const usable = visible.filter(({ file }) => suffixes.some((suffix) => file.name.toLowerCase().endsWith(suffix)));
  const skipped = visible.filter((one) => !usable.includes(one)).map(({ file }) => file.name);
  if (skipped.some((name) => /^game\.ya?ml$/i.test(name))) {
    throw refusal("This is a game already.", "A browser is not told where it lies. Go back, choose “Open another folder” and type that.");
  }
  const old = skipped.find((name) => /\.(xls|numbers|gsheet)$/i.test(name));
  if (old) throw refusal(`${old} is a kind of spreadsheet that cannot be read.`, "Save it as XLSX or CSV, and drop that.");
  if (!usable.length) throw refusal("There are no cards among these files.", "Drop a spreadsheet, pictures or a PDF.");
  if (files.length > MOST_FILES) throw refusal(`These are more than ${MOST_FILES} files.`, "Drop only the folder that holds the cards.");
  const dropped = [];
  for (const { file, folder } of usable) {
    if (signal?.aborted) throw new Failure("called off");
    onProgress?.("Reading your files", dropped.length, usable.length);
    if (!uploads.has(file)) uploads.set(file, (await upload(file)).edit.upload);
    dropped.push({ upload: uploads.get(file), folder });
  }
  return { dropped, skipped };
}
