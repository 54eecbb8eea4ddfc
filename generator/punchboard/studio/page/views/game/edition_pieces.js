// The pieces that an edition adds, changes or takes out.

/** @import {Change, Deck, Item, KeyPath} from "../../core/types.js" */
import { get } from "../../core/api.js";
import { fill, keepChildren, make, setChoices } from "../../core/dom.js";
import { insertEntry, setValue } from "../../core/saving.js";
import { button, field, iconButton, select, textInput } from "../../ui/controls.js";
import { confirm } from "../../ui/dialogs.js";
import { toast } from "../../ui/toasts.js";
import { live, withFaults } from "./bound.js";
import { change, differences, fieldName, isMap, keysAt, listOf, removal, valueAt } from "./manifest.js";

/** @typedef {"add" | "change" | "remove"} How */
/** @typedef {{deck: string, how: How, path: KeyPath, typed: any}} Entry */

/** A button's label and icon, and the word before each entry. @type {Record<How, string[]>} */
const WAYS = { add: ["Add a piece", "plus", "Adds"], change: ["Change a piece", "pencil", "Changes"], remove: ["Take out a piece", "minus", "Takes out"] };
const ROW_KEYS = ["items", "every_combination_of", "spreadsheet", "pictures", "groups"];

/** @param {unknown} typed */
const isRows = (typed) => isMap(typed) && ROW_KEYS.some((key) => key in typed);

/** @type {(edition: KeyPath) => Entry[]} */
const entriesOf = (edition) =>
  keysAt([...edition, "components"]).flatMap((deck) =>
    /** @type {How[]} */ (Object.keys(WAYS)).flatMap((how) => {
      const path = [...edition, "components", deck, how];
      const steps = how === "change" ? keysAt(path) : listOf(valueAt(path)).map((_, index) => index);
      const paths = steps.map((step) => (how === "change" || Array.isArray(valueAt(path)) ? [...path, step] : path));
      return paths.map((own) => ({ deck, how, path: own, typed: valueAt(own) }));
    }),
  );

/** @param {KeyPath} edition */
export function editionPieces(edition) {
  const rows = make("div", { class: "entries" });
  const buttons = Object.entries(WAYS).map(([how, [label, icon]]) => button(label, () => ask(edition, /** @type {How} */ (how)), { icon }));
  /** @param {Entry} entry */
  const row = (entry) => {
    const { deck, how, path, typed } = entry;
    const { title, name = title, ...rest } = isMap(typed) ? typed : { name: typed, title: undefined };
    const [which, values] = how === "change" ? [path.at(-1), isMap(typed) ? typed : {}] : [name ?? (isRows(typed) ? "pieces" : "a piece"), rest];
    const details = Object.entries(values).map(([key, value]) => `${key}: ${typeof value === "string" ? value : "…"}`);
    const label = `${WAYS[how][2]} ${which}`;
    return withFaults(() => path, make("div", { class: "line" },
      make("div", { class: "grow edition-piece" }, make("bdi", {}, label), make("small", {}, [deck, ...details].join(" · "))),
      how !== "remove" && !isRows(typed) && iconButton("pencil", `Edit: ${label}`, () => ask(edition, how, entry)),
      iconButton("x", `Drop: ${label}`, () => change("Drop a change of an edition", removal(path)).then(() => buttons[0].focus()))));
  };
  const element = make("div", { class: "field" }, make("label", {}, "Its pieces"), rows, make("div", { class: "row" }, ...buttons));
  return live(element, () => keepChildren(rows, entriesOf(edition), (entry) => JSON.stringify(entry), row));
}

/** @type {(deck: Deck, word: unknown) => Item | undefined} */
const itemNamed = ({ items }, word) => items.find(({ id }) => id === word) ?? items.find(({ name }) => fieldName(name) === fieldName(String(word)));

