// Languages and editions.

/** @import {Change, KeyPath} from "../../core/types.js" */
import { get, post } from "../../core/api.js";
import { counted, keepChildren, make } from "../../core/dom.js";
import { insertEntry, remove, renameKey, setValue } from "../../core/saving.js";
import { state } from "../../core/state.js";
import { button, checkbox, emptyState, field, iconButton, markField, select, textInput } from "../../ui/controls.js";
import { confirm, menu, prompt } from "../../ui/dialogs.js";
import { adder, boundField, live, section, withFaults } from "./bound.js";
import { editionPieces } from "./edition_pieces.js";
import { change, fieldName, inLanguage, isCurrent, isMap, isTranslation, keysAt, languageName, languages, removal, textAt, translating, valueAt } from "./manifest.js";
import { playersField } from "./players.js";

const USUAL_LANGUAGES = "ar ca cs da de el en es fi fr he hi hu id it ja ko nb nl pl pt pt-BR ro ru sv th tr uk vi zh-Hans zh-Hant".split(" ");
const LANGUAGE_CODE = /^[a-z]{2,3}(-[a-z0-9]{2,8}){0,2}$/i;
const LONGEST_EDITION_NAME = 40;
/** Maps whose keys are the designer's own names, however they end. */
const NAMING = ["components", "editions", "symbols", "labels"];

export function build() {
  return make(
    "div",
    { class: "body" },
    make("div", { class: "columns" }, make("div", { class: "stack" }, languageList(), Boolean(translating()) && labels()), editionList()),
  );
}

/** @param {{language?: string, edition?: string}} choice */
const choose = (choice) => post("/choose", { language: state.status.opened?.language, edition: state.status.opened?.edition, ...choice });

function languageList() {
  const rows = make("div", { class: "terms" });
  const none = emptyState("languages", "One language", "Add another and type its texts, and the same cards, rulebook and kit print in both.");
  const add = button("Add a language", addLanguage, { icon: "plus" });
  const other = make("button", { class: "link", onclick: changeBase }, "It is not written in English");
  const list = live(make("div", { class: "listing" }, rows, none, add, other), () => {
    other.hidden = languages().length > 0;
    keepChildren(rows, languages(), (code, index) => `${index} ${code}`, languageRow);
    none.hidden = languages().length > 0;
    add.classList.toggle("main", !none.hidden);
  });
  return section("Languages", "Whatever has no translation prints in the first.", list);
}

/** @type {(code: string, index: number) => HTMLElement} */
function languageRow(code, index) {
  const [name, shown] = [languageName(code), (index ? code : "") === translating()];
  const line = make(
    "div",
    { class: "line" },
    make("div", { class: "named grow" }, make("b", {}, name), make("small", {}, index ? code : `${code} · the original`)),
    shown ? make("span", { class: "tag" }, "Shown now") : button(index ? `Translate into ${name}` : `Show in ${name}`, () => choose({ language: index ? code : "" })),
    index ? iconButton("trash-2", `Remove ${name}`, () => removeLanguage(code, index)) : iconButton("pencil", "Change the original language", changeBase),
  );
  const row = withFaults(() => ["languages", index], line);
  row.classList.add("term");
  return row;
}

/** A menu of the usual languages, with room for any other's code. @type {(label: string, first: string, taken: () => string[]) => {row: HTMLElement, code: () => string, check: () => boolean}} */
function languageChoice(label, first, taken) {
  const choices = USUAL_LANGUAGES.filter((code) => !languages().includes(code)).map((code) => /** @type {[string, string]} */ ([code, languageName(code)]));
  choices.sort(([, one], [, other]) => one.localeCompare(other));
  const typed = textInput("", () => {}, { placeholder: "Its code, such as cy or es-MX", label: `${label}: its code` });
  const menuOf = select([...choices, ["", "Another…"]], first || choices[0][0], (value) => (typed.hidden = Boolean(value)));
  typed.hidden = true;
  const row = field(label, make("div", { class: "entries" }, menuOf, typed));
  const code = () => menuOf.value || typed.value.trim();
  const check = () => {
    const listed = taken().some((other) => fieldName(other) === fieldName(code()));
    const message = !LANGUAGE_CODE.test(code()) ? "A code has two or three letters, and perhaps a region, as in es-MX." : listed ? "The game has that language already." : "";
    markField(row, message ? [{ severity: "error", message, hint: "" }] : []);
    return !message;
  };
  return { row, code, check };
}

