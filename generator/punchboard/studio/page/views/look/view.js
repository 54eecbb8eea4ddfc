// The Look view: a theme, the columns and colours, and then the canvas.

/** @import {Deck, Game, Problem} from "../../core/types.js" */
/** @import {DeckLook} from "./types.js" */
import { get, latestOnly } from "../../core/api.js";
import { fill, isTyping, keepChildren, make, setChoices, setStyle } from "../../core/dom.js";
import { goTo, remembered, state, viewQuery } from "../../core/state.js";
import { button, checkbox, emptyState, field, iconButton, segments, select } from "../../ui/controls.js";
import { makeFace, setFace, shapeFor } from "../../ui/faces.js";
import { addingTools } from "./adding.js";
import { canvas, showCanvas, view } from "./canvas.js";
import { colourControl } from "./colours.js";
import { changeDeck, columnTable } from "./columns.js";
import { editing, everyLayer, faceNamedIn, isWithin, load, select as selectLayer, watchers } from "./editing.js";
import { inspector } from "./inspector.js";
import { layerList } from "./layer_list.js";
import { samples, showThemes, themes } from "./themes.js";

const chosen = remembered("look", { deck: "", step: "theme", side: "front", item: "", panel: "0" });
const latest = latestOnly();
/** @type {DeckLook | null} */
let look = null;

/** @param {Partial<typeof chosen>} choices */
function choose(choices) {
  Object.assign(chosen, choices);
  if (state.game) show(state.game);
}

const decks = select([], "", (deck) => choose({ deck }), "Component");
const steps = segments([["theme", "Theme"], ["columns", "Columns and colours"], ["canvas", "Canvas"]], "", (step) => choose({ step }), "Step");
const sides = segments([["front", "Front"], ["back", "Back"]], "", (side) => choose({ side }), "Side");
const panels = segments([..."123456"].map((name, n) => [String(n), name]), "", (panel) => choose({ panel }), "Face of the die");
const layouts = select([], "", (template) => changeDeck(`Change the layout of ${chosen.deck}`, "template", { deck: chosen.deck, side: sideShown(), template }), "Layout");
const toolbar = make("div", { class: "toolbar" }, decks, steps, make("span", { class: "grow" }), layouts, sides, panels);

const [columns, frontColour, backColour] = [columnTable(), colourControl(), colourControl()];
const colourFields = [field("Colour", frontColour.element), field("Colour of the back", backColour.element)];
const cards = make("div", { class: "look-cards" });
const columnsPane = make("div", { class: "split" }, make("div", { class: "sidebar look-roles" }, make("h2", {}, "Where each column goes"), columns.element),
  make("div", { class: "body look-sample" }, make("div", { class: "look-colours" }, ...colourFields), cards));

const items = select([], "", (item) => choose({ item }), "Piece");
/** @param {number} by */
function stepItem(by) {
  const each = editing.deck?.items ?? [];
  choose({ item: each.at((each.findIndex(({ id }) => id === editing.face.item) + by) % each.length)?.id });
}
/** @param {number} factor */
const zoom = (factor) => [(view.zoom = Math.min(5, Math.max(1, view.zoom * factor))), showCanvas()];
const stepping = [
  iconButton("chevron-left", "Previous piece", () => stepItem(-1)), items, iconButton("chevron-right", "Next piece", () => stepItem(1)),
  button("Longest text", () => choose({ item: look?.longest ?? "" }), { kind: "quiet", icon: "text-align-start" })];
const stepper = make("div", { class: "look-stepper" }, ...stepping, make("span", { class: "grow" }),
  checkbox("Safe zone", view.lines, (lines) => [(view.lines = lines), showCanvas()]),
  iconButton("zoom-out", "Zoom out", () => zoom(1 / 1.5)), iconButton("zoom-in", "Zoom in", () => zoom(1.5)));
const layersPane = make("div", { class: "sidebar look-layers" }, addingTools, layerList);
const instead = make("div", { class: "sidebar look-instead" });
const canvasPane = make("div", { class: "split" }, layersPane, make("div", { class: "look-stage" }, canvas, stepper), inspector, instead);
const nothing = emptyState("palette", "Nothing to draw yet", "Add some pieces, and then give them a look.", button("Go to Pieces", () => goTo("pieces"), { kind: "main" }));

const sideShown = () => (sides.hidden ? "front" : chosen.side);

/** @param {HTMLElement} root */
export async function mount(root) {
  for (const pane of [themes, columnsPane, canvasPane, nothing]) pane.hidden = true;
  root.append(toolbar, themes, columnsPane, canvasPane, nothing);
  canvasPane.addEventListener("keydown", (event) => {
    const by = { PageDown: 1, PageUp: -1 }[event.key];
    if (!by || isTyping(event.target)) return;
    event.preventDefault();
    stepItem(by);
  });
  watchers.add(showInstead);
  editing.form = await get("/look/form");
}

