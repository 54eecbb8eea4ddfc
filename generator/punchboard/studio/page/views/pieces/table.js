// One table of a component: its rows as the grid shows them, and the edits that change its file.
// A change shows at once. Its edit is worked out once the changes before it have their addresses.

/** @import {Change, Edit, KeyPath} from "../../core/types.js" */
import { counted } from "../../core/dom.js";
import { expectSave, insertEntry, remove, save, saving, setValue, settled, stepBack } from "../../core/saving.js";
import { on } from "../../core/state.js";
import { offerToCopy, toast } from "../../ui/toasts.js";
import { blockText } from "./clipboard.js";

/** @typedef {{heading: string, field: string, picker: string}} Column */
/**
 * @typedef {object} Row
 * @property {string[]} cells
 * @property {number} [line] in a spreadsheet
 * @property {string[]} [keys] in a list, each column's key as this row spells it
 * @property {any} [data] in a list, the entry itself
 * @property {number} [item] its number in the component
 * @property {Record<string, string>} [slots]
 */
/**
 * @typedef {object} Table See views/pieces/tables.py.
 * @property {"list" | "csv" | "workbook" | "linked" | "combinations" | "pictures" | "unread"} kind
 * @property {string} file
 * @property {string} base
 * @property {KeyPath} path of its component or group
 * @property {number} headingLine
 * @property {Record<string, string>} [where]
 * @property {Record<string, string>} shared what a blank cell takes
 * @property {Column[]} columns
 * @property {Row[]} rows
 */
/** @typedef {{row: number, column: number, text: string}} CellText */

/** @param {Table} table */
export const isEditable = ({ kind }) => kind === "list" || kind === "csv";

/** @param {string} heading */
export const fieldName = (heading) => heading.toLowerCase().normalize("NFD").replace(/\p{M}/gu, "").match(/[\p{L}\p{N}]+/gu)?.join("_") ?? heading;

/** A map, or a list of more than plain words, is changed part by part. @type {(row: Row | undefined, column: number) => boolean} */
export function isLocked(row, column) {
  const value = row?.data?.[row.keys?.[column] ?? ""];
  if (!value || typeof value !== "object") return false;
  return !Array.isArray(value) || value.some((entry) => typeof entry !== "string" || entry.includes(","));
}

let closeOffer = () => {};
on("saving", () => saving.pending && closeOffer());

/** The offer to undo it ends with the next change, which is what an undo would then take back. @param {string} what */
export async function sayDeleted(what) {
  await settled();
  if (saving.pending) return;
  closeOffer = toast(`Deleted ${what}`, { action: ["Undo", () => stepBack("undo")] });
}

export class Rows {
  /** How many changes the files do not have yet. */
  pending = 0;
  #queue = Promise.resolve();

  /**
   * @param {Table} table
   * @param {() => Promise<Table | undefined>} reread
   * @param {(settled: boolean) => void} onChange
   */
  constructor(table, reread, onChange) {
    /** What the grid shows. */
    this.shown = table;
    /** The same, with only the changes that have been sent. */
    this.sent = copied(table);
    this.reread = reread;
    this.onChange = onChange;
  }

