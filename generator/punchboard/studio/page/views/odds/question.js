// The form in which a question of odds is put together, and the question that it stands for.

import { fill, make } from "../../core/dom.js";
import { button, iconButton, select, textInput } from "../../ui/controls.js";

/** @typedef {{name: string, numeric: boolean, values: string[]}} Field */
/** @typedef {{name: string, own: boolean, size: number | null, fields: Field[]}} Zone */
/** @typedef {{relation: string, amount: string, sum: string, filters: [string, string][]}} Condition */

/** @type {[string, string][]} */
const RELATIONS = [["at_least", "at least"], ["at_most", "at most"], ["exactly", "exactly"]];

/** @type {(name: string) => string} */
const spoken = (name) => name.replaceAll("_", " ");

/** A field that sorts the pieces into a few kinds makes the best first question.
 * @type {(zone: Zone, taken?: string[]) => [string, string][]} */
function firstFilter({ fields }, taken = []) {
  const free = fields.filter(({ name, values }) => values.length && !taken.includes(name));
  const kinds = free.filter(({ values }) => values.length > 1);
  const chosen = kinds.find(({ name, values }) => name !== "name" && values.length <= 8) ?? kinds[0] ?? free[0];
  return chosen ? [[chosen.name, chosen.values[0]]] : [];
}

/** @type {(zone: Zone) => Condition} */
export const newCondition = (zone) => ({ relation: "at_least", amount: "1", sum: "", filters: firstFilter(zone) });

/** @type {(condition: Condition, zone: Zone) => boolean} */
export const suits = ({ sum, filters }, { fields }) =>
  [sum, ...filters.map(([name]) => name)].every((used) => !used || fields.some(({ name }) => name === used));

/** With the keys of a check. Null until its number is one.
 * @type {(condition: Condition) => Record<string, unknown> | null} */
export function hopeOf({ relation, amount, sum, filters }) {
  const typed = amount.trim().replace(",", ".");
  if (!(sum ? /^-?\d{1,9}(\.\d{1,9})?$/ : /^\d{1,9}$/).test(typed)) return null;
  /** @type {Map<string, string[]>} */
  const values = new Map();
  for (const [name, value] of filters) if (value.trim()) values.set(name, [...(values.get(name) ?? []), value.trim()]);
  const where = Object.fromEntries([...values].map(([name, all]) => [name, all.length > 1 ? all : all[0]]));
  const bounds = relation === "exactly" ? ["at_least", "at_most"] : [relation];
  return { ...(sum && { sum }), ...((values.size || !sum) && { where }), ...Object.fromEntries(bounds.map((key) => [key, typed])) };
}

/**
 * The controls change `condition` in place.
 * @param {Condition} condition
 * @param {Zone} zone
 * @param {() => void} changed
 * @param {(() => void) | null} remove
 */
export function conditionCard(condition, zone, changed, remove) {
  /** @type {(key: "relation" | "amount" | "sum") => (value: string) => void} */
  const setter = (key) => (value) => {
    condition[key] = value;
    changed();
  };
  const filters = make("div", { class: "filters" });
  const refill = () => {
    fill(filters, ...condition.filters.map(filterRow), zone.fields.length > 0 && button("Only those with…", addFilter, { icon: "plus", kind: "quiet" }));
  };

  function addFilter() {
    const [fresh] = [...firstFilter(zone, condition.filters.map(([name]) => name)), ...firstFilter(zone)];
    condition.filters.push(fresh ?? [zone.fields[0].name, ""]);
    refill();
    changed();
  }

  /** @type {(filter: [string, string], index: number) => HTMLElement} */
  function filterRow(filter, index) {
    const known = make("datalist", { id: `values-${crypto.randomUUID()}` });
    const valuesOf = () => zone.fields.find(({ name }) => name === filter[0])?.values ?? [];
    const offer = () => fill(known, ...valuesOf().map((value) => make("option", { value })));
    const value = textInput(filter[1], (text) => ((filter[1] = text), changed()), { label: "Value", placeholder: "any" });
    value.setAttribute("list", known.id);
    offer();
    const chooseField = (/** @type {string} */ name) => {
      filter[0] = name;
      filter[1] = value.value = valuesOf()[0] ?? "";
      offer();
      changed();
    };
    const drop = () => (condition.filters.splice(index, 1), refill(), changed());
    const names = select(zone.fields.map(({ name }) => [name, spoken(name)]), filter[0], chooseField, "Field");
    return make("div", { class: "filter" }, make("span", {}, "with"), names, value, known, iconButton("x", "Take this choice away", drop));
  }

  /** @type {[string, string][]} */
  const sums = zone.fields.filter(({ numeric }) => numeric).map(({ name }) => [name, `${spoken(name)} in all`]);
  const chooseSum = (/** @type {string} */ name) => {
    // A sum is nearly always meant of every piece drawn.
    if (name && !condition.sum) condition.filters = [];
    if (!name && !condition.filters.length) condition.filters = firstFilter(zone);
    refill();
    setter("sum")(name);
  };
  refill();
  return make(
    "div",
    { class: "condition", role: "group", "aria-label": "Condition" },
    make(
      "div",
      { class: "bound" },
      select(RELATIONS, condition.relation, setter("relation"), "Bound"),
      textInput(condition.amount, setter("amount"), { label: "How many" }),
      select([["", "pieces"], ...sums], condition.sum, chooseSum, "Of what"),
      remove && iconButton("trash-2", "Take this condition away", remove),
    ),
    filters,
  );
}
