// What the menus, the toolbar and the keyboard can do to a table.

/** @import {Edit, KeyPath} from "../../core/types.js" */
/** @import {Anchor} from "../../ui/dialogs.js" */
/** @import {Grid} from "./grid.js" */
/** @import {Rows} from "./table.js" */
import { post, refusal, upload } from "../../core/api.js";
import { counted, find } from "../../core/dom.js";
import { save, settled } from "../../core/saving.js";
import { state } from "../../core/state.js";
import { field, textInput } from "../../ui/controls.js";
import { confirm, menu, prompt } from "../../ui/dialogs.js";
import { pickColour, pickIcon, pickPicture } from "../../ui/pickers.js";
import { range } from "./grid.js";
import { fieldName, isEditable, sayDeleted } from "./table.js";

/** @typedef {{grid: Grid, rows: Rows, deck: string, isOnlyTable: boolean}} Sheet */

const USUAL_COLUMNS = [["name", "type"], ["text", "text"], ["type", "tag"], ["cost", "coins"], ["points", "star"], ["icon", "shapes"], ["colour", "palette"], ["picture", "image"], ["flavour", "quote"], ["copies", "copy"]];

/** A heading is capitalised if the others are. @type {(sheet: Sheet, name: string) => string} */
const headed = ({ rows }, name) => (/^\p{Lu}/u.test(rows.shown.columns[0]?.heading ?? "") ? name[0].toUpperCase() + name.slice(1) : name);

/** @type {(sheet: Sheet, own?: number) => (heading: string) => string} */
const headingFault = ({ rows }, own = -1) => (heading) => {
  if (!/[\p{L}\p{N}]/u.test(heading)) return "Use at least one letter or digit.";
  return rows.shown.columns.some(({ field }, at) => at !== own && field === fieldName(heading)) ? "There is already a column of that name." : "";
};

/** @type {(sheet: Sheet, at?: number) => void} */
export function addRow({ grid, rows }, at = rows.shown.rows.length) {
  const { columns } = rows.shown;
  if (columns.length) rows.insert("Add a row", at);
  else rows.set("Add a row", [{ row: 0, column: 0, text: "New" }], { headings: ["name"] });
  grid.goTo({ row: at, column: Math.max(0, columns.findIndex(({ field }) => field === "name" || field === "title")) });
  grid.edit(true);
}

/** @param {Sheet} sheet */
export function copyRows({ grid, rows }) {
  const chosen = grid.selectedRows;
  if (!chosen.length) return;
  const [at, { column }] = [Math.max(...chosen) + 1, grid.active];
  rows.insert(`Copy ${counted(chosen.length, "row")}`, at, chosen);
  grid.goTo({ row: at, column }, { row: at + chosen.length - 1, column });
  grid.focus();
}

/** @param {Sheet} sheet */
export function deleteRows({ grid, rows }) {
  const chosen = grid.selectedRows;
  if (!chosen.length) return;
  rows.remove(`Delete ${counted(chosen.length, "row")}`, chosen);
  grid.goTo({ row: Math.min(chosen[0], rows.shown.rows.length - 1), column: grid.active.column });
  grid.focus();
  sayDeleted(counted(chosen.length, "row"));
}

/** @type {(sheet: Sheet, anchor: Anchor) => void} */
export function rowMenu(sheet, anchor) {
  const { top, bottom } = sheet.grid.selection;
  const count = sheet.grid.selectedRows.length;
  const which = count > 1 ? `${count} rows` : "row";
  if (!isEditable(sheet.rows.shown)) return;
  menu(anchor, [
    { label: "Add a row above", icon: "arrow-up-to-line", action: () => addRow(sheet, top) },
    { label: "Add a row below", icon: "arrow-down-to-line", keys: "Ctrl Enter", disabled: !count, action: () => addRow(sheet, Math.min(bottom + 1, sheet.rows.shown.rows.length)) },
    { label: `Copy ${which}`, icon: "copy", disabled: !count, action: () => copyRows(sheet) },
    "-",
    { label: `Delete ${which}`, icon: "trash-2", keys: "Ctrl −", danger: true, disabled: !count, action: () => deleteRows(sheet) },
  ]);
}

