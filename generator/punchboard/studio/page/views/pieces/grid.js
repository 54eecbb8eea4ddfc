// A grid that is used as a spreadsheet's is. Only the rows in sight are in the page.
// The focus stays in one text area over the active cell, which is clear until something is typed.
// So copying, pasting and input methods are the browser's own.

/** @import {Problem} from "../../core/types.js" */
/** @import {CellText, Column, Table} from "./table.js" */
import { fill, keepChildren, make, setStyle } from "../../core/dom.js";
import { icon, iconButton } from "../../ui/controls.js";
import { blockText, readBlock } from "./clipboard.js";
import { isEditable, isLocked } from "./table.js";

const ROW = 34;
const NUMBERS = 46;
const SPARE_ROWS = 6;

/** @typedef {{row: number, column: number}} Cell */
/**
 * @typedef {object} Actions
 * @property {(label: string, cells: CellText[]) => void} set
 * @property {(block: string[][]) => void} paste
 * @property {() => void} moved the active cell has changed
 * @property {(cell: CellText | null) => void} typing null once it has ended
 * @property {(anchor: Element) => void} pick
 * @property {(anchor: Element | {x: number, y: number}) => void} rowMenu
 * @property {(anchor: Element, column: number) => void} columnMenu
 * @property {(anchor: Element) => void} addColumn
 * @property {(event: KeyboardEvent) => boolean} shortcut true if it was one
 * @property {() => void} refused something was typed where it cannot be
 * @property {(column: Column, text: string) => Node | false} sample shown before a cell's text
 * @property {(column: Column) => boolean} isLeftOff it is not printed
 * @property {(row: number, column: number) => Problem | undefined} problem a column of -1 is the row's
 */

