// Every piece, front and back. One that is chosen is shown large in the gallery's place.

/** @import {Deck, Game, Item} from "../../core/types.js" */
import { get, latestOnly } from "../../core/api.js";
import { fill, find, isTyping, keepChildren, make, setChoices, setStyle, setText } from "../../core/dom.js";
import { goTo, remembered, state } from "../../core/state.js";
import { button, checkbox, emptyState, iconButton, select, textInput } from "../../ui/controls.js";
import { deckChoices, deckFacts, makeFace, setFace, shapeFor } from "../../ui/faces.js";

const AT_A_TIME = 1500;
// A piece longer than this many mm, such as a board, is shown smaller than the rest.
const LONGEST = 190;
/** @type {[string, string][]} */
const VISIONS = [["", "As printed"], ["low-ink", "Low ink"], ["grey", "Greyscale"], ["deuteranopia", "Green-blind"], ["protanopia", "Red-blind"], ["tritanopia", "Blue-blind"]];

const chosen = remembered("gallery", { search: "", deck: "", sides: "", vision: "", zoom: innerWidth < 500 ? "2.5" : "3", cut: false, bleed: false, safe: false });
const latest = latestOnly();
/** @type {Game} */
let game;
/** @type {HTMLElement} */
let view;
/** @type {Set<string> | null} */
let found = null;
/** @type {{deck: Deck, item: Item}[]} */
let listed = [];
/** @type {{deck: string, id: string} | null} */
let opened = null;
let most = AT_A_TIME;

/** @type {(name: keyof typeof chosen) => (value: string | boolean) => unknown} */
const choose = (name) => (value) => {
  Object.assign(chosen, { [name]: value });
  return name === "search" ? search() : arrange();
};
const searchBox = textInput(chosen.search, choose("search"), { type: "search", label: "Search", placeholder: "Search: any text, or cost=2 type=not spell" });
const deckBox = select([["", "All"]], "", choose("deck"), "Component");
const decks = make("div", { id: "decks" });
const noMatch = emptyState("search-x", "No piece matches.", "Search for words, or for values such as cost=2, cost=3 to 5 or cost=at least 4.");
const more = button("Show more", () => [(most += AT_A_TIME), arrange()]);
const body = make("div", { class: "body" }, decks, noMatch, make("p", { class: "more" }, more));
const [largeName, largeSides, facts] = [make("h2", { dir: "auto", class: "grow" }), make("div", { class: "sides" }), make("dl")];
const close = iconButton("x", "Close", () => open(null));
const edit = button("Edit", editOpened, { icon: "pencil" });
const steps = [iconButton("chevron-left", "Previous", () => step(-1)), iconButton("chevron-right", "Next", () => step(1))];
const large = make("section", { class: "large", hidden: true }, make("div", { class: "row" }, largeName, edit, ...steps, close), largeSides, facts);

/** @param {HTMLElement} root */
export function mount(root) {
  view = root;
  const zoom = make("input", { type: "range", min: 1, max: 9, step: 0.25, value: chosen.zoom, "aria-label": "Zoom", title: "Zoom" });
  zoom.addEventListener("input", () => choose("zoom")(zoom.value));
  const toolbar = make(
    "div",
    { class: "toolbar" },
    searchBox,
    deckBox,
    select([["", "Both sides"], ["front", "Fronts"], ["back", "Backs"]], chosen.sides, choose("sides"), "Sides"),
    select(VISIONS, chosen.vision, choose("vision"), "Colours"),
    zoom,
    make("div", { class: "row overlays" }, checkbox("Cut", chosen.cut, choose("cut")), checkbox("Bleed", chosen.bleed, choose("bleed")), checkbox("Safe zone", chosen.safe, choose("safe"))),
  );
  noMatch.hidden = more.hidden = true;
  edit.hidden = !state.status.editable;
  root.append(toolbar, make("div", { class: "panes" }, body, large));
  addEventListener("keydown", (event) => {
    if (root.hidden || isTyping(event.target) || find("dialog[open]")) return;
    const onControl = event.target instanceof Element && event.target.matches("input, select");
    if (event.key === "/") searchBox.focus();
    else if (opened && event.key === "Escape") open(null);
    else if (opened && !onControl && ["ArrowLeft", "ArrowRight"].includes(event.key)) step(event.key === "ArrowLeft" ? -1 : 1);
    else return;
    event.preventDefault();
  }, true);
}

/** @param {Game} shown */
export function show(shown) {
  game = shown;
  setChoices(deckBox, deckChoices(game));
  if (game.decks.some(({ name }) => name === chosen.deck)) deckBox.value = chosen.deck;
  return search();
}

async function search() {
  const signal = latest();
  /** @type {[string, string][] | null} */
  const matches = chosen.search.trim() ? await get("/gallery/search", { text: chosen.search }, signal) : null;
  found = matches && new Set(matches.map((match) => match.join("/")));
  arrange();
}

