// A component's rows in a grid, beside the live picture of the chosen one.

/** @import {Problem} from "../../core/types.js" */
/** @import {CellText, Column, Table} from "./table.js" */
import { Failure, get, post } from "../../core/api.js";
import { counted, fill, keepChildren, make, setText } from "../../core/dom.js";
import { save, settled } from "../../core/saving.js";
import { on, remembered, state, viewQuery } from "../../core/state.js";
import { acceptDrops, anyIcon, button, emptyState, iconButton, select } from "../../ui/controls.js";
import { deckFacts, makeFace, setFace, shapeFor } from "../../ui/faces.js";
import { iconPicture, pictureAddress, swatch } from "../../ui/pickers.js";
import { listProblems } from "../../ui/problems.js";
import { toast } from "../../ui/toasts.js";
import { droppedFiles, isTable } from "../start/dropping.js";
import { cellOf } from "./cell_problems.js";
import { readBlock } from "./clipboard.js";
import * as commands from "./commands.js";
import { addComponent, componentMenu, takeFiles } from "./components.js";
import { Grid } from "./grid.js";
import { isLeftOff, readRoles, roleControl, showRole } from "./roles.js";
import { markSettings, setBackPicture, settings, showSettings } from "./settings.js";
import { isEditable, Rows, withColumns } from "./table.js";

/** @typedef {{file: string, base: string, decks: string[], deck: string, keys: Record<string, any>, notes: string[], blank: Record<string, string>, tables: Table[]}} Listing */

const TRIAL_MS = 180;
/** @type {Record<string, (table: Table) => string>} */
const WHY_READ_ONLY = {
  workbook: ({ file }) => `The studio does not edit ${file}. Change it in the game's folder, or drop a newer one here.`,
  linked: ({ file }) => `${file} is pulled from a link, which would overwrite any change made here.`,
  combinations: () => "These rows are made from every combination of a few values.",
  pictures: () => "Each of these pieces is a picture in the game's folder. Add or remove files there.",
  unread: () => "This spreadsheet cannot be read. The list of problems says why.",
};

const chosen = remembered("pieces", { deck: "", table: 0, row: 0, column: 0, side: "front" });
/** @type {Listing} */
let listing;
/** @type {commands.Sheet} */
let sheet;
/** @type {Map<string, Problem[]>} */
let problems = new Map();
/** @type {(Problem & {item: number})[]} */
let faceProblems = [];
/** @type {Map<string, import("../../ui/pickers.js").IconChoice>} */
let ownIcons = new Map();
let [stale, reads, trialTimer] = [false, 0, 0];

const grid = new Grid({
  set: (label, cells) => sheet.rows.set(label, cells),
  paste: (block) => (isEditable(sheet.rows.shown) ? commands.paste(sheet, block) : refused()),
  pick: (anchor) => commands.pick(sheet, anchor),
  rowMenu: (anchor) => commands.rowMenu(sheet, anchor),
  columnMenu: (anchor, column) => commands.columnMenu(sheet, anchor, column),
  addColumn: (anchor) => commands.addColumn(sheet, anchor),
  shortcut: (event) => commands.shortcut(sheet, event),
  problem: (row, column) => problems.get(column < 0 ? `${row}` : `${row}/${column}`)?.[0],
  moved: () => showPiece(),
  typing,
  refused,
  sample,
  isLeftOff,
});
const tabs = make("div", { class: "tabs", role: "group", "aria-label": "Components" });
const add = button("Add", () => addComponent(add, listing, (deck) => chooseDeck(deck).then(() => grid.focus())), { icon: "plus", kind: "quiet", title: "Add a deck, tokens, a board, a die or a box" });
const decksBar = make("div", { class: "decks" }, tabs, add);
const tools = make(
  "div",
  { class: "row" },
  button("Row", () => commands.addRow(sheet), { icon: "plus", title: "Add a row" }),
  button("Column", (event) => commands.addColumn(sheet, /** @type {Element} */ (event.currentTarget)), { icon: "plus", title: "Add a column" }),
  iconButton("copy", "Copy the selected rows", () => commands.copyRows(sheet)),
  iconButton("trash-2", "Delete the selected rows", () => commands.deleteRows(sheet)),
  iconButton("shapes", "Put an icon in the text", (event) => commands.insertIcon(sheet, /** @type {Element} */ (event.currentTarget))),
);
const source = make("div", { class: "source grow" });
const notice = make("div", { class: "notice row", hidden: true });
const blank = make("div", { class: "blank", hidden: true });
const face = makeFace(undefined, "");
const stage = make("div", { class: "fit", title: "Drop a picture here" }, face);
const turn = button("Back", turnOver, { icon: "flip-horizontal-2", kind: "quiet" });
const [pieceName, partName, facts] = [make("bdi", { class: "grow" }), make("bdi"), make("small")];
const rowProblems = make("ul", { class: "problems" });
const more = iconButton("ellipsis", "Rename or delete", () => componentMenu(more, listing, chooseDeck));
const main = make("div", { class: "sheet" }, make("div", { class: "toolbar" }, tools, roleControl, source), notice, grid.element, blank);
const side = make(
  "aside",
  { class: "sidebar", "aria-label": "The chosen piece" },
  make("div", { class: "stage" }, stage, make("div", { class: "row" }, pieceName, turn)),
  rowProblems,
  make("div", { class: "row" }, make("div", { class: "grow" }, make("h2", {}, partName), facts), more),
  settings,
);
const split = make("div", { class: "split" }, main, side);
const nothing = emptyState("layers", "Nothing is in the box yet", "Start with a deck of cards, or with tokens or a board.",
  button("Add a component", (event) => addComponent(/** @type {Element} */ (event.currentTarget), listing, chooseDeck), { kind: "main" }));
