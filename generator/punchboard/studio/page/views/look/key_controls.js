// A control for one key of the selected layer. Its value is fixed, from a column, or a formula.

/** @import {Edit} from "../../core/types.js" */
/** @import {Selection} from "./editing.js" */
/** @import {Control, Layer} from "./types.js" */
import { fill, make, setChoices, setText } from "../../core/dom.js";
import { anyIcon, checkbox, field, follow, icon, iconButton, select, textInput } from "../../ui/controls.js";
import { menu } from "../../ui/dialogs.js";
import { cssColour, pickColour, pickIcon, pickPicture, swatch } from "../../ui/pickers.js";
import { act, editing, quotedName, selectedDrawing } from "./editing.js";

/** @typedef {{element: HTMLElement, update: (layer: Layer) => void}} Part */
/** @typedef {(value: any, options?: {run?: string, edits?: Edit[]}) => void} Setter */
/** @typedef {{element: HTMLElement, show: (value: any) => void}} Input */

/** @type {Record<string, string>} */
const FIXED = { text: "Words that I type", icon: "One icon", picture: "One picture" };
/** @type {Record<string, string>} */
const CHOICES = { "fit:fill": "Cropped", "fit:whole": "Whole", "markup:full": "Lists and tables too", "markup:simple": "Bold, italics, icons", "markup:no": "None", "shape:piece": "As the piece" };
const FORMULA = "formula";