async function changeBase() {
  const { row, code, check } = languageChoice("The game is written in", "", languages);
  if (!(await confirm("The original language", [row, await kitNote()], { check }))) return;
  if (!translating()) await choose({ language: "" });
  await change("Change the original language", [Array.isArray(valueAt(["languages"])) && languages().length ? setValue(["languages", 0], code()) : setValue(["languages"], [code()])]);
}

async function kitNote() {
  const ready = new Intl.ListFormat("en-GB").format((await get("/game-view/languages")).map(languageName));
  return make("p", { class: "hint" }, `The playtest kit’s own instructions come in ${ready}.`);
}

async function addLanguage() {
  const base = languages().length ? null : languageChoice("The game is written in", "en", () => []);
  const added = languageChoice("Translate it into", "de", () => (base ? [base.code()] : languages()));
  const check = () => (base?.check() ?? true) && added.check();
  if (!(await confirm("Add a language", [base?.row, added.row, await kitNote()], { yes: "Add", check }))) return;
  await change(`Add ${languageName(added.code())}`, [
    base ? setValue(["languages"], [base.code(), added.code()]) : insertEntry(["languages"], languages().length, added.code()),
  ]);
}

/** Every key of the manifest that is in this language. @type {(code: string, path?: KeyPath) => KeyPath[]} */
function translations(code, path = []) {
  const value = valueAt(path);
  if (Array.isArray(value)) return value.flatMap((_, index) => translations(code, [...path, index]));
  const areNames = NAMING.includes(String(path.at(-1)));
  return keysAt(path).flatMap((key) => (!areNames && isTranslation(key, code) ? [[...path, key]] : translations(code, [...path, key])));
}

/** @type {(code: string, index: number) => Promise<void>} */
async function removeLanguage(code, index) {
  const [name, paths] = [languageName(code), translations(code)];
  const words = [
    paths.length > 0 && `This also deletes ${counted(paths.length, "translation")} from the game’s settings and items. You can undo it.`,
    `Spreadsheet columns and files in ${name} are kept. Such a column then counts as an ordinary one.`,
  ];
  if (!(await confirm(`Remove ${name}?`, words, { yes: "Remove", danger: true }))) return;
  if (translating() === code) await choose({ language: "" });
  await change(`Remove ${name}`, [...paths.map(remove), remove(["languages", index])]);
}

function labels() {
  const table = () => inLanguage(["labels"]);
  const rows = make("div", { class: "fields" });
  /** @type {string[]} */
  const added = [];
  const list = () => {
    const keywords = keysAt(["keywords"]).filter((word) => !languages().some((code) => isTranslation(word, code)));
    const own = new Map([...keysAt(["components"]), ...keywords, ...keysAt(["symbols"]), ...added, ...keysAt(table())].map((name) => [fieldName(name), name]));
    keepChildren(rows, [...own.values()], (name) => name, (name) => boundField(name, () => [...table(), name], { placeholder: name }));
  };
  const more = adder("Add a word, such as a column’s or a pile’s name", (name) => {
    added.push(name);
    list();
    [...rows.querySelectorAll("input")].find(({ placeholder }) => placeholder === name)?.focus();
  });
  return section(`Names in ${languageName(translating())}`, "Each prints in place of the name above it. Texts are translated where they stand: under About, Rulebook and Pieces.", live(rows, list), more);
}