/** @type {(item: Item, only?: string) => string[]} */
const sidesOf = (item, only) => Object.keys(item.slots).filter((side) => !only || side === only);

function arrange() {
  const sections = game.decks
    .filter(({ name }) => !deckBox.value || deckBox.value === name)
    .map((deck) => ({ deck, items: deck.items.filter((item) => sidesOf(item, chosen.sides).length && (found?.has(`${deck.name}/${item.id}`) ?? true)) }));
  listed = sections.flatMap(({ deck, items }) => items.map((item) => ({ deck, item })));
  let room = most;
  for (const section of sections) {
    section.items = section.items.slice(0, room);
    room -= section.items.length;
  }
  view.dataset.vision = chosen.vision;
  setStyle(view, { "--zoom": `${chosen.zoom}px` });
  keepChildren(decks, sections.filter(({ items }) => items.length), ({ deck }) => deck.name, makeDeck, updateDeck);
  noMatch.hidden = listed.length > 0;
  more.hidden = listed.length <= most;
  showLarge();
}

/** @param {{deck: Deck}} section */
function makeDeck({ deck }) {
  return make("section", { class: "deck" }, make("h2", {}, make("bdi", {}, deck.name), " ", make("small")), make("div", { class: "pieces" }));
}

/** @type {(section: HTMLElement, shown: {deck: Deck, items: Item[]}) => void} */
function updateDeck(section, { deck, items }) {
  const matches = listed.filter((one) => one.deck === deck).reduce((sum, { item }) => sum + item.copies, 0);
  setText(find("small", section), `${found ? `${matches} found in ` : ""}${deckFacts(deck)}`);
  // With its bleed a piece takes the same room, so that nothing moves.
  const share = deck.width / (deck.width + (chosen.bleed ? 2 * deck.bleed : 0));
  const scale = share * Math.min(1, LONGEST / Math.max(deck.width, deck.height));
  setStyle(shapeFor(section, deck, chosen), { "--mm": `calc(var(--zoom) * ${scale})` });
  /** @param {Item} item */
  const makePiece = ({ id }) => {
    const caption = make("span", { class: "caption" }, make("bdi"), make("b"), make("small"));
    const attributes = { class: "piece", "data-piece": `${deck.name}/${id}`, onclick: () => open({ deck: deck.name, id }) };
    return make("button", attributes, make("span", { class: "sides" }), caption);
  };
  const backOnce = deck.sameBack && !chosen.sides && items.length > 1;
  keepChildren(find(".pieces", section), items, (item) => item.id, makePiece, (piece, item, index) => {
    const sides = sidesOf(item, backOnce && index ? "front" : chosen.sides);
    const shown = JSON.stringify([item.name, item.copies, sides, backOnce, chosen.bleed, chosen.vision]);
    if (piece.shown === shown) return;
    piece.shown = shown;
    setText(find("bdi", piece), item.name);
    setText(find("b", piece), item.copies > 1 ? `× ${item.copies}` : "");
    setText(find("small", piece), backOnce && !index ? "The back of all" : "");
    fillSides(find(".sides", piece), item, sides);
  });
}

/** @type {(holder: HTMLElement, item: Item, sides: string[]) => void} */
function fillSides(holder, item, sides) {
  const options = { bleed: chosen.bleed, lowInk: chosen.vision === "low-ink" };
  keepChildren(holder, sides, (side) => side, () => makeFace(undefined, ""), (face, side) => setFace(face, item.slots[side], `${item.name}, ${side}`, options));
}

const openedAt = () => listed.findIndex(({ deck, item }) => deck.name === opened?.deck && item.id === opened.id);
const thumbnail = () => find(`[data-piece="${CSS.escape(`${opened?.deck}/${opened?.id}`)}"]`);

/** @param {typeof opened} piece */
function open(piece) {
  const from = thumbnail();
  opened = piece;
  showLarge();
  (piece ? close : from)?.focus();
}

/** @param {number} by */
function step(by) {
  const next = listed[openedAt() + by];
  if (next) opened = { deck: next.deck.name, id: next.item.id };
  showLarge();
}

function editOpened() {
  const { deck, item } = listed[openedAt()];
  goTo("pieces", { deck: deck.name, item: String(item.number) });
}

function showLarge() {
  const { deck, item } = listed[openedAt()] ?? {};
  large.hidden = !item;
  body.inert = Boolean(item);
  if (!deck || !item) return void (opened = null);
  large.ariaLabel = item.name;
  setText(largeName, item.name);
  fillSides(shapeFor(largeSides, deck, chosen), item, sidesOf(item, chosen.sides));
  const small = thumbnail()?.querySelector(".face")?.offsetWidth ?? 0;
  setStyle(largeSides, { "--sides": largeSides.children.length, "--least": `${small * 1.25}px` });
  const pairs = [...item.fields, ["copies", String(item.copies)], ["written at", item.place]];
  fill(facts, ...pairs.flatMap(([name, text]) => [make("dt", {}, name), make("dd", {}, make("bdi", {}, text))]));
}
