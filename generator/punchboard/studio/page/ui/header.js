// The game's name, its language and edition, undo and redo, and whether all is saved.

import { post } from "../core/api.js";
import { fill, find, isTyping, make, setText } from "../core/dom.js";
import { giveUp, saving, stepBack } from "../core/saving.js";
import { on, state } from "../core/state.js";
import { button, icon, iconButton, select } from "./controls.js";

const undo = iconButton("undo-2", "Undo", () => stepBack("undo"));
const redo = iconButton("redo-2", "Redo", () => stepBack("redo"));
const saved = make("span", { id: "saved" });
const discard = button("Discard this change", giveUp);
let shownChoices = "";

function showGame() {
  const { game, status } = state;
  const name = game?.name ?? status.opened?.source ?? "Punchboard";
  document.title = status.opened ? `${name} · Punchboard` : name;
  setText(find("#name"), name);
  setText(find("#version"), game?.version ?? "");
  find("#name").title = status.opened?.folder ?? "";
  const { language = "", edition = "" } = status.opened ?? {};
  const [languages, editions] = [game?.languages ?? [], game?.editions ?? []];
  const choices = JSON.stringify([language, edition, languages, editions]);
  if (choices === shownChoices) return;
  shownChoices = choices;
  /** @type {(names: string[], chosen: string) => [string, string][]} */
  const named = (names, chosen) => [...new Set([...names, chosen])].filter(Boolean).map((one) => [one, one]);
  const spoken = named(languages, language).map(([code]) => /** @type {[string, string]} */ ([code === languages[0] ? "" : code, languageName(code)]));
  fill(
    find("#choices"),
    (languages.length > 1 || language) && select(languages.length ? spoken : [["", "Original"], ...spoken], language, (code) => post("/choose", { language: code, edition }), "Language"),
    (editions.length > 0 || edition) && select([["", "Base game"], ...named(editions, edition)], edition, (one) => post("/choose", { language, edition: one }), "Edition"),
  );
}

/** @param {string} code */
function languageName(code) {
  try {
    return new Intl.DisplayNames("en", { type: "language" }).of(code) ?? code;
  } catch {
    return code;
  }
}

function showSaving() {
  const { status, connected } = state;
  const { pending, trouble } = saving;
  find("#saving").hidden = !status.editable || !status.opened;
  Object.assign(undo, { disabled: !status.undo, title: status.undo ? `Undo: ${status.undo}` : "Undo" });
  Object.assign(redo, { disabled: !status.redo, title: status.redo ? `Redo: ${status.redo}` : "Redo" });
  const how = trouble ? "unsaved" : pending ? "saving" : "saved";
  if (saved.dataset.state !== how) {
    saved.dataset.state = how;
    const [sign, words] = { unsaved: ["circle-alert", "Not saved"], saving: ["loader", "Saving…"], saved: ["check", "Saved"] }[how];
    fill(saved, icon(sign), make("span", {}, words));
  }
  const kept = pending ? "What you changed is kept in this tab, and will be saved as soon as it can be." : "All your changes were saved.";
  const [problem] = trouble?.problems ?? [];
  const why = !connected && status.editable ? "The studio has stopped. Start it again in the terminal." : problem && `${problem.message} ${problem.hint}`;
  find("#trouble").hidden = !why;
  setText(find("#trouble p"), why ? `${why} ${kept}` : "");
  discard.hidden = trouble?.reason !== "not written";
}

find("#trouble").append(discard);
find("#saving").append(undo, redo, saved);
on("game", showGame);
on("status", showGame);
on("status", showSaving);
on("saving", showSaving);

// A field that is being typed in keeps its own undo, and is not set from the files (see `follow`).
addEventListener("input", ({ target }) => isTyping(target) && /** @type {Element} */ (target).setAttribute("data-typing", ""), true);
addEventListener("focusout", ({ target }) => target instanceof Element && target.removeAttribute("data-typing"), true);
addEventListener("keydown", (event) => {
  const key = event.key?.toLowerCase();
  if (!(event.ctrlKey || event.metaKey) || !["z", "y"].includes(key) || event.defaultPrevented) return;
  if (!state.status.editable || !state.status.opened || find("dialog[open], [data-typing]")) return;
  event.preventDefault();
  stepBack(key === "y" || event.shiftKey ? "redo" : "undo");
});