const unread = emptyState("file-exclamation-point", "The game's file cannot be read", "The list of problems says which line to mend. If you just changed it here, undo that.");

/** @param {HTMLElement} root */
export function mount(root) {
  split.hidden = nothing.hidden = unread.hidden = true;
  root.append(decksBar, split, nothing, unread);
  /** Pictures go to `onPictures`, and all else makes decks. @type {(element: HTMLElement, onPictures?: (files: File[], event: DragEvent) => unknown) => void} */
  const accept = (element, onPictures) =>
    acceptDrops(element, async (files, event) => {
      const found = await droppedFiles(files, event);
      const arePictures = found.every(({ file, folder }) => !folder && !isTable(file) && !/\.pdf$/i.test(file.name));
      return onPictures && arePictures ? onPictures(files, event) : found.length && takeFiles(found, chooseDeck);
    });
  for (const element of [decksBar, nothing, blank]) accept(element);
  accept(stage, async (files) => {
    if (!face.dataset.slot?.endsWith("/back")) return dropPictures(files, grid.active.row);
    const edit = await commands.uploadPicture(files[0]);
    return setBackPicture(edit.file, [edit]);
  });
  accept(grid.element, (files, { target }) => {
    const row = /** @type {Element} */ (target).closest(".grid-row")?.ariaRowIndex;
    return dropPictures(files, row ? Number(row) - 2 : sheet.rows.shown.rows.length);
  });
  addEventListener("paste", (event) => {
    const text = event.clipboardData?.getData("text/plain");
    if (text && blank.offsetWidth && isEditable(sheet.rows.shown) && event.target === document.body) commands.paste(sheet, readBlock(text));
  });
  on("status", () => !root.hidden && sheet && findProblems());
  settings.addEventListener("focusout", () => setTimeout(() => listing && showSettings(listing)));
}

export async function show() {
  const query = viewQuery();
  if (query.has("deck")) {
    grid.commit();
    await settled();
    history.replaceState(null, "", "#pieces");
    chosen.deck = query.get("deck") ?? "";
  }
  await refresh();
  if (query.has("deck") && listing) goToAsked(query);
}

/** @param {Problem} problem */
export async function locate(problem) {
  const { manifest } = state.status.opened ?? {};
  const [top, deck, key] = problem.file === manifest ? (problem.path ?? []) : [];
  if (top === "components" && deck !== undefined && key !== "front") return { deck: String(deck), problem: JSON.stringify(problem) };
  if (problem.path || !/\.(csv|tsv|xlsx|ods|json)$/i.test(problem.file ?? "")) return null;
  for (const name of (await get("/pieces")).decks) {
    const { tables } = await get("/pieces", { deck: name });
    if (tables.some((/** @type {Table} */ table) => cellOf(table, problem))) return { deck: name, problem: JSON.stringify(problem) };
  }
  return null;
}

/** @param {URLSearchParams} query */
function goToAsked(query) {
  const problem = JSON.parse(query.get("problem") ?? "null") ?? { item: Number(query.get("item") ?? -1), message: "" };
  for (const [index, table] of listing.tables.entries()) {
    const cell = cellOf(table, problem);
    if (!cell) continue;
    chosen.table = index;
    showTable();
    grid.goTo(cell);
    return grid.focus();
  }
}