  /**
   * Rows and columns past the end are added. `headings` name the new columns.
   * @param {string} label
   * @param {CellText[]} given
   * @param {{headings?: string[], also?: Edit[]}} [options]
   */
  set(label, given, { headings = [], also = [] } = {}) {
    const { rows, columns, kind } = this.shown;
    const cells = given
      .map((cell) => ({ ...cell, text: cell.text.trim() }))
      .filter(({ row, column, text }) => text !== (rows[row]?.cells[column] ?? "") && !(text && isLocked(rows[row], column)));
    if (!cells.length && !headings.length && !also.length) return;
    const [height, before] = [rows.length, rows.map((row) => row.cells)];
    columns.push(...headings.map((heading) => ({ heading, field: fieldName(heading), picker: "" })));
    const byRow = Map.groupBy(cells, ({ row }) => row);
    const fresh = [...byRow].filter(([row]) => row >= height).map(([, own]) => withTexts(this.#blankRow(), own));
    const old = [...byRow].filter(([row]) => row < height);
    for (const [row, own] of old) rows[row] = { ...rows[row], cells: withTexts(rows[row].cells, own) };
    rows.push(...fresh.map((texts) => ({ cells: texts })));
    // A blank line of a CSV is no row.
    const emptied = new Set(old.map(([row]) => row).filter((row) => kind === "csv" && !rows[row].cells.some(Boolean)));
    this.shown.rows = rows.filter((_, row) => !emptied.has(row));
    const typed = blockText([...byRow.values()].map((own) => own.map(({ text }) => text)));
    this.#send(label, fresh.length + headings.length + emptied.size > 0, also, (table) => [
      ...addColumns(table, headings, fresh.length > 0 || old.length > 0),
      ...old.flatMap(([row, own]) => {
        const at = found(table, row, before[row]);
        return emptied.has(row) ? [removeRow(table, at)] : setCells(table, at, own);
      }),
      ...insertRows(table, table.rows.length, fresh),
    ], typed);
    if (emptied.size) sayDeleted(counted(emptied.size, "row"));
  }

  /** Each path leads to a value within that cell. @type {(row: number, column: number, parts: [KeyPath, string][]) => void} */
  setParts(row, column, parts) {
    const { cells, keys = [] } = this.shown.rows[row];
    this.#send(`Change ${keys[column]}`, true, [], (table) =>
      parts.map(([path, text]) => setValue([...table.path, "items", found(table, row, cells), keys[column], ...path], text)),
    );
  }

  /** The edit that would set one cell, for a trial. @type {(cell: CellText) => Edit[] | undefined} */
  trial(cell) {
    const table = copied(this.sent);
    if (this.pending || !table.rows[cell.row]) return undefined;
    return [{ file: table.file, base: table.base, changes: setCells(table, cell.row, [cell]) }];
  }

  /** Copies of rows, or one new row, above `at`. @type {(label: string, at: number, copiesOf?: number[]) => void} */
  insert(label, at, copiesOf = []) {
    const { rows, columns } = this.shown;
    const title = Math.max(0, columns.findIndex(({ field }) => field === "name" || field === "title"));
    const isNamed = ["name", "title"].includes(columns[title]?.field);
    const taken = new Set(rows.map(({ cells }) => cells[title]));
    /** @param {string} name */
    const freeName = (name) => {
      let free = name;
      for (let number = 2; taken.has(free); number += 1) free = `${name} ${number}`;
      taken.add(free);
      return free;
    };
    const originals = copiesOf.map((row) => rows[row]);
    const fresh = originals.map(({ cells }) =>
      cells.map((text, column) => (columns[column].field === "id" ? "" : column === title && isNamed && text ? freeName(`${text} copy`) : text)),
    );
    if (!fresh.length) fresh.push(withTexts(this.#blankRow(), [{ column: title, text: this.#blankRow()[title] || freeName("New") }]));
    rows.splice(at, 0, ...fresh.map((cells) => ({ cells })));
    this.#send(label, true, [], (table) => insertRows(table, Math.min(at, table.rows.length), fresh, originals));
  }

  /** @type {(label: string, indexes: number[]) => void} */
  remove(label, indexes) {
    const before = this.shown.rows.map(({ cells }) => cells);
    this.shown.rows = this.shown.rows.filter((_, row) => !indexes.includes(row));
    this.#send(label, true, [], (table) => {
      if (table.kind === "list" && indexes.length === table.rows.length) return [remove([...table.path, "items"])];
      const rows = indexes.map((row) => found(table, row, before[row])).toSorted((one, other) => other - one);
      return rows.map((row) => removeRow(table, row));
    });
  }

  /** Blank cells go last either way. @type {(column: number, way: 1 | -1) => void} */
  sort(column, way) {
    /** @param {Row[]} rows */
    const orderOf = (rows) => [...rows.keys()].sort((one, other) => compare(rows[one].cells[column], rows[other].cells[column], way));
    const { rows, columns } = this.shown;
    this.shown.rows = orderOf(rows).map((row) => rows[row]);
    this.#send(`Sort by ${columns[column].heading}`, true, [], (table) => {
      const order = orderOf(table.rows);
      return [table.kind === "list" ? { kind: "OrderEntries", path: [...table.path, "items"], order } : { kind: "OrderRows", lines: order.map((row) => table.rows[row].line) }];
    });
  }

  /** @type {(column: number, also: Edit[]) => void} */
  removeColumn(column, also) {
    const [{ heading }] = this.shown.columns.splice(column, 1);
    this.shown.rows = this.shown.rows.map((row) => ({ ...row, cells: row.cells.toSpliced(column, 1) }));
    this.#send(`Delete the column ${heading}`, true, also, (table) => {
      table.columns.splice(column, 1);
      if (table.kind !== "list") return [{ kind: "RemoveColumn", heading_line: table.headingLine, column: column + 1 }];
      return table.rows.flatMap(({ data, keys = [] }, row) => {
        if (typeof data === "string") return keys[column] === "name" ? [setValue([...table.path, "items", row], {})] : [];
        return data && keys[column] in data ? [remove([...table.path, "items", row, keys[column]])] : [];
      });
    });
  }

  /** A new row meets the `where` that chooses this deck's rows, as others in it do. */
  #blankRow() {
    const { columns, rows, where = {} } = this.shown;
    return columns.map(({ field }, column) => (field in where ? (rows[0]?.cells[column] ?? where[field]) : ""));
  }

  /** @type {(label: string, movesRows: boolean, also: Edit[], plan: (table: Table) => Change[], typed?: string) => void} */
  #send(label, movesRows, also, plan, typed = "") {
    this.pending += 1;
    this.onChange(false);
    const done = () => {
      this.pending -= 1;
      if (!this.pending) this.onChange(true);
    };
    const step = async () => {
      try {
        const { file, base } = this.sent;
        const saved = save(label, [{ file, base, changes: plan(this.sent) }, ...also]);
        if (!movesRows) return void saved.then(done);
        await saved;
        this.sent = withColumns((await this.reread()) ?? this.sent, this.sent.columns);
      } catch (error) {
        toast(`${label}: not saved. ${/** @type {Error} */ (error).message}`, { error: true, action: offerToCopy(typed) });
      }
      return done();
    };
    this.#queue = this.pending > 1 ? this.#queue.then(step) : step();
    expectSave(this.#queue);
  }
}