/** Its name, if that is a field which tells it from the others. @type {(deck: Deck, item?: Item) => string} */
function wordFor({ items }, item) {
  const nameOf = (/** @type {Item | undefined} */ one) => one?.fields.find(([key]) => key === "name")?.[1] ?? "";
  const namesakes = items.filter((one) => fieldName(nameOf(one)) === fieldName(nameOf(item)));
  return (namesakes.length === 1 && nameOf(item)) || (item?.id ?? "");
}

/** Asks for a new entry, or changes an `old` one. @type {(edition: KeyPath, how: How, old?: Entry) => Promise<unknown>} */
async function ask(edition, how, old) {
  /** @type {(deck: string, ...rest: KeyPath) => KeyPath} */
  const within = (deck, ...rest) => [...edition, "components", deck, ...rest];
  const isOpen = (/** @type {Deck} */ { name }) => valueAt(within(name)) === undefined || (isMap(valueAt(within(name))) && !isRows(valueAt(within(name, how))));
  const decks = /** @type {Deck[]} */ (await get("/game-view/decks")).filter((one) => (old ? one.name === old.deck : one.items.length && isOpen(one)));
  if (!decks.length) return toast("That must be typed in the game's file.", { hint: "Only the base game's components that this edition includes can be changed here." });
  const deck = () => decks[decksMenu.selectedIndex];
  const item = () => (how === "add" ? undefined : deck().items[itemsMenu.selectedIndex]);
  /** The key under which the edition changes the chosen item, whether or not it does so yet. */
  const itemKey = () => old?.path.at(-1) ?? keysAt(within(deck().name, "change")).find((word) => itemNamed(deck(), word) === item()) ?? wordFor(deck(), item());
  const path = () => old?.path ?? within(deck().name, how, ...(how === "change" ? [itemKey()] : []));
  const cells = make("div", { class: "edition-cells" });
  /** @type {Record<string, any>} */
  let values = {};

  function showCells() {
    const typed = old || how === "change" ? valueAt(path()) : undefined;
    values = isMap(typed) ? { ...typed } : typed ? { name: typed } : {};
    const base = new Map([...(item()?.fields ?? []), ["copies", String(item()?.copies ?? 1)]]);
    const columns = new Set([...deck().items.flatMap(({ fields }) => fields.map(([name]) => name)), "copies"]);
    fill(cells, ...[...(columns.size > 1 || how === "change" ? columns : ["name", ...columns])].map((name) => {
      const key = Object.keys(values).find((one) => fieldName(one) === name) ?? name;
      const input = textInput(typeof values[key] === "string" ? values[key] : "", (text) => (values[key] = text.trim() || undefined), { placeholder: base.get(name), lines: 1 });
      return field(name.replaceAll("_", " "), input);
    }));
  }

  function showItems() {
    setChoices(itemsMenu, deck().items.map(({ id, name }) => [id, name]));
    if (old && how === "change") itemsMenu.value = itemNamed(deck(), old.path.at(-1))?.id ?? "";
    showCells();
  }

  const decksMenu = select(decks.map(({ name }) => [name, name]), "", showItems);
  const itemsMenu = Object.assign(select([], "", showCells), { disabled: Boolean(old) });
  showItems();
  const hint = how === "change" && make("p", { class: "hint" }, "What you leave empty stays as it is in the base game.");
  const body = [decks.length > 1 && field("Component", decksMenu), how !== "add" && field("Piece", itemsMenu), how !== "remove" && cells, hint];
  if (!(await confirm(`${WAYS[how][0]} in ${edition[1]}`, body, { wide: how !== "remove" }))) return undefined;
  const wanted = how === "remove" ? wordFor(deck(), item()) : JSON.parse(JSON.stringify(values));
  return change(`${WAYS[how][0]} in ${edition[1]}`, changesFor(path(), wanted, !old && how !== "change"));
}

/** @type {(path: KeyPath, wanted: any, appends: boolean) => Change[]} */
function changesFor(path, wanted, appends) {
  if (!Object.keys(wanted).length) return appends ? [] : removal(path);
  if (!appends) return differences(path, valueAt(path), wanted);
  return [valueAt(path) === undefined ? setValue(path, [wanted]) : insertEntry(path, listOf(valueAt(path)).length, wanted)];
}
