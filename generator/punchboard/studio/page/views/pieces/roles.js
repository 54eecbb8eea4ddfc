// Says where the chosen column goes on the card, or that it is not printed, and changes that.

/** @import {DeckLook} from "../look/types.js" */
/** @import {Column} from "./table.js" */
import { Failure, get, latestOnly } from "../../core/api.js";
import { make, setChoices } from "../../core/dom.js";
import { select } from "../../ui/controls.js";
import { changeDeck, ROLES } from "../look/columns.js";

const latest = latestOnly();
/** @type {{deck: string, look: DeckLook} | null} */
let known = null;
/** @type {Column | undefined} */
let shown;

const choice = select([], "", (role) => changeDeck(`Change where ${shown?.heading} goes`, "role", { deck: known?.deck, field: shown?.field, role }));
export const roleControl = make("label", { class: "role", hidden: true }, make("span", {}, "On the card"), choice);

/** @param {Column | undefined} column */
const roleOf = (column) => known?.look.columns.find(({ field }) => field === column?.field)?.role;

/** A colour is not printed as text, but is seen all the same. @param {Column} column */
export const isLeftOff = (column) => roleOf(column) === "left off" && column.picker !== "colour" && column.field !== known?.look.colour.by;

/** @param {string} deck */
export async function readRoles(deck) {
  if (known?.deck !== deck) known = null;
  try {
    known = { deck, look: await get("/look/deck", { deck }, latest()) };
  } catch (error) {
    // A deck that cannot be read yet has no roles, and the list of problems says why.
    if (!(error instanceof Failure)) throw error;
  }
}

/** @param {Column | undefined} column */
export function showRole(column) {
  const role = roleOf((shown = column));
  roleControl.hidden = !role || column?.picker === "colour";
  setChoices(choice, Object.entries(ROLES).filter(([one]) => known?.look.roles.includes(one)));
  Object.assign(choice, { value: role, ariaLabel: `Where ${column?.heading} goes` });
}
