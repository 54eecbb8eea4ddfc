// Each theme, drawn with the designer's own pieces.

/** @import {Deck, Edit, Game} from "../../core/types.js" */
/** @import {DeckLook} from "./types.js" */
import { get, latestOnly } from "../../core/api.js";
import { find, keepChildren, make, setStyle, setText } from "../../core/dom.js";
import { changed, readYaml, save, setValue } from "../../core/saving.js";
import { state } from "../../core/state.js";
import { icon } from "../../ui/controls.js";
import { confirm } from "../../ui/dialogs.js";
import { makeFace, setFace, shapeFor } from "../../ui/faces.js";
import { worded } from "./key_controls.js";

const note = make("p", { class: "notice" });
const tiles = make("div", { class: "look-themes" });
export const themes = make("div", { class: "body stack" }, note, tiles);
const latest = latestOnly();
/** What gives the deck's own layouts back to the theme. @type {{edits: Edit[], copies: string[]}} */
let reset = { edits: [], copies: [] };

/** @param {string} theme */
async function choose(theme) {
  const { edits, copies } = reset;
  const words = `This deck has a look of your own, in ${copies.join(" and ")}. The theme's takes its place. The file is kept, and you can go back to it here.`;
  if (copies.length && !(await confirm(`Use the ${worded(theme).toLowerCase()} theme's look?`, words, { yes: "Use the theme" }))) return;
  const [manifest, edition] = [await readYaml(), state.status.opened?.edition ?? ""];
  const owner = manifest.data?.editions?.[edition]?.theme ? ["editions", edition] : [];
  await save("Change the theme", [changed(manifest, setValue([...owner, "theme"], theme)), ...edits]);
}

/** A few pieces from across the deck, and a back. @type {(deck: Deck, count: number) => [string, string][]} */
export function samples({ items }, count) {
  const back = items.find(({ slots }) => slots.back);
  const fronts = Math.min(items.length, count - (back ? 1 : 0));
  const each = Array.from({ length: fronts }, (_, n) => items[Math.floor((n * items.length) / fronts)]);
  return /** @type {[string, string][]} */ ([...each.map(({ slots, name }) => [slots.front, name]), ...(back ? [[back.slots.back, "The back"]] : [])]);
}

/** @type {(game: Game, deck: Deck, look: DeckLook) => Promise<void>} */
export async function showThemes(game, deck, look) {
  const answer = await get("/look/themes", { deck: deck.name }, latest());
  reset = answer;
  const isOwn = ["svg", "art"].includes(look.drawnBy) || (look.drawnBy === "layout" && !look.kind);
  const said = reset.copies.length ? `This deck has a look of your own, in ${reset.copies.join(" and ")}. Here is how it would be in each theme.` : game.theme ? "" : "These are your pieces in each theme. Click one to use it for the whole game.";
  setText(note, isOwn ? `This deck is drawn from ${look.template}, so a theme changes little of it.` : said);
  note.hidden = !note.textContent;
  const shown = samples(deck, deck.width > 110 ? 1 : 3);
  /** @param {string} theme */
  const create = (theme) =>
    make("button", { type: "button", class: "look-theme", "aria-label": worded(theme), onclick: () => choose(theme) },
      make("span", { class: "faces" }), make("span", { class: "caption" }, worded(theme), make("span", { class: "chosen" }, icon("check"), "In use")));
  keepChildren(setStyle(shapeFor(tiles, deck), { "--count": shown.length }), answer.themes, (theme) => theme, create, (tile, theme) => {
    const isInUse = theme === game.theme && !reset.copies.length;
    tile.ariaPressed = isInUse;
    const options = isInUse ? {} : { trial: { keys: { theme }, edits: reset.edits } };
    keepChildren(find(".faces", tile), shown, ([slot]) => slot, ([slot, name]) => makeFace(slot, name, options), (face, [slot, name]) => setFace(face, slot, name, options));
  });
}
