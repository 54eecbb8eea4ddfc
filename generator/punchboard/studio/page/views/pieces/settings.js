// A component's own keys: its size and back, and whatever a board, a die or a box has.

/** @import {Edit, KeyPath} from "../../core/types.js" */
import { fill, find, make } from "../../core/dom.js";
import { changed, remove, save, setValue } from "../../core/saving.js";
import { problemsAt, state } from "../../core/state.js";
import { anyIcon, button, checkbox, field, icon, markField, segments, select, textInput } from "../../ui/controls.js";
import { pickColour, pickIcon, pickPicture, swatch } from "../../ui/pickers.js";

/** @typedef {{file: string, base: string, deck: string, keys: Record<string, any>}} Part */

const SIZES = { poker: "63.5 × 88.9", trading: "63 × 88", bridge: "57 × 89", tarot: "70 × 121", mini: "44 × 63.5", "mini euro": "44 × 68", "poker landscape": "88.9 × 63.5", "70 x 70 mm": "square", "40 mm": "tile", "20 mm": "token" };

export const settings = make("div", { class: "settings" });
/** @type {Part} */
let part;
/** @type {[HTMLElement, KeyPath][]} */
let fields = [];
let shown = "";

/** @type {(path: KeyPath) => any} */
const valueAt = (path) => path.reduce((value, step) => value?.[step], /** @type {any} */ (part.keys));

/** An empty value removes its key. @type {(label: string, values: [KeyPath, unknown][], also?: Edit[]) => unknown} */
function set(label, values, also = []) {
  const changes = values
    .filter(([path, value]) => value || valueAt(path) !== undefined)
    .map(([path, value]) => (value ? setValue(["components", part.deck, ...path], value) : remove(["components", part.deck, ...path])));
  return changes.length && save(`Change the ${label} of ${part.deck}`, [...also, changed(part, ...changes)]);
}

/** @type {(label: string, path: KeyPath, control: HTMLElement, hint?: string) => HTMLElement} */
function row(label, path, control, hint) {
  const element = field(label, control, hint);
  fields.push([element, path]);
  return element;
}

/** It is saved on Enter or on leaving it, since half a size is an error.
 * @param {string} label
 * @param {KeyPath} path
 * @param {{placeholder?: string, lines?: number, hint?: string, read?: (text: string) => unknown, also?: (text: string) => [KeyPath, unknown][]}} [options]
 */
function typed(label, path, { hint, read = (text) => text, also = () => [], ...options } = {}) {
  const input = textInput([valueAt(path) ?? ""].flat().join(options.lines ? "\n" : ", ").trimEnd(), () => {}, options);
  input.addEventListener("change", () => {
    input.removeAttribute("data-typing");
    // A board cannot do without these.
    if (!input.value.trim() && ["map", "square", "hexagon"].includes(String(path[1]))) return showSettings(part, true);
    return set(label.toLowerCase(), [[path, read(options.lines ? input.value.trimEnd() : input.value.trim())], ...also(input.value)]);
  });
  return row(label, path, input, hint);
}

/** @param {string} placeholder */
function size(placeholder) {
  const element = typed("Size", ["size"], { placeholder });
  find("input", element).setAttribute("list", "piece-sizes");
  element.append(make("datalist", { id: "piece-sizes" }, ...Object.entries(SIZES).map(([value, label]) => make("option", { value, label }))));
  return element;
}