/**
 * A list has no columns of its own, only its rows' keys, so sorting or deleting rows would move them.
 * @type {(table: Table, wanted: Column[]) => Table}
 */
export function withColumns(table, wanted) {
  if (table.kind !== "list") return table;
  const from = wanted.map(({ heading }) => table.columns.findIndex((one) => fieldName(one.heading) === fieldName(heading)));
  from.push(...[...table.columns.keys()].filter((at) => !from.includes(at)));
  const columns = from.map((at, now) => table.columns[at] ?? wanted[now]);
  /** @param {Row} row */
  const inOrder = (row) => ({ ...row, cells: from.map((at) => row.cells[at] ?? ""), keys: from.map((at, now) => row.keys?.[at] ?? columns[now].heading) });
  return { ...table, columns, rows: table.rows.map(inOrder) };
}

/** @type {(table: Table) => Table} */
const copied = (table) => ({ ...table, columns: [...table.columns], rows: [...table.rows] });

/** @type {(table: Table, row: number) => Change} */
const removeRow = ({ kind, path, rows }, row) => (kind === "list" ? remove([...path, "items", row]) : { kind: "RemoveRow", line: rows[row].line });

/** @type {(cells: string[], texts: {column: number, text: string}[]) => string[]} */
function withTexts(cells, texts) {
  const changed = [...cells];
  for (const { column, text } of texts) changed[column] = text;
  return Array.from(changed, (text) => text ?? "");
}

