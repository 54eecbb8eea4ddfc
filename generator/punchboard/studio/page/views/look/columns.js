// Which column goes where on a deck's cards. It needs nothing else of the Look view.

/** @import {Column, DeckLook} from "./types.js" */
import { get, latestOnly, post } from "../../core/api.js";
import { keepChildren, make, setChoices, setText } from "../../core/dom.js";
import { expectSave, save } from "../../core/saving.js";
import { on, tell } from "../../core/state.js";
import { select } from "../../ui/controls.js";

/** @type {Record<string, string>} */
export const ROLES = {
  title: "Title",
  subtitle: "Subtitle",
  type: "Type",
  rank: "Rank",
  suit: "Suit",
  text: "Rules text",
  flavour: "Flavour text",
  cost: "Cost",
  stat: "Stat",
  points: "Points",
  tag: "Tags",
  icon: "Icon",
  motif: "Art, chosen by its words",
  picture: "Picture",
  labelled: "Text, with its heading",
  "left off": "Not printed",
};

/** @type {Promise<unknown>} */
let turn = Promise.resolve();

/**
 * Has the server work out a change to a deck, and saves it. Each waits for the one before.
 * @type {(label: string, what: "role" | "colour" | "template", asked: object) => Promise<unknown>}
 */
export function changeDeck(label, what, asked) {
  const done = turn.then(async () => {
    const { edits } = await post(`/look/${what}`, asked);
    return save(label, edits);
  });
  // If it is refused or called off, the controls are set from the files again.
  turn = done.catch(() => tell("game"));
  expectSave(turn);
  return done;
}

/** `show` takes what the server says of a deck. */
export function columnTable() {
  const rows = make("div", { class: "look-columns" });
  const note = make("p", { class: "hint" });
  /** @type {(deck: string, look: DeckLook) => void} */
  function show(deck, look) {
    const fixed = look.drawnBy === "plain" ? "Choose a theme first. A plain face takes each part from the column of its name." : "These pieces take each part from the column of its name.";
    const none = look.columns.length ? fixed : "These pieces have no columns.";
    setText(Object.assign(note, { hidden: look.roles.length > 0 && look.columns.length > 0 }), none);
    /** @param {Column} column */
    const create = ({ field, heading }) => {
      /** @param {string} role */
      const change = (role) => changeDeck(`Change where ${heading} goes`, "role", { deck, field, role });
      return make("label", {}, make("strong", {}, heading), make("small"), select([], "", change, `Where ${heading} goes`));
    };
    keepChildren(rows, look.roles.length ? look.columns : [], ({ field, heading }) => [deck, field, heading].join("/"), create, (row, column) => {
      const [, sample, choice] = row.children;
      const isOff = column.role === "left off";
      setText(sample, (isOff && column.reason ? `Left off (${column.reason}). ` : "") + column.values.slice(0, 6).join(" · ").slice(0, 200));
      setChoices(choice, Object.entries(ROLES).filter(([role]) => look.roles.includes(role)));
      choice.value = column.role;
      row.classList.toggle("off", isOff);
    });
  }
  return { element: make("div", {}, note, rows), show };
}

/** The table for one deck of the open game. It follows the files while it is in sight. @param {string} deck */
export function columnsControl(deck) {
  const [{ element, show }, latest] = [columnTable(), latestOnly()];
  const load = async () => show(deck, await get("/look/deck", { deck }, latest()));
  on("game", () => element.checkVisibility() && load());
  load();
  return element;
}