/** @param {unknown} typed */
const isFormula = (typed) => /\{\{|\{%/.test(String(typed?.constructor === Object ? Object.values(typed) : typed));
/** @param {string} expression */
const formula = (expression) => `{{ ${expression} }}`;
/** @param {string} word */
export const worded = (word) => word.charAt(0).toUpperCase() + word.slice(1).replaceAll(/[-_]/g, " ");

/** What a key can be tied to: each a formula and its label. @type {(key: string, type?: string) => [string, string][]} */
export function ties(key, type) {
  const suits = editing.columns.filter((column) => (type === "colour" ? column.isColour : key in FIXED || (key === "repeat" && column.isNumber)));
  const columns = suits.map(({ field: name, heading }) => [`Column: ${heading}`, editing.layout?.references[name] ?? name]);
  return [...(type === "colour" ? (editing.layout?.colours ?? []) : []), ...columns].map(([label, expression]) => [formula(expression), label]);
}

/** A button that shows a value, and opens a picker. @type {(label: string, pick: (anchor: Element, value: string) => unknown, picture: (value: string) => Element) => Input} */
function pickerButton(label, pick, picture) {
  let current = "";
  const element = make("button", { type: "button", class: "look-pick", "aria-label": label, onclick: ({ currentTarget }) => pick(currentTarget, current) });
  const show = (/** @type {string | string[]} */ value) => {
    current = [value].flat()[0];
    const words = Array.isArray(value) ? "Gradient" : current || (label === "Colour" ? "Usual" : "None");
    fill(element, ...[value].flat().filter(Boolean).slice(0, 3).map(picture), make("span", {}, words));
  };
  return { element, show };
}

/** @type {(control: Control, set: Setter) => Input} */
function inputFor({ key, label, type, unit, step, choices }, set) {
  /** @param {string | null} picked */
  const setPicked = (picked) => picked !== null && set(picked || (key === "fill" ? "none" : null));
  if (type === "colour") return pickerButton(label, async (at, now) => setPicked(await pickColour(at, now).then(printedColour)), swatch);
  if (type === "icon") return pickerButton(label, async (at, now) => setPicked((await pickIcon(at, now)) || null), anyIcon);
  if (type === "picture") {
    const pick = async (/** @type {Element} */ at, /** @type {string} */ now) => {
      const picked = await pickPicture(at, now);
      if (picked?.file) set(picked.file, { edits: picked.edits });
    };
    return pickerButton(label, pick, () => icon("image"));
  }
  if (type === "switch") {
    const element = checkbox(label, false, (checked) => set(checked ? "yes" : "no"));
    const box = /** @type {HTMLInputElement} */ (element.firstChild);
    return { element, show: (value) => (box.checked = value ? ["yes", "true"].includes(value) : key === "wrap") };
  }
  if (type === "choice" || type === "font") {
    const element = select([], "", (value) => set(value || null));
    const show = (/** @type {string} */ value) => {
      const offered = type === "font" ? editing.form.fonts : choices.filter((one) => !["start", "end"].includes(one));
      const names = [...new Set([...(key === type || !["shape", "pattern"].includes(key) ? [""] : []), ...offered, value])];
      setChoices(element, names.map((name) => [name, CHOICES[`${key}:${name}`] ?? (name ? worded(name) : "Usual")]));
      element.value = value;
    };
    return { element, show };
  }
  if (type === "text") {
    const element = textInput("", (text) => set(text, { run: "text" }), { lines: 2, label: "Words" });
    return { element, show: (value) => follow(element, value) };
  }
  const input = make("input", { type: type === "number" ? "number" : "text", step: type === "number" && step, autocomplete: "off" });
  input.addEventListener("change", () => {
    const parts = type === "lengths" ? input.value.split(",").map((part) => part.trim()) : [input.value.trim()];
    input.removeAttribute("data-typing");
    if (!input.validity.badInput) set(parts.length > 1 ? parts : parts[0] || null, { run: key });
  });
  const element = make("span", { class: "look-unit", "data-unit": unit }, input);
  const show = (/** @type {string | string[]} */ value) => {
    const text = [value].flat().join(", ").replace(new RegExp(`(?<=\\d) ?${unit}$`), "");
    element.dataset.unit = /[^\d., -]/.test(text) ? "" : unit;
    // A share, or a formula that this piece does not work out, is no number.
    if (type === "number") input.type = Number.isNaN(Number(text)) ? "text" : "number";
    follow(input, text);
  };
  return { element, show };
}

/** In a layout, red is CSS's own, so the shade that was picked is written as its code. @param {string | null} name */
const printedColour = (name) => name && cssColour(name);

/** @type {(control: Control, on: Selection) => Part} */
export function keyControl(control, on) {
  const { key, label, type, help } = control;
  /** @type {Setter} */
  const set = (value, options) => act(`Change the ${label.toLowerCase()} of ${quotedName()}`, { action: "set", keys: { [key]: value } }, { ...options, on });
  const input = inputFor(control, set);
  if (key in FIXED) return contentControl(control, input, set);
  const offered = ties(key, type);
  const tie = iconButton("link", `Tie the ${label.toLowerCase()} to…`, () => menu(tie, offered.map(([value, words]) => ({ label: words, action: () => set(value) }))));
  const note = make("small");
  const row = make("div", { class: "look-tied" }, input.element, offered.length > 0 && tie);
  const element = type === "switch" ? make("div", { class: "field" }, row) : field(label, row);
  element.classList.toggle("wide", ["switch", "colour", "font"].includes(type) || offered.length > 0 || ["path", "for_each"].includes(key));
  Object.assign(element, { title: help }).append(note);
  /** @param {Layer} layer */
  const update = ({ typed, values }) => {
    const varies = isFormula(typed[key]);
    input.show((key === "for_each" ? typed[key] : (values[key] ?? (varies ? "" : typed[key]))) ?? "");
    const tied = offered.find(([value]) => value === typed[key])?.[1];
    const fitted = key === "size" && selectedDrawing()?.points;
    const differs = fitted && fitted < Number(values.size ?? 10) - 0.2;
    setText(note, tied ?? (differs ? `Fitted to ${fitted} pt here` : varies ? "Automatic" : ""));
  };
  return { element, update };
}

/** What a text, icon or picture shows. @type {(control: Control, input: Input, set: Setter) => Part} */
function contentControl({ key }, input, set) {
  /** @type {Layer} */
  let shown;
  let isFixed = false;
  const source = select([], "", (value) => {
    isFixed = !value;
    input.element.hidden = !isFixed;
    const fixed = shown.values[key] || { text: "Text", icon: "star" }[key];
    if (value !== FORMULA && (value || fixed)) set(value || fixed);
  });
  const element = field("Shows", make("div", { class: "look-source" }, source, input.element));
  element.classList.add("wide");
  /** @param {Layer} layer */
  const update = (layer) => {
    const [typed, offered] = [String((shown = layer).typed[key] ?? ""), ties(key)];
    const isTied = offered.some(([value]) => value === typed);
    // Words with a column among them are edited as they are typed.
    const isWorkedOut = !isTied && /^\{\{[^{}]*\}\}$/.test(typed) && !input.element.hasAttribute("data-typing");
    /** @type {[string, string][]} */
    const own = isWorkedOut ? [[FORMULA, `The ${layer.label.toLowerCase()}, automatically`]] : [];
    setChoices(source, [...own, ["", FIXED[key]], ...offered]);
    source.value = isFixed ? "" : isTied ? typed : isWorkedOut ? FORMULA : "";
    input.element.hidden = source.value !== "";
    input.show(isFormula(typed) && key !== "text" ? (layer.values[key] ?? "") : typed);
    isFixed &&= isFormula(typed) && !layer.values[key];
  };
  return { element, update };
}