/** Where that row is now, should the file have been changed elsewhere. @type {(table: Table, row: number, cells: string[]) => number} */
function found({ rows }, row, cells) {
  /** @param {string[]} texts */
  const key = (texts) => texts.filter(Boolean).map((text) => text.normalize().replace(/[\s"']/g, "")).sort().join("\n");
  const at = rows[row] && key(rows[row].cells) === key(cells) ? row : rows.findIndex((other) => key(other.cells) === key(cells));
  if (at < 0) throw new Error("Its row was changed elsewhere.");
  return at;
}

/** @type {(one: string | undefined, other: string | undefined, way: number) => number} */
function compare(one = "", other = "", way) {
  if (!one || !other) return Number(!one) - Number(!other);
  const [a, b] = [one, other].map((text) => Number(text.replace("−", "-").replace(",", ".")));
  return way * (Number.isNaN(a) || Number.isNaN(b) ? one.localeCompare(other, undefined, { numeric: true }) : a - b);
}

/** `[a, b]` is a list in a column that has lists. @type {(table: Table, column: number, text: string) => string | string[]} */
function typedValue({ rows }, column, text) {
  const hasLists = () => rows.some(({ data, keys }) => Array.isArray(data?.[keys?.[column] ?? ""]));
  if (!/^\[.*\]$/s.test(text) || !hasLists()) return text;
  return text.slice(1, -1).split(",").map((part) => part.trim().replace(/^(["'])(.*)\1$/s, "$2")).filter(Boolean);
}

/** In a list, a column with nothing in it is an empty key of the first row.
 * @type {(table: Table, headings: string[], filled: boolean) => Change[]} */
function addColumns(table, headings, filled) {
  const first = table.columns.length;
  table.columns.push(...headings.map((heading) => ({ heading, field: fieldName(heading), picker: "" })));
  if (table.kind === "csv") return headings.map((heading) => ({ kind: "AddColumn", heading_line: table.headingLine, heading }));
  return filled || !headings.length ? [] : setCells(table, 0, headings.map((_, offset) => ({ column: first + offset, text: "" })));
}

/** Also makes the change to `table`. @type {(table: Table, row: number, texts: {column: number, text: string}[]) => Change[]} */
function setCells(table, row, texts) {
  const { data, keys = [], line, cells } = table.rows[row];
  const entry = typeof data === "string" ? { name: data } : { ...data };
  table.rows[row] = { ...table.rows[row], cells: withTexts(cells, texts), data: entry };
  if (table.kind === "csv") return texts.map(({ column, text }) => ({ kind: "SetCell", line, column: column + 1, text }));
  const path = [...table.path, "items", row];
  const changes = texts.map(({ column, text }) => {
    const key = keys[column] ?? table.columns[column].heading;
    const keepsColumn = !text && !table.rows.some((other) => other.cells[column]);
    if (!text && !keepsColumn && key in entry && Object.keys(entry).length > 1) {
      delete entry[key];
      return remove([...path, key]);
    }
    entry[key] = text ? typedValue(table, column, text) : null;
    return setValue([...path, key], entry[key]);
  });
  if (data && typeof data !== "string") return changes;
  // An item that is a name alone stays so while it can.
  if (Object.keys(entry).join() === "name" && entry.name) table.rows[row].data = entry.name;
  return [setValue(path, table.rows[row].data)];
}

/** @type {(table: Table, at: number, rows: string[][], originals?: Row[]) => Change[]} */
function insertRows(table, at, rows, originals = []) {
  if (table.kind === "csv") {
    const above = at ? table.rows[at - 1].line : table.headingLine;
    return rows.map((cells) => ({ kind: "InsertRow", after_line: above, cells }));
  }
  return rows.map((cells, offset) => {
    const original = originals[offset];
    const pairs = cells.map((text, column) => {
      const key = table.columns[column]?.heading ?? "name";
      return [key, isLocked(original, column) ? original.data[original.keys?.[column] ?? key] : typedValue(table, column, text)];
    });
    return insertEntry([...table.path, "items"], at + offset, Object.fromEntries(pairs.filter(([, value]) => value)));
  });
}