/** @param {Game} game */
export async function show(game) {
  const { layer, ...asked } = Object.fromEntries(viewQuery());
  Object.assign(chosen, asked);
  if (state.view === "look") history.replaceState(null, "", "#look");
  const drawn = game.decks.filter((one) => one.items.length);
  const deck = drawn.find(({ name }) => name === chosen.deck) ?? drawn[0];
  for (const [step, pane] of Object.entries({ theme: themes, columns: columnsPane, canvas: canvasPane })) pane.hidden = !deck || step !== chosen.step;
  nothing.hidden = Boolean(deck);
  toolbar.hidden = !deck;
  if (!deck) return;
  setChoices(decks, drawn.map(({ name }) => [name, name]));
  decks.value = chosen.deck = deck.name;
  for (const radio of toolbar.querySelectorAll("input")) radio.checked = [chosen.step, chosen.side, chosen.panel].includes(radio.value);
  sides.hidden = chosen.step !== "canvas" || deck.kind === "die";
  panels.hidden = chosen.step !== "canvas" || deck.kind !== "die";
  const signal = latest();
  const now = /** @type {DeckLook} */ (look = await get("/look/deck", { deck: deck.name, side: sideShown() }, signal));
  setChoices(layouts, [...new Set([now.kind || (now.template ?? ""), ...now.layouts])].map((name) => [name, name === now.kind ? "The theme's layout" : `Yours: ${name}`]));
  layouts.value = now.layouts.includes(now.template ?? "") ? (now.template ?? "") : layouts.options[0].value;
  layouts.hidden = layouts.length < 2 || !now.template;
  if (chosen.step === "theme") await showThemes(game, deck, now);
  else if (chosen.step === "columns") await showColumns(deck, now, signal);
  else await showLayers(deck, now, layer && JSON.parse(layer));
}

/** @type {(deck: Deck, now: DeckLook, signal: AbortSignal) => Promise<void>} */
async function showColumns(deck, now, signal) {
  columns.show(deck.name, now);
  frontColour.show(deck.name, "front", now);
  setStyle(shapeFor(cards, deck), { "--mm": `${Math.min(6, 420 / Math.max(deck.width, deck.height, 125))}px` });
  keepChildren(cards, samples(deck, 12), ([slot]) => slot, ([slot, name]) => makeFace(slot, name), (face, [slot, name]) => setFace(face, slot, name));
  const back = /** @type {DeckLook} */ (await get("/look/deck", { deck: deck.name, side: "back" }, signal));
  backColour.show(deck.name, "back", back);
  [now, back].forEach(({ drawnBy }, n) => (colourFields[n].hidden = ["art", "nothing"].includes(drawnBy)));
}

/** @type {(deck: Deck, now: DeckLook, path?: (string | number)[]) => Promise<void>} */
async function showLayers(deck, now, path) {
  setChoices(items, deck.items.map(({ id, name }, n) => [id, `${n + 1} of ${deck.items.length} · ${name}`]));
  for (const control of stepping) control.hidden = deck.items.length < 2;
  items.value = (deck.items.find(({ id }) => id === chosen.item) ?? deck.items[0]).id;
  if (editing.face.deck !== deck.name || editing.face.side !== sideShown()) Object.assign(editing, { selection: null, others: [] });
  if (editing.face.deck !== deck.name && editing.layout) editing.layout.panel = null;
  Object.assign(editing, { deck, columns: now.columns, face: { deck: deck.name, item: items.value, side: sideShown(), panel: chosen.panel } });
  showCanvas();
  await load();
  const wanted = path && everyLayer().findLast((one) => (path.length ? isWithin(path, one.path) : one.problems.length));
  if (wanted) selectLayer(wanted.path);
}

/** What to do about a face that no layout draws. */
function showInstead() {
  const { layout, failure } = editing;
  instead.hidden = Boolean(layout?.layers);
  layersPane.hidden = inspector.hidden = !instead.hidden;
  if (instead.hidden) return;
  const path = (/** @type {string} */ file) => make("code", { class: "path" }, `${state.status.opened?.folder}/${file}`);
  const use = (/** @type {string} */ template, /** @type {string} */ label) => () => changeDeck(label, "template", { deck: chosen.deck, side: sideShown(), template });
  const [problem, file] = [failure?.problems[0], layout?.file ?? ""];
  const states = {
    svg: () => emptyState("pen-tool", "An SVG template draws this", "Open the file in Inkscape or a text editor. The piece here follows each save.", path(file)),
    art: () => emptyState("image", "This is finished art", "Change it in the program that made it. The piece here follows each save.", file.includes(".") && path(file)),
    plain: () => emptyState("palette", "Start from a theme", "This is a plain face. A theme gives it layers that you can move and change.", button("Choose a theme", () => choose({ step: "theme" }), { kind: "main" })),
    nothing: () => emptyState("flip-horizontal-2", "This piece has no back", "It is printed on one side.", !look?.template && button("Add a back", use("back", "Add a back"), { kind: "main" })),
    layout: () => emptyState("triangle-alert", "This piece cannot be laid out", `${problem?.message} ${problem?.hint}`, problem?.place && path(problem.place)),
  };
  fill(instead, states[layout?.drawnBy ?? "layout"]());
}

/** A face's problem is shown at its layer, unless another view is in sight and it is no layout's. @param {Problem} problem */
export function locate(problem) {
  const isInLayout = problem.file?.endsWith(".layout.yaml");
  const face = (isInLayout || state.view === "look") && faceNamedIn(problem);
  return face ? { ...face, step: "canvas", layer: JSON.stringify((isInLayout && problem.path) || []) } : null;
}
