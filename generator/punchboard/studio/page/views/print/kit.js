// The playtest kit, and the kits that were made before.

/** @import {Game} from "../../core/types.js" */
/** @import {Kit} from "./pieces.js" */
import { get } from "../../core/api.js";
import { fill, make, setChoices } from "../../core/dom.js";
import { goTo, remembered, state } from "../../core/state.js";
import { button, field, icon, select } from "../../ui/controls.js";
import { whenMade } from "./pieces.js";
import { downloaded, task } from "./task.js";

const CONTENTS = [
  ["list-checks", "A start page", "What to print and how, with every piece pictured."],
  ["book-open", "The rulebook", "Your rules, typeset, with the table laid out."],
  ["scissors", "The sheets", "Ready to print, in each of the ways that you choose below."],
  ["message-square-text", "A feedback form", "To fill in on screen or on paper."],
];

const memory = remembered("kit", { paper: "", sides: "", ink: "" });
const paper = select([], "", (value) => (memory.paper = value));
const sides = select([["", "Both ways"], ["long-edge", "Two-sided only"], ["fold", "To fold and glue only"], ["fronts", "Fronts only"]], memory.sides, (value) => (memory.sides = value));
const ink = select([["", "Both"], ["full", "Full colour only"], ["low", "Saving ink only"]], memory.ink, (value) => (memory.ink = value));
const sidesField = field("Fronts and backs", sides);
const noRules = make("p", { class: "notice row" }, make("span", { class: "grow" }, "The game has no rulebook yet, so the kit will have none."), button("Write the rules", () => goTo("game", { part: "rulebook" })));
const earlier = make("section", { class: "stack", "aria-label": "Earlier kits" });
const making = task("Make the kit", "package", () => ["/kit", { paper: paper.value, sides: sides.value || null, ink: ink.value || null }], (made) => {
  listKits();
  return downloaded(made, "To compare with later, a copy is kept as");
});

export const element = make(
  "div",
  { class: "body print-page" },
  make("header", {}, make("h2", {}, "Send your game to playtesters"), make("p", {}, "One zip with all that a stranger needs to print it, play it and tell you how it went.")),
  make(
    "ul",
    { class: "print-options" },
    ...CONTENTS.map(([sign, title, words]) => make("li", { class: "card" }, icon(sign), make("b", {}, title), make("small", {}, words))),
  ),
  noRules,
  make("div", { class: "stack" }, make("div", { class: "print-fields" }, field("Paper", paper), field("Ink", ink), sidesField),
    make("p", { class: "hint" }, "If you know how your playtesters print, choose only that, and the zip is smaller.")),
  making.element,
  earlier,
);

/** @param {Game} game */
export function show(game) {
  const usual = ["a4", "letter"].includes(game.printing.paper) ? "A4 and Letter" : "A4, Letter and the game's";
  setChoices(paper, [["", usual], ...game.papers.map(([name, title]) => /** @type {[string, string]} */ ([name, `${title} only`]))]);
  paper.value = game.papers.some(([name]) => name === memory.paper) ? memory.paper : "";
  sidesField.hidden = !game.decks.some(({ items }) => items.some(({ slots }) => slots.back));
  noRules.hidden = game.hasRulebook || !state.status.editable;
  return listKits();
}

async function listKits() {
  /** @type {{kits: Kit[]}} */
  const { kits } = await get("/kits");
  const rows = kits.map((kit) =>
    make(
      "div",
      { class: "card row" },
      make("div", { class: "grow" }, make("b", {}, kit.name), make("p", { class: "hint" }, whenMade(kit))),
      button("Print what changed since", () => goTo("print", { since: kit.key })),
    ),
  );
  fill(earlier, rows.length > 0 && make("h2", {}, "Kits so far"), ...rows);
}