function shape() {
  /** @param {string} chosen */
  const choose = (chosen) => {
    const isOneLength = /^[\d.,]+\s*[a-z"]*$/i.test(part.keys.size ?? "");
    /** @type {[KeyPath, unknown][]} */
    const round = [[["size"], isOneLength ? part.keys.size : "40 mm"], [["corner_radius"], ""]];
    set("shape", chosen === "rectangle" ? [[["shape"], ""]] : [[["shape"], chosen], ...round]);
  };
  return row("Shape", ["shape"], select([["rectangle", "Rectangle"], ["circle", "Circle"], ["hexagon", "Hexagon"]], part.keys.shape ?? "rectangle", choose));
}

const backTemplate = () => (typeof part.keys.back === "string" ? part.keys.back : part.keys.back && (part.keys.back.template ?? "back")) || "none";

/** @type {(key: string, value: string, also?: Edit[]) => unknown} */
function setOnBack(key, value, also) {
  const isMap = typeof part.keys.back === "object";
  return set("back", [isMap ? [["back", key], value] : [["back"], value ? { [key]: value } : "back"]], also);
}

/** The picture becomes the whole back. @type {(file: string, also: Edit[]) => unknown} */
export const setBackPicture = (file, also) => set("back", [[["back"], file]], also);

function back() {
  const template = backTemplate();
  /** @type {string} */
  const kind = ["none", "back"].includes(template) ? template : "own";
  /** @param {string} chosen */
  const choose = async (chosen) => {
    if (chosen !== "own") return set("back", [[["back"], chosen === "back" && "back"]]);
    const picture = await pickPicture(control, template);
    return picture?.file ? setBackPicture(picture.file, picture.edits) : showSettings(part, true);
  };
  const control = segments([["none", "None"], ["back", "Pattern"], ["own", "Your own"]], kind, choose);
  /** @type {(label: string, key: string, sign: string, picker: typeof pickIcon) => HTMLElement} */
  const picking = (label, key, sign, picker) => {
    /** @param {MouseEvent} event */
    const open = async ({ currentTarget }) => {
      const chosen = await picker(/** @type {Element} */ (currentTarget), part.keys.back?.[key] ?? "");
      if (chosen !== null) setOnBack(key, chosen);
    };
    return button(label, open, { icon: sign });
  };
  const more = {
    back: [picking("Icon", "icon", "shapes", pickIcon), picking("Colour", "colour", "palette", pickColour)],
    own: [button(template, () => choose("own"), { icon: "image", title: "Choose another picture" })],
  }[kind];
  const element = row("Back", ["back"], control);
  if (more) control.after(make("div", { class: "row" }, ...more));
  return element;
}

function box() {
  /** @type {string[]} */
  const held = [part.keys.tuck_box?.for ?? []].flat();
  const decks = state.game?.decks.filter(({ kind }) => kind === "rectangle").map(({ name }) => name) ?? [];
  /** @type {(name: string, wanted: boolean) => unknown} */
  const hold = (name, wanted) => set("decks", [[["tuck_box", "for"], wanted ? [...held, name] : held.filter((other) => other !== name)]]);
  const boxes = decks.map((name) => checkbox(name, held.includes(name), (wanted) => hold(name, wanted)));
  for (const one of held.length === 1 ? boxes : []) find("input", one).disabled = find("input", one).checked;
  const sleeves = checkbox("The cards are in sleeves", /^(yes|true)$/i.test(part.keys.tuck_box?.sleeves), (on) => set("sleeves", [[["tuck_box", "sleeves"], on && "yes"]]));
  return [make("div", { class: "wide" }, make("h3", {}, "It holds"), make("div", { class: "row" }, ...boxes), sleeves)];
}

/** @param {string} symbol */
function legendRow(symbol) {
  const path = ["board", "legend", symbol];
  const meaning = valueAt(path);
  const fieldsOf = meaning && typeof meaning === "object" ? meaning : null;
  const element = typed(`Spaces marked ${symbol}`, fieldsOf ? [...path, "name"] : path, { placeholder: "Name" });
  /** @type {(key: string, picker: typeof pickIcon, sample: HTMLElement) => HTMLElement} */
  const picking = (key, picker, sample) => {
    const onclick = async () => {
      const chosen = await picker(sample, fieldsOf?.[key] ?? "");
      const named = meaning && meaning !== "none" ? { name: meaning } : {};
      if (chosen !== null) set("legend", [fieldsOf ? [[...path, key], chosen] : [path, chosen ? { ...named, [key]: chosen } : meaning]]);
    };
    return make("button", { class: "square", title: `Choose the ${key}`, "aria-label": `The ${key} of ${symbol}`, onclick }, sample);
  };
  const [input, line] = [find("input", element), make("div", { class: "legend" })];
  input.replaceWith(line);
  line.append(
    input,
    picking("icon", pickIcon, fieldsOf?.icon ? anyIcon(fieldsOf.icon) : icon("shapes")),
    picking("colour", pickColour, fieldsOf?.colour ? swatch(fieldsOf.colour) : icon("palette")),
  );
  element.classList.add("wide");
  return element;
}

function board() {
  const { map, legend, hexagon } = part.keys.board ?? {};
  if (!map) return [size("")];
  /** A new symbol gets a line in the legend. @type {(text: string) => [KeyPath, unknown][]} */
  const also = (text) => {
    const symbols = /\S +\S/.test(text) ? text.split(/\s+/) : Array.from(text.replace(/\s/g, ""));
    const fresh = [...new Set(symbols)].filter((symbol) => symbol && !(symbol in (legend ?? {})));
    return fresh.map((symbol) => [["board", "legend", symbol], { name: symbol }]);
  };
  const drawing = typed("Map", ["board", "map"], { lines: 6, also, hint: "A line for each row, and a symbol for each space." });
  drawing.classList.add("wide", "map");
  const names = Object.keys(legend ?? {}).map(legendRow);
  return [typed(hexagon ? "Hexagon" : "Square", ["board", hexagon ? "hexagon" : "square"]), typed("Border", ["board", "border"], { placeholder: "0 mm" }), drawing, ...names];
}

function controls() {
  const { keys } = part;
  const copies = () => typed("Copies of each", ["copies"], { placeholder: "1" });
  if ("tuck_box" in keys) return box();
  if ("board" in keys) return board();
  if ("die" in keys) {
    const read = (/** @type {string} */ text) => (text.includes(",") ? text.split(",").map((face) => face.trim()) : text || "6");
    const faces = typed("Faces", ["die"], { read, hint: "6, or six faces such as 1, 1, 2, 2, 3, :skull:" });
    faces.classList.add("wide");
    return [size("18 mm"), copies(), faces];
  }
  const reverse = back();
  reverse.classList.add("wide");
  if (/^(yes|true)$/i.test(keys.standee)) return [size("20 x 30 mm"), copies(), reverse];
  const corners = (keys.shape ?? "rectangle") === "rectangle" && typed("Corner radius", ["corner_radius"], { placeholder: "0 mm" });
  return [size(keys.pictures ? "As the art" : "poker"), shape(), copies(), corners, reverse];
}

/** @type {(latest: Part, always?: boolean) => void} */
export function showSettings(latest, always = false) {
  const key = JSON.stringify([latest.deck, latest.keys]);
  // What is being typed is saved against the file as it was when the typing began.
  if (find("[data-typing]", settings) && latest.deck === part.deck) return;
  part = latest;
  if (key !== shown || always) {
    const focusable = () => [...settings.querySelectorAll("input, select, textarea, button")];
    const focused = focusable().findIndex((control) => control === document.activeElement);
    [shown, fields] = [key, []];
    fill(settings, ...controls());
    /** @type {HTMLElement | undefined} */ (focusable()[focused])?.focus();
  }
  markSettings();
}

export function markSettings() {
  for (const [element, path] of fields) markField(element, problemsAt(part.file, ["components", part.deck, ...path]));
}
