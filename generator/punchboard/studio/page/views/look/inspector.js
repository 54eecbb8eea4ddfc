// The selected layer's keys, in plain words, with its problems.

/** @import {Selection} from "./editing.js" */
/** @import {Part} from "./key_controls.js" */
/** @import {Box, Control, Layer} from "./types.js" */
import { fill, make, setText } from "../../core/dom.js";
import { button, field, follow, iconButton, textInput } from "../../ui/controls.js";
import { moveTo, selectedBox } from "./canvas.js";
import { conditionControl } from "./condition.js";
import { act, actions, editing, keyOf, layerAt, quotedName, select, selectedDrawing, selectedLayer, selectionName, watchers } from "./editing.js";
import { faults } from "./faults.js";
import { keyControl } from "./key_controls.js";
import { layerIcon } from "./layer_list.js";

const KEYS = [
  ["Move", "Arrows"],
  ["Move by 5 mm", "Shift + arrows"],
  ["Resize", "Ctrl + arrows"],
  ["Drag without snapping", "Alt"],
  ["Select several", "Shift + click"],
  ["Select a layer within", "Double-click"],
  ["Select what holds it", "Esc"],
  ["Copy", "Ctrl + D"],
  ["Raise, lower", "] ["],
  ["Next piece", "Page Down"],
];

const form = make("div", { class: "look-form" });
const help = make(
  "div",
  { class: "look-form" },
  make("section", {}, make("h2", {}, "Click any part to change it"), make("p", { class: "hint" }, "A change shows on every piece that has this look. To add a picture or a font, drop its file on the piece.")),
  make("section", {}, make("dl", { id: "look-keys" }, ...KEYS.flatMap(([what, keys]) => [make("dt", {}, what), make("dd", {}, keys)]))),
);
/** An icon, a label, the axis, and how far along it. @type {[string, string, number, number][]} */
const ALIGNMENTS = [
  ["align-start-vertical", "Line up their left sides", 0, 0],
  ["align-center-vertical", "Centre them across", 0, 0.5],
  ["align-end-vertical", "Line up their right sides", 0, 1],
  ["align-start-horizontal", "Line up their tops", 1, 0],
  ["align-center-horizontal", "Centre them downwards", 1, 0.5],
  ["align-end-horizontal", "Line up their feet", 1, 1],
];
const severalName = make("h2", { class: "grow" });
const several = make(
  "div",
  { class: "look-form" },
  make("section", {}, make("div", { class: "row" }, severalName, iconButton("copy", "Copy the layers", actions.copy), iconButton("trash-2", "Delete the layers", actions.remove)),
    make("p", { class: "hint" }, "Drag them together, or use the arrows. Shift-click adds a layer, or takes one out.")),
  make("section", {}, make("h3", {}, "Line up"), make("div", { class: "row" }, ...ALIGNMENTS.map(([sign, label, axis, share]) => iconButton(sign, label, () => actions.align(axis, share))))),
);
export const inspector = make("aside", { class: "sidebar look-inspector", "aria-label": "The selected layer" }, faults, form, several, help);

/** @type {{on: Selection | null, kind: string, parts: Part[]}} */
let built = { on: null, kind: "", parts: [] };
let showsMore = false;

/** @type {(title: string, ...children: HTMLElement[]) => HTMLElement} */
const section = (title, ...children) => make("section", {}, make("h3", {}, title), ...children);

/** @type {(layer: Layer, on: Selection) => Part} */
function heading(layer, on) {
  const name = textInput("", (text) => act("Name a layer", { action: "set", keys: { name: text.trim() || null } }, { run: "name", on }), { label: "Layer's name" });
  const inLine = layer.path.at(-2) !== "layers";
  const [later, earlier] = [iconButton(inLine ? "arrow-down" : "arrow-up", inLine ? "Later in its order" : "Raise", () => actions.step(1)), iconButton(inLine ? "arrow-up" : "arrow-down", inLine ? "Earlier in its order" : "Lower", () => actions.step(-1))];
  const outer = button("", () => select(on.path.slice(0, -2)), { kind: "quiet", title: "Select what holds it" });
  const tools = make("div", { class: "look-tools" }, outer, ...(inLine ? [earlier, later] : [later, earlier]), iconButton("copy", "Copy the layer", actions.copy), iconButton("trash-2", "Delete the layer", actions.remove));
  /** @param {Layer} now */
  const update = (now) => {
    follow(Object.assign(name, { placeholder: now.label }), now.typed.name ? now.label : "");
    const holder = layerAt(now.path.slice(0, -2));
    setText(Object.assign(outer, { hidden: !holder }), holder?.typed.name ? `In ${holder.label}` : `In a ${holder?.label.toLowerCase()}`);
    earlier.disabled = now.path.at(-1) === 0;
    later.disabled = !layerAt([...now.path.slice(0, -1), Number(now.path.at(-1)) + 1]);
  };
  return { element: make("section", {}, make("div", { class: "look-name" }, layerIcon(layer), name), tools), update };
}

