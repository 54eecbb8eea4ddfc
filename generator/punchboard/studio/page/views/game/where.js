// Choosing pieces by their fields: a choice in words, and the form that edits one. See model/where.py.

import { latestOnly, post } from "../../core/api.js";
import { fill, make, setText } from "../../core/dom.js";
import { button, iconButton, select, textInput } from "../../ui/controls.js";
import { fieldName, isMap, listOf } from "./manifest.js";

/** @typedef {{name: string, numeric: boolean, full: boolean, values: string[]}} Field */
/** What is chosen among. @typedef {{fields: Field[], components: string[], spaces?: boolean}} Among */
/** `typed` is kept for as long as the term is not touched. @typedef {{test: string, value: string, end: string, typed?: string | null}} Term */
/** @typedef {{field: string, terms: Term[], wasList?: boolean}} Condition */
/** @typedef {{conditions: Condition[], anyOf: Choice[], anyOfKey?: string}} Choice */

/** Each test's words, and how it is typed. @type {Record<string, [string, (term: Term) => string]>} */
const TESTS = {
  is: ["is", ({ value }) => value],
  not: ["is not", ({ value }) => `not ${value}`],
  least: ["is at least", ({ value }) => `at least ${value}`],
  most: ["is at most", ({ value }) => `at most ${value}`],
  between: ["is from", ({ value, end }) => `${value} to ${end}`],
  outside: ["is not from", ({ value, end }) => `not ${value} to ${end}`],
  blank: ["is blank", () => ""],
};
const FOR_WORDS = ["is", "not", "blank"];
const NUMBER = "([-+]?[0-9.]+)";
/** @type {[string, RegExp][]} */
const FORMS = [
  ["least", new RegExp(`^at[\\s_]+least\\s+${NUMBER}$`, "i")],
  ["most", new RegExp(`^at[\\s_]+most\\s+${NUMBER}$`, "i")],
  ["between", new RegExp(`^${NUMBER}\\s+to\\s+${NUMBER}$`, "i")],
  ["outside", new RegExp(`^not\\s+${NUMBER}\\s+to\\s+${NUMBER}$`, "i")],
  ["not", /^not\s+(.+)$/is],
];

/** @param {Term} term */
const excludes = ({ test }) => test === "not" || test === "outside";
/** @param {Term} term */
const hasEnd = ({ test }) => test === "between" || test === "outside";
/** @type {(fields: Field[], name: string) => Field | undefined} */
const fieldIn = (fields, name) => fields.find((one) => one.name === fieldName(name));

/** Null if it is no choice that the form can hold. @type {(where: unknown, fields: Field[]) => Choice | null} */
export function readChoice(where, fields) {
  if (!isMap(where)) return null;
  /** @type {Choice} */
  const choice = { conditions: [], anyOf: [] };
  for (const [key, value] of Object.entries(where)) {
    const entries = value === null ? [null] : listOf(value);
    if (fieldName(key) === "any_of" && !fieldIn(fields, key)) {
      const options = entries.map((option) => readChoice(option, fields));
      if (!Array.isArray(value) || !options.length || options.includes(null)) return null;
      Object.assign(choice, { anyOf: options, anyOfKey: key });
    } else if (entries.length && entries.every((entry) => entry === null || typeof entry === "string")) {
      const terms = entries.map((typed) => readTerm(typed, fieldIn(fields, key)));
      choice.conditions.push({ field: key, terms, wasList: Array.isArray(value) });
    } else {
      return null;
    }
  }
  return choice;
}

/** A value that some piece really has is meant as itself. @type {(typed: string | null, field?: Field) => Term} */
function readTerm(typed, field) {
  if (!typed) return { test: "blank", value: "", end: "", typed };
  const isValue = field?.values.some((value) => value.toLowerCase() === typed.toLowerCase());
  for (const [test, form] of isValue ? [] : FORMS) {
    const [found, value, end = ""] = typed.match(form) ?? [];
    if (found) return { test, value, end, typed };
  }
  return { test: "is", value: typed, end: "", typed };
}