/** @type {(sheet: Sheet, event: KeyboardEvent) => boolean} */
export function shortcut(sheet, { key, ctrlKey, metaKey }) {
  if (!(ctrlKey || metaKey) || !isEditable(sheet.rows.shown)) return false;
  if (key === "Enter") addRow(sheet, Math.min(sheet.grid.selection.bottom + 1, sheet.rows.shown.rows.length));
  else if (key === "-") deleteRows(sheet);
  return key === "Enter" || key === "-";
}

/** @type {(sheet: Sheet, anchor: Anchor) => void} */
export function addColumn(sheet, anchor) {
  const { grid, rows } = sheet;
  /** @param {string | null} heading */
  const add = (heading) => {
    if (!heading) return;
    const column = rows.shown.columns.length;
    rows.set(`Add the column ${heading}`, [], { headings: [heading] });
    grid.goTo({ row: Math.min(grid.active.row, rows.shown.rows.length - 1), column });
    grid.focus();
  };
  const missing = USUAL_COLUMNS.filter(([name]) => !rows.shown.columns.some(({ field, picker }) => field === name || picker === name));
  const named = async () => add(await prompt("Add a column", "Name", { yes: "Add", hint: "Anything that your pieces have, such as attack or wood.", fault: headingFault(sheet) }));
  menu(anchor, [
    { label: "With a name of your own…", icon: "pencil", action: named },
    missing.length > 0 && "-",
    ...missing.map(([name, icon]) => ({ label: headed(sheet, name), icon, action: () => add(headed(sheet, name)) })),
  ]);
}

/** @type {(sheet: Sheet, anchor: Element, column: number) => void} */
export function columnMenu(sheet, anchor, column) {
  const { rows, grid, deck, isOnlyTable } = sheet;
  const disabled = !isEditable(rows.shown);
  const remove = async () => {
    const { heading } = rows.shown.columns[column];
    await settled();
    const { edits } = isOnlyTable ? await post("/pieces/forget-column", { deck, old: heading }) : { edits: [] };
    rows.removeColumn(column, edits);
    sayDeleted(`the column ${heading}`);
  };
  grid.select({ ...grid.active, column });
  grid.focus();
  menu(anchor, [
    { label: "Sort up", icon: "arrow-down-a-z", disabled, action: () => rows.sort(column, 1) },
    { label: "Sort down", icon: "arrow-up-z-a", disabled, action: () => rows.sort(column, -1) },
    "-",
    { label: "Rename…", icon: "pencil", disabled: disabled || ["id", "copies"].includes(rows.shown.columns[column].field), action: () => renameColumn(sheet, column) },
    { label: "Delete column", icon: "trash-2", danger: true, disabled: disabled || rows.shown.columns.length < 2, action: remove },
  ]);
}

/** @type {(sheet: Sheet, column: number) => Promise<void>} */
async function renameColumn(sheet, column) {
  const old = sheet.rows.shown.columns[column].heading;
  const hint = `The faces, checks and setup follow.${state.game?.hasRules ? " The rules in Python do not." : ""}`;
  const name = await prompt("Rename the column", "Name", { value: old, yes: "Rename", hint, fault: headingFault(sheet, column) });
  if (!name || name === old) return;
  await settled();
  const { edits } = await post("/pieces/rename-column", { deck: sheet.deck, old, new: name });
  await save(`Rename ${old} to ${name}`, edits);
}

/**
 * One cell fills the selection. A block that begins with this table's headings goes under them.
 * @type {(sheet: Sheet, block: string[][]) => void}
 */
export function paste({ grid, rows }, block) {
  const { columns } = rows.shown;
  const { top, left, right } = grid.selection;
  const headings = /** @type {string[]} */ ([]);
  /** @param {string} heading */
  const columnOf = (heading) => columns.findIndex((one) => [one.field, fieldName(one.heading)].includes(fieldName(heading)));
  const known = block[0].map((text) => (text ? columnOf(text) : -1)).filter((at) => at >= 0);
  // A card may well be called Gold in a table that has a column of gold, so one match is not enough.
  const named = known.length > 1 || known.some((at) => at === left || columns[at].field === "name");
  const hasHeadings = block.length > 1 && (named || !columns.length) && !block[0].some((text) => /^[-+]?[\d.,]+$/.test(text.trim()));
  const targets = range(0, Math.max(...block.map((cells) => cells.length)) - 1).map((offset) => {
    const heading = hasHeadings ? block[0][offset]?.trim() : "";
    const at = hasHeadings ? (heading ? columnOf(heading) : -1) : left + offset;
    if (at >= 0 && at < columns.length) return at;
    const free = heading && !headings.some((other) => fieldName(other) === fieldName(heading));
    return columns.length + headings.push(free ? heading : `column ${columns.length + headings.length + 1}`) - 1;
  });
  const body = block.slice(Number(hasHeadings));
  if (body.length === 1 && targets.length === 1 && grid.selectedRows.length) {
    return rows.set("Paste", grid.selectedRows.flatMap((row) => range(left, right).map((column) => ({ row, column, text: body[0][0] }))));
  }
  const cells = body.flatMap((texts, offset) => texts.map((text, at) => ({ row: top + offset, column: targets[at], text })));
  rows.set(`Paste ${counted(body.length, "row")}`, cells, { headings });
  grid.select({ row: top, column: Math.min(...targets) }, { row: top + body.length - 1, column: Math.max(...targets) });
  grid.focus();
}