export class Grid {
  /** @type {Cell} */ active = { row: 0, column: 0 };
  /** The selection's other corner. @type {Cell} */ corner = { row: 0, column: 0 };
  /** While "typing", the arrow keys leave the cell; while "editing", they move in its text. */
  mode = "";
  /** @type {Table | undefined} */ table;
  /** @type {number[]} */ #widths = [];
  /** @type {Map<string, number>} */ #keptWidths = new Map();
  /** Enter goes back to the column in which a run of Tabs began. @type {number | null} */ #tabbedFrom = null;
  #tabLeaves = false;
  /** The active cell's text as it was left, in two parts round the caret. @type {string[] | null} */ #aroundCaret = null;
  #head = make("div", { class: "grid-head", role: "row", "aria-rowindex": 1 });
  #rows = make("div", { role: "rowgroup" });
  #input = make("textarea", { class: "grid-input", "aria-label": "Cell", dir: "auto", spellcheck: "false", rows: 1 });
  #picker = iconButton("chevron-down", "Choose", () => this.actions.pick(this.#input));
  #body = make("div", { class: "grid-body" }, this.#rows, this.#input, this.#picker);
  element = make("div", { class: "grid", role: "grid", "aria-label": "Rows", "aria-multiselectable": true }, this.#head, this.#body);

  /** @param {Actions} actions */
  constructor(actions) {
    this.actions = actions;
    const input = this.#input;
    this.#picker.tabIndex = -1;
    this.element.addEventListener("scroll", () => this.draw());
    new ResizeObserver(() => this.draw()).observe(this.element);
    this.#rows.addEventListener("mousedown", (event) => this.#press(event));
    this.#rows.addEventListener("contextmenu", (event) => {
      event.preventDefault();
      actions.rowMenu({ x: event.clientX, y: event.clientY });
    });
    input.addEventListener("keydown", (event) => this.#key(event) && event.preventDefault());
    input.addEventListener("input", () => this.#typed());
    // When a dialog gives the focus back, the browser leaves it without a caret, and typing is lost.
    input.addEventListener("focus", () => this.mode || input.select());
    input.addEventListener("blur", () => this.commit());
    input.addEventListener("copy", (event) => this.#copy(event));
    input.addEventListener("cut", (event) => this.#copy(event) && this.#fill("Cut", () => ""));
    input.addEventListener("paste", (event) => {
      if (this.mode) return;
      event.preventDefault();
      const text = event.clipboardData?.getData("text/plain");
      if (text) actions.paste(readBlock(text));
    });
    // Before the page's own listener, which asks if anything is unsaved.
    addEventListener("beforeunload", () => this.commit(), true);
  }

  /** The last row is the blank one in which a new piece is typed. */
  get height() {
    return this.table ? this.table.rows.length + Number(isEditable(this.table)) : 0;
  }

  get selection() {
    const [{ active, corner }, { min, max }] = [this, Math];
    return { top: min(active.row, corner.row), bottom: max(active.row, corner.row), left: min(active.column, corner.column), right: max(active.column, corner.column) };
  }

  /** The numbers of the selected rows, without the blank one. */
  get selectedRows() {
    const { top, bottom } = this.selection;
    return range(top, Math.min(bottom, (this.table?.rows.length ?? 0) - 1));
  }

  /** @param {Table} table */
  show(table) {
    this.table = table;
    this.#widths = table.columns.map((column, at) => {
      const key = `${table.path}/${column.heading}`;
      if (!this.#keptWidths.has(key)) this.#keptWidths.set(key, fittingWidth(table, at));
      return this.#keptWidths.get(key) ?? 0;
    });
    [this.active, this.corner] = [this.#within(this.active), this.#within(this.corner)];
    this.element.ariaRowCount = String(this.height + 1);
    this.element.ariaReadOnly = String(!isEditable(table));
    const add = isEditable(table) && iconButton("plus", "Add a column", () => this.actions.addColumn(this.#head.lastElementChild ?? this.#head));
    keepChildren(
      this.#head,
      [null, ...table.columns.keys(), ...(add ? [-1] : [])],
      (at) => `${at} ${at !== null && table.columns[at]?.heading}`,
      (at) => (at === null ? make("span", { class: "number", role: "columnheader", "aria-label": "Row" }) : at < 0 && add ? add : this.#heading(table.columns[at], at)),
    );
    this.draw();
  }

  /** @type {(cell: Cell, corner?: Cell) => void} */
  select(cell, corner = cell) {
    this.commit();
    this.#aroundCaret = null;
    [this.active, this.corner] = [this.#within(cell), this.#within(corner)];
    this.draw();
    this.actions.moved();
  }

  /** Selects a cell and scrolls to it. @type {(cell: Cell, corner?: Cell) => void} */
  goTo(cell, corner = cell) {
    this.select(cell, corner);
    const { row, column } = this.corner;
    const [view, left] = [this.element, this.#left(column)];
    view.scrollTop = Math.min(row * ROW, Math.max(view.scrollTop, (row + 2) * ROW - view.clientHeight));
    view.scrollLeft = Math.min(left - NUMBERS, Math.max(view.scrollLeft, left + (this.#widths[column] ?? 0) - view.clientWidth));
    this.draw();
  }

  focus() {
    this.#input.focus({ preventScroll: true });
  }

  /** Opens the active cell, with its text selected if it is to be replaced. */
  edit(replace = false) {
    if (!this.#mayType()) return;
    this.mode = replace ? "typing" : "editing";
    this.#input.value = this.#text(this.active);
    this.#input.setAttribute("data-typing", "");
    this.focus();
    if (replace) this.#input.select();
    this.draw();
  }

  /** Opens the active cell with this word where the caret was, or else at the end. @param {string} word */
  insert(word) {
    const text = this.#text(this.active);
    const [before, after] = this.#aroundCaret?.join("").trim() === text ? this.#aroundCaret : [text && `${text} `, ""];
    this.edit();
    if (!this.mode) return;
    const start = before + (/\p{L}$/u.test(before) ? " " : "") + word;
    this.#input.value = start + (/^[\p{L}\p{N}]/u.test(after) ? " " : "") + after;
    this.#input.selectionEnd = start.length;
    this.#typed();
  }

  commit() {
    if (!this.mode) return;
    const { column } = this.active;
    const text = this.#input.value;
    this.#aroundCaret = [text.slice(0, this.#input.selectionEnd), text.slice(this.#input.selectionEnd)];
    this.mode = "";
    this.actions.set(`Change ${this.table?.columns[column]?.heading}`, [{ ...this.active, text }]);
    this.#close();
  }

  draw() {
    const { table, element, active } = this;
    if (!table) return;
    setStyle(element, { "--columns": [NUMBERS, ...this.#widths, 40].map((width) => `${width}px`).join(" ") });
    setStyle(this.#body, { height: `${(this.height + 3) * ROW}px` });
    for (const [at, column] of table.columns.entries()) {
      const [heading, isOff] = [/** @type {HTMLElement} */ (this.#head.children[at + 1]), this.actions.isLeftOff(column)];
      heading.classList.toggle("off", isOff);
      heading.title = isOff ? `${column.heading} is not printed` : column.heading;
    }
    const first = Math.max(0, Math.floor(element.scrollTop / ROW) - SPARE_ROWS);
    const last = Math.min(this.height - 1, first + Math.ceil(element.clientHeight / ROW) + 2 * SPARE_ROWS);
    keepChildren(this.#rows, range(first, last), (row) => row, (row) => this.#row(row), (child, row) => this.#update(child, row, table));
    const [left, width] = [this.#left(active.column), this.#widths[active.column] ?? 0];
    this.#input.classList.toggle("open", Boolean(this.mode));
    this.#input.ariaLabel = `${table.columns[active.column]?.heading}, row ${active.row + 1}${this.mode ? "" : `: ${this.#text(active)}`}`;
    setStyle(this.#input, { top: `${active.row * ROW}px`, left: `${left}px`, width: `${width}px`, height: `${ROW}px` });
    if (this.mode) setStyle(this.#input, { height: `${Math.max(ROW, this.#input.scrollHeight)}px` });
    this.#picker.hidden = Boolean(this.mode) || !isEditable(table) || !table.columns[active.column]?.picker;
    setStyle(this.#picker, { top: `${active.row * ROW + 4}px`, left: `${left + width - 30}px` });
  }

  /** @type {(column: Column, at: number) => HTMLElement} */
  #heading({ heading }, at) {
    const onclick = () => this.actions.columnMenu(cell, at);
    const handle = make("span", { class: "resize", onpointerdown: (event) => this.#resize(event, at) });
    /** @type {HTMLElement} */
    const cell = make("span", { role: "columnheader" }, make("button", { onclick, tabindex: -1 }, make("bdi", {}, heading), icon("chevron-down"), icon("eye-off")), handle);
    return cell;
  }

  /** @type {(event: PointerEvent, at: number) => void} */
  #resize(event, at) {
    const [handle, start] = [/** @type {HTMLElement} */ (event.target), this.#widths[at] - event.clientX];
    handle.setPointerCapture(event.pointerId);
    handle.onpointerup = () => (handle.onpointermove = null);
    handle.onpointermove = ({ clientX }) => {
      this.#widths[at] = Math.max(56, start + clientX);
      this.#keptWidths.set(`${this.table?.path}/${this.table?.columns[at].heading}`, this.#widths[at]);
      this.draw();
    };
  }

  /** @param {number} row */
  #row(row) {
    return setStyle(make("div", { class: "grid-row", role: "row", "aria-rowindex": row + 2 }), { top: `${row * ROW}px` });
  }

  /** @type {(element: HTMLElement, row: number, table: Table) => void} */
  #update(element, row, table) {
    const { top, bottom, left, right } = this.selection;
    const isNew = row === table.rows.length;
    element.classList.toggle("current", row >= top && row <= bottom);
    const create = (/** @type {number} */ at) => make("span", at < 0 ? { class: "number", role: "rowheader" } : { role: "gridcell" });
    keepChildren(element, [-1, ...table.columns.keys()], (at) => at, create, (cell, at) => {
      const column = table.columns[at];
      const text = column ? this.#text({ row, column: at }) : isNew ? "+" : String(row + 1);
      const usual = text || !column ? "" : isNew ? (at ? "" : "New…") : (table.shared[column.field] ?? (column.field === "copies" ? "1" : ""));
      const problem = this.actions.problem(row, at);
      if (column) cell.ariaSelected = String(row >= top && row <= bottom && at >= left && at <= right);
      cell.dataset.severity = problem?.severity ?? "";
      cell.title = problem ? `${problem.message} ${problem.hint}` : text.length > 40 ? text : "";
      const shown = JSON.stringify([text, usual, column?.picker]);
      if (cell.shown === shown) return;
      cell.shown = shown;
      fill(cell, column && text && this.actions.sample(column, text), make("bdi", { class: usual && "usual" }, (text || usual).replaceAll("\n", " ↵ ")));
    });
  }

  /** @param {Cell} cell */
  #text({ row, column }) {
    return this.table?.rows[row]?.cells[column] ?? "";
  }

  /** @param {number} column */
  #left(column) {
    return this.#widths.slice(0, column).reduce((sum, width) => sum + width, NUMBERS);
  }

  /** @param {Cell} cell */
  #within({ row, column }) {
    return { row: Math.max(0, Math.min(row, this.height - 1)), column: Math.max(0, Math.min(column, this.#widths.length - 1)) };
  }

  /** @param {MouseEvent} event */
  #press(event) {
    /** @param {MouseEvent} at */
    const cellAt = ({ clientX, clientY }) => {
      const { left, top } = this.#body.getBoundingClientRect();
      return { row: Math.floor((clientY - top) / ROW), column: this.#widths.findLastIndex((_, at) => this.#left(at) <= clientX - left) };
    };
    event.preventDefault();
    const cell = cellAt(event);
    const wholeRow = Boolean(/** @type {Element} */ (event.target).closest(".number"));
    const { top, bottom } = this.selection;
    this.#tabbedFrom = null;
    this.focus();
    if (event.button === 2 && cell.row >= top && cell.row <= bottom) return;
    const start = event.shiftKey ? this.active : cell;
    /** @param {Cell} end */
    const reach = (end) => this.select(wholeRow ? { ...start, column: 0 } : start, wholeRow ? { ...end, column: Infinity } : end);
    reach(cell);
    if (event.detail === 2 && !wholeRow) return this.edit();
    const dragging = new AbortController();
    addEventListener("mousemove", (moved) => (moved.buttons ? reach(cellAt(moved)) : dragging.abort()), { signal: dragging.signal });
    addEventListener("mouseup", () => dragging.abort(), { signal: dragging.signal });
  }

  #mayType() {
    const may = this.table && isEditable(this.table) && !isLocked(this.table.rows[this.active.row], this.active.column);
    if (!may) this.actions.refused();
    return may;
  }

  #typed() {
    if (!this.mode && !this.#mayType()) return this.#close();
    this.mode ||= "typing";
    this.corner = this.active;
    this.draw();
    this.actions.typing({ ...this.active, text: this.#input.value });
  }

  #close() {
    this.mode = "";
    this.#input.value = "";
    this.#input.removeAttribute("data-typing");
    this.draw();
    this.actions.typing(null);
  }

  /** @param {ClipboardEvent} event */
  #copy(event) {
    if (this.mode) return false;
    const { left, right } = this.selection;
    event.clipboardData?.setData("text/plain", blockText(this.selectedRows.map((row) => range(left, right).map((column) => this.#text({ row, column })))));
    event.preventDefault();
    return true;
  }

  /** @type {(label: string, textOf: (column: number) => string) => void} */
  #fill(label, textOf) {
    const { left, right } = this.selection;
    if (!this.table || !isEditable(this.table)) this.actions.refused();
    else this.actions.set(label, this.selectedRows.flatMap((row) => range(left, right).map((column) => ({ row, column, text: textOf(column) }))));
  }

  /** True if the key was used. @param {KeyboardEvent} event */
  #key(event) {
    const { key, shiftKey: shift, altKey: alt } = event;
    const command = event.ctrlKey || event.metaKey;
    const { active, mode } = this;
    if (event.isComposing || ["Shift", "Control", "Alt", "Meta"].includes(key)) return false;
    const tabLeaves = this.#tabLeaves;
    this.#tabLeaves = key === "Escape" && !mode;
    if (key === "Tab") return !tabLeaves && this.#tab(shift ? -1 : 1);
    if (key === "Enter" && mode && (alt || shift)) {
      this.#input.setRangeText("\n", this.#input.selectionStart, this.#input.selectionEnd, "end");
      this.#typed();
    } else if (!mode && this.actions.shortcut(event)) {
      return true;
    } else if (key === "Enter") {
      this.commit();
      this.goTo({ row: active.row + (shift ? -1 : 1), column: this.#tabbedFrom ?? active.column });
      this.#tabbedFrom = null;
    } else if (alt && key === "ArrowDown") {
      this.actions.pick(this.#input);
    } else if (mode) {
      if (key !== "Escape") return mode === "typing" && key.startsWith("Arrow") && !shift && this.#move(event);
      this.#close();
    } else if (key === "F2") {
      this.edit();
    } else if (key === "Backspace" && active.row === this.corner.row && active.column === this.corner.column) {
      this.#typed();
    } else if (key === "Delete" || key === "Backspace") {
      this.#fill("Clear", () => "");
    } else if (command && key === "d") {
      const { top, bottom } = this.selection;
      this.#fill("Fill down", (column) => this.#text({ row: top === bottom ? Math.max(0, top - 1) : top, column }));
    } else if (command && key === "a") {
      this.select({ row: 0, column: 0 }, { row: (this.table?.rows.length ?? 1) - 1, column: Infinity });
    } else if (shift && key === " ") {
      this.select({ ...active, column: 0 }, { ...this.corner, column: Infinity });
    } else if (alt && key === "ArrowUp") {
      this.actions.columnMenu(this.#head.children[active.column + 1], active.column);
    } else if (key === "ContextMenu" || (shift && key === "F10")) {
      this.actions.rowMenu(this.#input);
    } else {
      return this.#move(event);
    }
    return true;
  }

  /** @param {number} step */
  #tab(step) {
    const width = this.#widths.length;
    const from = this.active;
    this.commit();
    const next = from.row * width + from.column + step;
    if (next < 0 || next >= this.height * width) return false;
    this.#tabbedFrom ??= from.column;
    this.goTo({ row: Math.floor(next / width), column: next % width });
    return true;
  }

  /** @param {KeyboardEvent} event */
  #move({ key, shiftKey, ctrlKey, metaKey }) {
    const { row, column } = shiftKey ? this.corner : this.active;
    const far = ctrlKey || metaKey;
    const [last, page] = [(this.table?.rows.length ?? 1) - 1, Math.floor(this.element.clientHeight / ROW) - 2];
    /** @type {Record<string, Cell>} */
    const ends = {
      ArrowUp: { row: far ? 0 : row - 1, column },
      ArrowDown: { row: far ? last : row + 1, column },
      ArrowLeft: { row, column: far ? 0 : column - 1 },
      ArrowRight: { row, column: far ? Infinity : column + 1 },
      PageUp: { row: row - page, column },
      PageDown: { row: row + page, column },
      Home: { row: far ? 0 : row, column: 0 },
      End: { row: far ? last : row, column: Infinity },
    };
    if (!ends[key]) return false;
    this.#tabbedFrom = null;
    this.goTo(shiftKey ? this.active : ends[key], ends[key]);
    return true;
  }
}

/** @type {(first: number, last: number) => number[]} */
export const range = (first, last) => Array.from({ length: Math.max(0, last - first + 1) }, (_, step) => first + step);

/** @type {(table: Table, at: number) => number} */
function fittingWidth({ columns, rows }, at) {
  const { heading, field, picker } = columns[at];
  const longest = Math.max(0, ...rows.slice(0, 300).map(({ cells }) => cells[at]?.length ?? 0));
  const least = picker ? 124 : ["text", "flavour"].includes(field) ? 220 : field === "name" ? 140 : 64;
  return Math.round(Math.min(300, Math.max(least, 7.4 * heading.length + 36, 7.2 * longest + (picker ? 56 : 24))));
}