/** @param {string} deck */
async function chooseDeck(deck) {
  grid.commit();
  await settled();
  Object.assign(chosen, { deck, table: 0, row: 0, column: 0, side: "front" });
  await refresh(true);
  grid.goTo({ row: 0, column: 0 });
}

/** Not while a cell is open or a change is on its way: they are made to the rows as they were seen. */
async function refresh(always = false) {
  const isBusy = () => !always && (Boolean(grid.mode) || sheet?.rows.pending > 0);
  if ((stale = isBusy())) return;
  const read = ++reads;
  const [latest, icons] = await Promise.all([get("/pieces", { deck: chosen.deck }), get("/icons/own")]).catch((error) => {
    if (error instanceof Failure && error.reason === "refused") return [];
    throw error;
  });
  if (read !== reads || (stale = isBusy())) return;
  unread.hidden = Boolean(latest);
  nothing.hidden = !latest || Boolean(latest.deck);
  split.hidden = !latest?.deck;
  if (!latest) return;
  const isFirst = !sheet;
  [listing, ownIcons] = [latest, new Map(icons.map((/** @type {{name: string}} */ one) => [one.name, one]))];
  showDecks();
  if (!listing.deck) return;
  const cell = { row: chosen.row, column: chosen.column };
  showTable();
  if (isFirst) grid.goTo(cell);
  if (isFirst && document.activeElement === document.body) grid.focus();
}

function showDecks() {
  const create = (/** @type {string} */ name) => make("button", { onclick: () => chooseDeck(name) }, make("bdi", {}, name), make("small", { class: "tag" }));
  keepChildren(tabs, listing.decks, (name) => name, create, (tab, name) => {
    const isChosen = name === listing.deck;
    if (isChosen && tab.ariaPressed !== "true") queueMicrotask(() => tab.scrollIntoView({ block: "nearest", inline: "nearest" }));
    tab.ariaPressed = String(isChosen);
    setText(tab.lastChild, String(state.game?.decks.find((deck) => deck.name === name)?.pieces ?? ""));
  });
}

function showTable() {
  const { deck, tables } = listing;
  const index = Math.min(chosen.table, tables.length - 1);
  const before = sheet?.deck === deck ? sheet.rows.shown.columns : [];
  const areSame = tables[index].columns.every(({ field }) => before.some((one) => one.field === field));
  const stillThere = before.filter(({ field }) => tables[index].columns.some((one) => one.field === field));
  const table = (tables[index] = withColumns(tables[index], areSame ? stillThere : []));
  const reread = async () => (await get("/pieces", { deck })).tables[index];
  const rows = new Rows(table, reread, (isSettled) => {
    if (sheet.rows !== rows) return;
    showRows();
    if (isSettled && stale) refresh();
  });
  sheet = { grid, deck, rows, isOnlyTable: tables.length === 1 };
  const choices = tables.map((one, at) => /** @type {[number, string]} */ ([at, groupName(one, at)]));
  const chooseTable = async (/** @type {string} */ at) => {
    await settled();
    chosen.table = Number(at);
    await refresh(true);
  };
  const picker = tables.length > 1 && select(choices, String(index), chooseTable, "Group");
  if (!source.contains(document.activeElement)) fill(source, make("span", {}, `${counted(table.rows.length, "row")}${table.file ? ` in ${table.file}` : ""}`), picker);
  const canCopy = ["workbook", "linked", "combinations"].includes(table.kind);
  notice.hidden = isEditable(table);
  fill(notice, make("p", { class: "grow" }, [WHY_READ_ONLY[table.kind]?.(table), ...listing.notes].join(" ")), canCopy && button("Go on in a CSV copy", goOnInCopy));
  showSettings(listing);
  showRows();
  findProblems();
  readRoles(deck).then(() => [grid.draw(), showRole(sheet.rows.shown.columns[grid.active.column])]);
}

/** @type {(table: Table, at: number) => string} */
function groupName({ rows, shared }, at) {
  const { copies: _, ...fields } = shared;
  const words = Object.values(fields).slice(0, 2).join(", ") || rows[0]?.cells[0] || "";
  return `Group ${at + 1}${words && `: ${words.slice(0, 30)}`}`;
}

