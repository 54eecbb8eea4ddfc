// Adds, renames and deletes a component.

/** @import {Anchor} from "../../ui/dialogs.js" */
import { get, post, upload } from "../../core/api.js";
import { changed, save, setValue, settled } from "../../core/saving.js";
import { state } from "../../core/state.js";
import { chooseFiles } from "../../ui/controls.js";
import { confirm, menu, prompt } from "../../ui/dialogs.js";
import { toast } from "../../ui/toasts.js";
import { isTable, uploadAll } from "../start/dropping.js";
import { fieldName, sayDeleted } from "./table.js";

/** @typedef {{file: string, base: string, decks: string[], deck: string}} Listing */

const cardDecks = () => state.game?.decks.filter(({ kind, width }) => kind === "rectangle" && width > 35) ?? [];
const MAP = "S . . . .\n. . . . .\n. . * . .\n. . . . .\n. . . . S";
const LEGEND = { S: { name: "Start", colour: "orange" }, ".": { colour: "green" }, "*": { icon: "star", colour: "yellow" } };

/** Each kind's label, icon, usual name and keys. @type {[string, string, string, () => object][]} */
const KINDS = [
  ["Deck of cards", "gallery-vertical-end", "cards", () => ({ size: "poker", back: "back", items: [{ name: "First card", cost: 1, icon: "star", text: "What it does.", copies: 1 }] })],
  ["Tokens", "circle-dot", "tokens", () => ({ size: "20 mm", shape: "circle", items: [{ name: "Coin", icon: "coin", colour: "gold", copies: 10 }] })],
  ["Tiles", "hexagon", "tiles", () => ({ size: "45 mm", shape: "hexagon", items: [{ name: "Forest", icon: "trees", colour: "green", copies: 6 }] })],
  ["Board", "grid-3x3", "board", () => ({ board: { square: "34 mm", border: "8 mm", map: MAP, legend: LEGEND } })],
  ["Standing figures", "person-standing", "figures", () => ({ standee: "yes", items: [{ name: "Hero", icon: "user", colour: "red", copies: 1 }] })],
  ["Die", "dice-5", "die", () => ({ die: "6", size: "18 mm" })],
  ["Box for a deck", "package", "box", () => ({ tuck_box: { for: [cardDecks()[0].name] } })],
];

/** @type {(taken: string[]) => (name: string) => string} */
const nameFault = (taken) => (name) => {
  if (!/[\p{L}\p{N}]/u.test(name) || name.length > 60 || /[/\\#]/.test(name)) return "Use up to 60 letters, digits, spaces and hyphens.";
  return taken.some((other) => fieldName(other) === fieldName(name)) ? "Another component has that name." : "";
};

/** @type {(anchor: Anchor, listing: Listing, choose: (deck: string) => void) => void} */
export function addComponent(anchor, listing, choose) {
  const entries = KINDS.map(([label, icon, usual, keys]) => {
    const action = async () => {
      let value = usual;
      for (let number = 2; listing.decks.includes(value); number += 1) value = `${usual} ${number}`;
      const name = await prompt(`New ${label.toLowerCase()}`, "Name", { value, yes: "Add", fault: nameFault(listing.decks) });
      if (name && (await save(`Add ${name}`, [changed(listing, setValue(["components", name], keys()))]))) choose(name);
    };
    return { label, icon, action, disabled: usual === "box" && !cardDecks().length };
  });
  const fromFiles = async () => {
    const files = await chooseFiles((await suffixes()).join(), true);
    if (files.length) await takeFiles(files.map((file) => ({ file, folder: "" })), choose);
  };
  menu(anchor, [...entries, "-", { label: "From a spreadsheet, pictures or a PDF…", icon: "upload", action: fromFiles }]);
}

/** @returns {Promise<string[]>} */
const suffixes = async () => (await get("/start/here")).suffixes;

/** They become decks, but a spreadsheet may be a newer version of one that the game has.
 * @type {(files: import("../start/parts.js").Dropped[], choose: (deck: string) => void) => Promise<unknown>} */
export async function takeFiles(files, choose) {
  toast("Reading your files…");
  await settled();
  const { edit } = files.length === 1 && isTable(files[0].file) ? await upload(files[0].file) : {};
  const { name } = files[0].file;
  const [file, base] = Object.entries(await get("/pieces/spreadsheets")).find(([own]) => own.split("/").at(-1) === name) ?? [];
  if (edit && file) {
    const words = `The game's own ${file} gives way to the one that you brought. Undo brings it back. To keep both, rename the new one first.`;
    if (!(await confirm(`Replace ${name}?`, words, { yes: "Replace" }))) return undefined;
    return (await save(`Replace ${name}`, [{ ...edit, file, base }])) && toast(`${file} is replaced.`);
  }
  const { dropped } = await uploadAll(files, await suffixes());
  const { decks, leftOut, edits } = await post("/pieces/add-decks", { dropped });
  if (!(await save(`Add ${decks.join(", ")}`, edits))) return undefined;
  toast(`Added ${decks.join(", ")}`, { hint: leftOut.length ? `These sheets do not look like decks: ${leftOut.join(", ")}.` : "" });
  return choose(decks[0]);
}

/** @type {(anchor: Anchor, listing: Listing, choose: (deck: string) => void) => void} */
export function componentMenu(anchor, { deck, decks }, choose) {
  const rename = async () => {
    const hint = `The checks and setup follow.${state.game?.hasRules ? " The rules in Python do not." : ""}`;
    const fault = nameFault(decks.filter((other) => other !== deck));
    const name = await prompt(`Rename ${deck}`, "Name", { value: deck, yes: "Rename", hint, fault });
    if (!name || name === deck) return;
    await settled();
    const { edits } = await post("/pieces/rename-deck", { deck, old: deck, new: name });
    if (await save(`Rename ${deck} to ${name}`, edits)) choose(name);
  };
  const remove = async () => {
    await settled();
    const { edits } = await post("/pieces/remove-deck", { deck });
    const also = edits[0].changes.length > 1 ? ", with what named it" : "";
    if (await save(`Delete ${deck}`, edits)) sayDeleted(deck + also);
  };
  menu(anchor, [
    { label: "Rename…", icon: "pencil", action: rename },
    { label: `Delete ${deck}`, icon: "trash-2", danger: true, disabled: decks.length < 2, action: remove },
  ]);
}
