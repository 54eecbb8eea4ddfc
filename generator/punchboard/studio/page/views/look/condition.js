// Which pieces show a layer: a condition built from menus.

/** @import {Selection} from "./editing.js" */
/** @import {Part} from "./key_controls.js" */
/** @import {Clause, Column} from "./types.js" */
import { fill, find, make } from "../../core/dom.js";
import { button, iconButton, select } from "../../ui/controls.js";
import { act, editing, quotedName } from "./editing.js";

/** @param {string} name */
const columnOf = (name) => editing.columns.find(({ field }) => field === name);
/** @param {string} test */
const takesValue = (test) => !["is filled in", "is empty"].includes(test);
/** @param {Column} column */
const isKind = (column) => column.isGroup && !column.isNumber && column.values.length > 1 && column.values.length < (editing.deck?.items.length ?? 0);

/** The likeliest test of a column that the piece in view passes. @type {(column: Column) => Clause} */
function firstClause(column) {
  const value = editing.deck?.items.find(({ id }) => id === editing.face.item)?.fields.find(([name]) => name === column.field)?.[1];
  return { field: column.field, test: isKind(column) ? "is" : "is filled in", value: isKind(column) ? (value ?? column.values[0]) : "" };
}

/** A condition that no menu can say, such as a theme's, is put in words as far as it goes. @param {string} typed */
const inWords = (typed) =>
  typed.replace(/this\.side (=|!)= "(\w+)"/g, (_, sign, side) => `it is ${sign === "!" ? "not " : ""}the ${side}`).replace(/^(\w+)$/, (name) => (/^(has|is)_/.test(name) ? `it ${name}` : `it has ${name}`)).replace(/ != (""|'')/g, " is filled in").replace(/ == (""|'')/g, " is empty").replaceAll("_", " ");

/** @type {(on: Selection) => Part} */
export function conditionControl(on) {
  const element = make("div", { class: "look-condition" });
  /** @type {{clauses: Clause[], joiner: string}} */
  let when = { clauses: [], joiner: "" };

  /** @param {string} [focus] the label of the control that keeps the focus */
  function commit(focus = document.activeElement?.ariaLabel ?? "") {
    act(`Change which pieces show ${quotedName()}`, { action: "when", ...structuredClone(when) }, { on });
    show();
    (find(`[aria-label="${CSS.escape(focus)}"]`, element) ?? find("button", element))?.focus();
  }

  /** @type {(clause: Clause, n: number) => HTMLElement} */
  function row(clause, n) {
    /** @param {Partial<Clause>} parts */
    const change = (parts) => [Object.assign(clause, parts), commit()];
    const remove = iconButton("x", `Remove condition ${n + 1}`, () => [when.clauses.splice(n, 1), commit()]);
    const column = columnOf(clause.field);
    if (!column) return make("div", { class: "clause" }, make("p", { title: `In the layout's file: ${clause.value}` }, inWords(clause.value)), remove);
    const tests = editing.form.tests.filter((test) => test === clause.test || (column.isNumber ? test !== "contains" : !test.endsWith("than")));
    const choices = [...new Set([...column.values, clause.value])];
    const value = isKind(column) && ["is", "is not"].includes(clause.test)
      ? select(choices.map((one) => [one, one]), clause.value, (one) => change({ value: one }), `Value ${n + 1}`)
      : make("input", { value: clause.value, "aria-label": `Value ${n + 1}`, onchange: (event) => setTimeout(() => change({ value: event.target.value })) });
    return make(
      "div",
      { class: "clause" },
      select(editing.columns.map(({ field, heading }) => [field, heading]), clause.field, (name) => change(firstClause(columnOf(name) ?? column)), `Column ${n + 1}`),
      remove,
      make("div", {},
        select(tests.map((test) => [test, test]), clause.test, (test) => change({ test, value: takesValue(test) ? clause.value || (column.values[0] ?? "") : "" }), `Test ${n + 1}`),
        takesValue(clause.test) && value),
    );
  }

  function show() {
    const { clauses, joiner } = when;
    const unused = editing.columns.filter(({ field }) => !clauses.some((clause) => clause.field === field));
    const add = () => commit(`Column ${clauses.push(firstClause(unused.find(isKind) ?? unused[0] ?? editing.columns[0]))}`);
    /** @type {[string, string][]} */
    const joiners = [["and", "Only if all of these hold"], ["or", "Only if any of these holds"]];
    const lead = clauses.length > 1
      ? select(joiners, joiner, (word) => [(when.joiner = word), commit()], "How the conditions are joined")
      : make("p", { class: "hint" }, clauses.length ? "Only where" : "Every piece");
    const more = editing.columns.length > 0 && button(clauses.length ? "Add a condition" : "Only on some…", add, { icon: "plus" });
    fill(element, lead, ...clauses.map(row), more);
  }

  return {
    element,
    update(layer) {
      if (JSON.stringify(layer.when) === JSON.stringify(when)) return;
      when = structuredClone(layer.when);
      show();
    },
  };
}