/** @type {(choice: Choice) => Record<string, unknown>} */
export function writeChoice({ conditions, anyOf, anyOfKey = "any_of" }) {
  const pairs = conditions.map(({ field, terms, wasList }) => {
    const typed = terms.map((term) => (term.typed === undefined ? TESTS[term.test][1](term) : term.typed));
    return [field, typed.length > 1 || wasList ? typed : typed[0]];
  });
  const options = anyOf.map(writeChoice).filter((option) => Object.keys(option).length);
  return Object.fromEntries(options.length ? [...pairs, [anyOfKey, options]] : pairs);
}

/** As in "cost is 1 or 2 and colour is not red". @type {(choice: Choice) => string} */
export function choiceWords({ conditions, anyOf }) {
  /** @param {Term} term */
  const said = (term) => [TESTS[term.test][0].slice(3), term.test !== "blank" && term.value, hasEnd(term) && `to ${term.end}`].filter(Boolean).join(" ");
  const parts = conditions.map(({ field, terms }) => {
    const wanted = terms.filter((term) => !excludes(term)).map(said).join(" or ");
    return `${field.replaceAll("_", " ")} is ${[wanted, ...terms.filter(excludes).map(said)].filter(Boolean).join(" and ")}`;
  });
  if (anyOf.length) parts.push(`${anyOf.length > 1 ? "either " : ""}${anyOf.map(choiceWords).join(", or ")}`);
  return parts.join(" and ") || "anything";
}

/** @type {(field?: Field) => Term} */
const firstTerm = (field) => ({ test: "is", value: field?.values[0] ?? "", end: "" });

/** A condition on the likeliest field that the choice does not use yet. @type {(choice: Choice, fields: Field[]) => Condition | null} */
export function nextCondition({ conditions }, fields) {
  const unused = fields.filter(({ name }) => !conditions.some(({ field }) => fieldName(field) === name));
  const field = unused.find(({ name, values }) => name !== "name" && values.length > 1) ?? unused[0];
  return field ? { field: field.name, terms: [firstTerm(field)] } : null;
}