/** @type {(on: Selection) => Part} */
function place(on) {
  const inputs = [0, 1, 2, 3].map((side) => {
    const onchange = () => {
      const box = selectedBox();
      input.removeAttribute("data-typing");
      if (box && on === editing.selection && input.value) moveTo(box, /** @type {Box} */ (box.with(side, Number(input.value))), "type");
    };
    const input = make("input", { type: "number", step: 0.1, onchange });
    return input;
  });
  const fields = ["Left", "Top", "Width", "Height"].map((label, side) => field(label, inputs[side]));
  const note = make("p", { class: "hint" });
  const lift = button("Bring to the top", actions.lift, { icon: "bring-to-front", title: "It then lies above the rest, in one place on every piece." });
  const reset = button("Put it back", () => act(`Put back ${quotedName()}`, { action: "set", keys: { offset: null } }), { icon: "rotate-ccw" });
  /** @param {Layer} layer */
  const update = (layer) => {
    const [box, isBadges] = [selectedBox(), selectedDrawing()?.isBadges];
    inputs.forEach((input, side) => follow(Object.assign(input, { disabled: !box || (side > 1 && isBadges) }), box ? String(Math.round(box[side] * 10) / 10) : ""));
    const follows = layer.path.some((step) => step === "row" || step === "column") && "It moves with its neighbours from piece to piece.";
    setText(note, box ? (isBadges ? "Select one of its badges to resize them all." : follows || "") : "This piece does not show it. Step to one that does.");
    lift.hidden = !layer.canLift;
    reset.hidden = !layer.typed.offset;
  };
  return { element: section("Place, in mm", make("div", { class: "look-place" }, ...fields), note, make("div", { class: "row" }, reset, lift)), update };
}

/** @type {(layer: Layer, on: Selection) => Part[]} */
function build(layer, on) {
  const inLine = layer.path.at(-2) !== "layers";
  const suits = editing.form.controls.filter(({ key, kinds }) => {
    if (!kinds.includes(layer.kind) && !kinds.includes(layer.holder)) return false;
    if (key.startsWith("corner")) return layer.typed.shape === "rectangle";
    if (key === "gap") return ["row", "column"].includes(layer.holder) || "repeat" in layer.typed;
    return ["for_each", "as"].includes(key) ? key in layer.typed : inLine || !["width", "height", "grow"].includes(key);
  });
  /** @param {Control} control */
  const isCommon = ({ key, common }) => common && key !== "path" && !(key === "outline" && layer.kind === "text");
  const [common, rare] = [true, false].map((wanted) => suits.filter((one) => isCommon(one) === wanted).map((one) => keyControl(one, on)));
  /** @param {Part[]} parts */
  const grid = (parts) => make("div", { class: "look-grid" }, ...parts.map(({ element }) => element));
  const more = make("details", { open: showsMore, ontoggle: ({ target }) => (showsMore = target.open) }, make("summary", {}, "More settings"), grid(rare));
  const [top, where, when] = [heading(layer, on), place(on), conditionControl(on)];
  fill(form, top.element, common.length > 0 && make("section", {}, grid(common)), where.element, section("Shown on", when.element), make("section", {}, more));
  return [top, where, when, ...common, ...rare];
}

watchers.add(() => {
  const [layer, on] = [selectedLayer(), editing.selection];
  if (editing.busy && on === built.on) return;
  several.hidden = !editing.others.length;
  form.hidden = !layer || !several.hidden;
  help.hidden = Boolean(layer);
  setText(severalName, selectionName());
  if (!layer || !on || !several.hidden) return;
  const kind = [layer.kind, layer.typed.shape === "rectangle", layer.holder, keyOf(layer.path.slice(0, -1)), "repeat" in layer.typed, editing.columns.map((one) => one.field)].join();
  if (built.on !== on || built.kind !== kind) built = { on, kind, parts: build(layer, on) };
  for (const part of built.parts) part.update(layer);
});