function showRows() {
  const table = sheet.rows.shown;
  const isBlank = !table.columns.length;
  [grid.element.hidden, blank.hidden, tools.hidden] = [isBlank, !isBlank, isBlank || !isEditable(table)];
  main.classList.toggle("no-rows", isBlank && ["board", "die", "tuck_box"].some((key) => key in listing.keys));
  split.classList.toggle("one-piece", main.classList.contains("no-rows"));
  if (isBlank && isEditable(table)) {
    const words = "Add a row for each kind, with its own name, icon or text. Or paste a table from Excel, with its headings.";
    fill(blank, emptyState("table-2", "These pieces are all alike", words, button("Add a row", () => commands.addRow(sheet), { kind: "main" })));
  }
  grid.show(table);
  showPiece();
}

/** @param {CellText} [typed] */
function showPiece(typed) {
  const { rows, columns } = sheet.rows.shown;
  const row = rows[Math.min(grid.active.row, rows.length - 1)];
  const deck = state.game?.decks.find(({ name }) => name === listing.deck);
  const slots = row ? row.slots : listing.blank;
  const shownSide = slots?.[chosen.side] ? chosen.side : "front";
  const cell = (/** @type {string} */ wanted) => row?.cells[columns.findIndex(({ field }) => field === wanted)];
  const name = cell("name") || cell("title") || row?.cells[0] || listing.deck;
  const edits = typed && sheet.rows.trial(typed);
  if (grid.active.row !== chosen.row || grid.active.column !== chosen.column) Object.assign(chosen, grid.active);
  if (deck) shapeFor(stage, deck);
  face.hidden = !deck;
  // A row that is not saved yet has no face, so the last one stays for that moment.
  if (slots?.[shownSide]) setFace(face, slots[shownSide], `${name}, ${shownSide}`, edits ? { trial: { edits }, typing: true } : {});
  showRole(columns[grid.active.column]);
  turn.hidden = !slots?.back;
  turn.lastChild?.replaceWith(shownSide === "front" ? "Back" : "Front");
  setText(pieceName, name);
  setText(partName, listing.deck);
  setText(facts, deck ? deckFacts(deck) : "");
  listProblems(rowProblems, (problems.get(`${grid.active.row}`) ?? []).map(({ severity, message, hint }) => ({ severity, message, hint })));
}

function turnOver() {
  chosen.side = chosen.side === "front" ? "back" : "front";
  showPiece();
}

/** @param {CellText | null} cell */
function typing(cell) {
  clearTimeout(trialTimer);
  if (cell) trialTimer = setTimeout(() => showPiece(cell), TRIAL_MS);
  else if (stale) refresh();
  else if (!sheet.rows.pending) showPiece();
}

async function findProblems() {
  const { deck } = listing;
  faceProblems = state.status.problems.length && state.status.readable ? await get("/pieces/problems", { deck }) : [];
  if (deck !== listing.deck) return;
  const table = sheet.rows.shown;
  const listed = state.status.problems.filter(({ message }) => !faceProblems.some((own) => message.startsWith(own.message)));
  problems = new Map();
  for (const problem of [...listed, ...faceProblems].sort((one, other) => one.severity.localeCompare(other.severity))) {
    const cell = cellOf(table, problem);
    for (const key of cell ? [`${cell.row}`, `${cell.row}/${cell.column}`] : []) problems.set(key, [...(problems.get(key) ?? []), problem]);
  }
  markSettings();
  grid.draw();
  if (!grid.mode && !sheet.rows.pending) showPiece();
}

/** @type {(column: Column, text: string) => Node | false} */
function sample({ picker }, text) {
  const own = ownIcons.get(text.toLowerCase());
  if (picker === "colour") return swatch(text);
  if (picker === "icon" && own) return iconPicture(own);
  if (picker && /\.(png|jpe?g|webp|gif|svg)$/i.test(text)) return make("img", { src: pictureAddress(text), alt: "", onerror: ({ target }) => target.remove() });
  return picker === "icon" && /^[\w -]+$/.test(text) && anyIcon(text);
}

function refused() {
  const table = sheet.rows.shown;
  if (isEditable(table)) commands.editParts(sheet);
  else toast("These rows cannot be changed here.", ["pictures", "unread"].includes(table.kind) ? {} : { action: ["Go on in a CSV copy", goOnInCopy] });
}

/** @type {(files: File[], row: number) => unknown} */
const dropPictures = (files, row) => (isEditable(sheet.rows.shown) ? commands.addPictures(sheet, files, row) : refused());

async function goOnInCopy() {
  const { edits } = await post("/pieces/csv-copy", { deck: listing.deck, path: sheet.rows.shown.path });
  if (await save("Go on in a CSV copy", edits)) toast(`The rows are now in ${edits[0].file}.`);
}