/** @type {(sheet: Sheet, anchor: Element) => Promise<void>} */
export async function insertIcon({ grid }, anchor) {
  grid.focus();
  const name = await pickIcon(anchor);
  if (name) grid.insert(`:${name}:`);
}

/** A cell that holds a map, such as an item's own front, has a field for each of its values. @param {Sheet} sheet */
export async function editParts({ grid, rows }) {
  const { row, column } = grid.active;
  const { data, keys = [] } = rows.shown.rows[row];
  /** @type {(value: any, path: KeyPath) => [KeyPath, string][]} */
  const partsOf = (value, path) =>
    value && typeof value === "object"
      ? Object.entries(value).flatMap(([key, inner]) => partsOf(inner, [...path, Array.isArray(value) ? Number(key) : key]))
      : [[path, value ?? ""]];
  /** @type {Map<KeyPath, string>} */
  const typed = new Map();
  const fields = partsOf(data[keys[column]], []).map(([path, text]) => {
    const label = path.map((step) => (typeof step === "number" ? step + 1 : step)).join(" › ");
    return field(label, textInput(text, (now) => typed.set(path, now.trim()), { lines: text.includes("\n") ? 3 : 0 }));
  });
  const answer = confirm(`This piece's ${keys[column]}`, fields, { yes: "Change" });
  if (fields.length) find("input, textarea", fields[0]).select();
  if (await answer) rows.setParts(row, column, [...typed]);
}

/** @type {(sheet: Sheet, anchor: Element) => Promise<void>} */
export async function pick(sheet, anchor) {
  const { grid, rows } = sheet;
  const { row, column } = grid.active;
  const { picker, heading } = rows.shown.columns[column];
  const current = rows.shown.rows[row]?.cells[column] ?? "";
  if (!isEditable(rows.shown)) return;
  if (!picker) return void insertIcon(sheet, anchor);
  grid.focus();
  /** @type {string | {file: string, edits: Edit[]} | null} */
  const chosen = await (picker === "colour" ? pickColour : picker === "picture" ? pickPicture : pickIcon)(anchor, current);
  if (chosen === null) return;
  const { file: text, edits: also } = typeof chosen === "string" ? { file: chosen, edits: [] } : chosen;
  const chosenRows = grid.selectedRows.length ? grid.selectedRows : [row];
  rows.set(`Change ${heading}`, chosenRows.map((at) => ({ row: at, column, text })), { also });
}

/** @param {File} file */
export async function uploadPicture(file) {
  const { kind, edit } = await upload(file, "art");
  if (kind === "picture") return edit;
  throw refusal(`${file.name} is not a picture.`, "Use a PNG, JPEG or SVG.");
}

/** The first goes on that row, and any more on those below. @type {(sheet: Sheet, files: File[], row: number) => Promise<void>} */
export async function addPictures(sheet, files, row) {
  const also = await Promise.all(files.map(uploadPicture));
  const { columns, rows } = sheet.rows.shown;
  const found = columns.findIndex(({ picker }) => picker === "picture");
  const [column, title] = [found < 0 ? columns.length : found, columns.findIndex(({ field }) => field === "name")];
  const cells = also.flatMap(({ file }, offset) => [
    { row: row + offset, column, text: file },
    ...(row + offset >= rows.length && title >= 0 ? [{ row: row + offset, column: title, text: files[offset].name.replace(/\.\w+$/, "") }] : []),
  ]);
  sheet.rows.set(`Add ${counted(files.length, "picture")}`, cells, { also, headings: found < 0 ? [headed(sheet, "picture")] : [] });
  sheet.grid.goTo({ row, column });
}