/** Edits the choice in place, and counts what it matches. @type {(choice: Choice, among: Among, options?: {alternatives?: boolean}) => HTMLElement} */
export function choiceForm(choice, among, { alternatives = true } = {}) {
  const { fields } = among;
  const [rows, matching, latest] = [make("div"), make("p", { class: "notice", role: "status" }, "Counting…"), latestOnly()];

  async function count() {
    const { matches, total } = await post("/game-view/matching", { where: writeChoice(choice), components: among.components, spaces: among.spaces }, latest());
    setText(matching, `${matches} of the ${total} ${among.spaces ? "spaces" : "pieces"} ${matches === 1 ? "matches" : "match"}.`);
  }

  /** Makes a change that adds or takes away controls, and keeps the focus in its place. @param {() => unknown} act */
  function redraw(act) {
    const controls = () => /** @type {HTMLElement[]} */ ([...rows.querySelectorAll("select, input, button")]);
    const at = controls().indexOf(/** @type {HTMLElement} */ (document.activeElement));
    act();
    fill(rows, group(choice, alternatives));
    if (at >= 0) (controls()[at] ?? controls().at(-1))?.focus();
    count();
  }

  /** @type {(term: Term, edit: Partial<Term>) => void} */
  function touch(term, edit) {
    Object.assign(term, edit, { typed: undefined });
    count();
  }

  /** @type {(term: Term, field?: Field) => (HTMLElement | string)[]} */
  function valueControls(term, field) {
    /** @type {(key: "value" | "end", label: string) => HTMLElement} */
    const box = (key, label) => {
      const input = textInput(term[key], (text) => touch(term, { [key]: text.trim() }), { label, type: FOR_WORDS.includes(term.test) ? "text" : "number" });
      return Object.assign(input, { required: true, step: "any" });
    };
    if (term.test === "blank") return [];
    if (hasEnd(term)) return [box("value", "From"), "to", box("end", "To")];
    const known = field?.values.find((value) => value.toLowerCase() === term.value.toLowerCase());
    if (!FOR_WORDS.includes(term.test) || !field || !known) return [box("value", "Value")];
    const choices = field.values.map((value) => /** @type {[string, string]} */ ([value, value]));
    return [select([...choices, ["", "Something else…"]], known, (value) => (value ? touch(term, { value }) : redraw(() => touch(term, { value }))), "Value")];
  }

  /** @type {(holder: Choice, condition: Condition) => HTMLElement[]} */
  function conditionRows(holder, condition) {
    const field = fieldIn(fields, condition.field);
    const free = fields.filter((one) => one === field || !holder.conditions.some((other) => fieldName(other.field) === one.name));
    const names = free.map(({ name }) => /** @type {[string, string]} */ ([name, name.replaceAll("_", " ")]));
    /** @param {string} name */
    const turnTo = (name) => redraw(() => Object.assign(condition, { field: name, terms: [firstTerm(fieldIn(fields, name))], wasList: false }));
    return condition.terms.map((term, index) => {
      const tests = Object.keys(TESTS).filter((test) => test === term.test || FOR_WORDS.includes(test) || field?.values.some((value) => Number.isFinite(Number(value))));
      /** @param {string} test */
      const retest = (test) => redraw(() => touch(term, { test, value: term.value || (field?.values[0] ?? ""), end: term.end || (field?.values.at(-1) ?? "") }));
      const drop = () => (condition.terms.length > 1 ? condition.terms.splice(index, 1) : holder.conditions.splice(holder.conditions.indexOf(condition), 1));
      const another = () => condition.terms.push({ test: excludes(term) ? "not" : "is", value: field?.values.find((value) => !condition.terms.some((one) => one.value === value)) ?? "", end: "" });
      return make(
        "div",
        { class: "condition" },
        index
          ? make("span", { class: "joins" }, excludes(term) || condition.terms.slice(0, index).every(excludes) ? "and" : "or")
          : select(field ? names : [[condition.field, condition.field], ...names], field?.name ?? condition.field, turnTo, "Field"),
        select(tests.map((test) => [test, TESTS[test][0]]), term.test, retest, "Test"),
        make("div", { class: "values" }, ...valueControls(term, field)),
        iconButton("plus", `Another value of ${condition.field}`, () => redraw(another)),
        iconButton("x", "Remove this condition", () => redraw(drop)),
      );
    });
  }

  /** @type {(holder: Choice, mayBranch: boolean) => HTMLElement} */
  function group(holder, mayBranch) {
    const next = nextCondition(holder, fields);
    /** @returns {Choice} */
    const option = () => {
      const used = [holder, ...holder.anyOf].flatMap(({ conditions }) => conditions);
      const condition = nextCondition({ conditions: used, anyOf: [] }, fields) ?? nextCondition({ conditions: [], anyOf: [] }, fields);
      return { conditions: condition ? [condition] : [], anyOf: [] };
    };
    const options = holder.anyOf.flatMap((one, index) => [
      make("h3", {}, index ? "or" : holder.conditions.length ? "and either" : "either"),
      make("div", { class: "option" }, group(one, one.anyOf.length > 0), iconButton("trash-2", "Remove this alternative", () => redraw(() => holder.anyOf.splice(index, 1)))),
    ]);
    const branch = () => redraw(() => holder.anyOf.push(option()) < 2 && holder.anyOf.push(option()));
    return make(
      "div",
      { class: "conditions" },
      ...holder.conditions.flatMap((condition) => conditionRows(holder, condition)),
      ...options,
      make(
        "div",
        { class: "row" },
        next && button("Add a condition", () => redraw(() => holder.conditions.push(next)), { icon: "plus", kind: "quiet" }),
        mayBranch && fields.length > 0 && button(holder.anyOf.length ? "Add an alternative" : "Either this or that", branch, { icon: "split", kind: "quiet" }),
      ),
    );
  }

  redraw(() => {});
  return make("div", { class: "stack game-choice" }, rows, matching);
}