function editionList() {
  const rows = make("div", { class: "terms" });
  const none = emptyState("layers", "No editions yet", "Try an expansion or a variant without copying the whole game.");
  const add = button("Add an edition", addEdition, { icon: "plus" });
  const list = live(make("div", { class: "listing" }, rows, none, add), () => {
    const parts = keysAt(["components"]);
    keepChildren(rows, keysAt(["editions"]), (name) => JSON.stringify([name, parts]), (name) => editionRow(name, parts));
    none.hidden = rows.children.length > 0;
    add.classList.toggle("main", !none.hidden);
  });
  return section("Editions", "An edition holds only what differs from the base game, and prints under its own name.", list);
}

/** @type {(name: string, parts: string[]) => HTMLElement} */
function editionRow(name, parts) {
  const path = ["editions", name];
  const isShown = () => fieldName(state.status.opened?.edition ?? "") === fieldName(name);
  /** The page cannot go on showing an edition that is gone. @type {(label: string, changes: Change[]) => Promise<unknown>} */
  const leaving = async (label, changes) => [isShown() && (await choose({ edition: "" })), await change(label, changes)];
  const renameIt = async () => {
    const to = await prompt(`Rename ${name}`, "Name", { value: name, yes: "Rename", fault: (text) => editionFault(text, name) });
    if (to && to !== name) await leaving(`Rename ${name}`, [renameKey(path, to)]);
  };
  const actions = iconButton("ellipsis", `Rename or delete ${name}`, () =>
    menu(actions, [
      { label: "Rename…", icon: "pencil", action: renameIt },
      { label: "Delete", icon: "trash-2", danger: true, action: () => leaving(`Delete the edition ${name}`, removal(path)) },
    ]),
  );
  const toggle = button("", () => choose({ edition: isShown() ? "" : name }));
  const others = make("p", { class: "hint" });
  const row = make(
    "div",
    { class: "term stack", role: "group", "aria-label": name },
    withFaults(() => path, make("div", { class: "line" }, make("b", { class: "grow" }, make("bdi", {}, name)), toggle, actions)),
    boundField("What is different", () => [...path, "summary"], { lines: 2, hint: "This is the edition’s summary." }),
    playersField([...path, "players"], ["players"]),
    make("div", { class: "field" }, make("label", {}, "Includes"), make("div", { class: "row includes" }, ...parts.map((part) => inclusion(path, part)))),
    editionPieces(path),
    others,
  );
  return live(row, () => {
    toggle.textContent = isShown() ? "Show the base game" : "Show this edition";
    const decks = keysAt([...path, "components"]).filter((part) => keysAt([...path, "components", part]).some((key) => !["add", "change", "remove"].includes(key)));
    const rest = [...keysAt(path).filter((key) => !["summary", "players", "components"].includes(key)), ...decks];
    others.textContent = `It also changes: ${rest.join(", ")}.`;
    others.hidden = !rest.length;
  });
}

/** A component's name with nothing after it leaves it out. @type {(edition: KeyPath, part: string) => HTMLElement} */
function inclusion(edition, part) {
  const path = [...edition, "components", part];
  const label = checkbox(part, true, (wanted) => change(`${wanted ? "Include" : "Leave out"} ${part}`, wanted ? removal(path) : [setValue(path, "none")]));
  const box = /** @type {HTMLInputElement} */ (label.firstElementChild);
  return live(label, () => {
    box.disabled = isMap(valueAt(path));
    if (isCurrent()) box.checked = box.disabled || valueAt(path) === undefined;
  });
}

/** @type {(text: string, own?: string) => string} */
function editionFault(text, own) {
  if (!fieldName(text) || text.length > LONGEST_EDITION_NAME) return `Use up to ${LONGEST_EDITION_NAME} letters and digits.`;
  return keysAt(["editions"]).some((other) => other !== own && fieldName(other) === fieldName(text)) ? "There is one of that name already." : "";
}

async function addEdition() {
  const name = await prompt("Add an edition", "Name", { yes: "Add", hint: "Such as winter, or solo. It becomes part of the files’ names.", fault: editionFault });
  // An edition must change something, and its summary changes no piece.
  if (name) await change(`Add the edition ${name}`, [setValue(["editions", name], { summary: `The ${name} edition of ${textAt(inLanguage(["name"], ""))}.` })]);
}
