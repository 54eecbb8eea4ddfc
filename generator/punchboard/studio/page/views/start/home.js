// The first screen: the designer's own games, and each way to start another.

/** @import {Child} from "../../core/dom.js" */
/** @import {Here, Source} from "./parts.js" */
import { Failure, get, openGame } from "../../core/api.js";
import { counted, find, make, setText } from "../../core/dom.js";
import { state } from "../../core/state.js";
import { button, chooseFiles, icon } from "../../ui/controls.js";
import { prompt } from "../../ui/dialogs.js";
import { chooseFolder } from "./dropping.js";
import { showCards, spoken } from "./parts.js";

/** @type {(here: Here, begin: (source: Source) => void) => HTMLElement} */
export function homeScreen(here, begin) {
  const samples = here.themes.map((theme) => tile(spoken(theme), () => begin({ theme })));
  const bundled = here.bundled.map((name) => tile(spoken(name), () => begin({ bundled: name })));
  const own = here.games.map(({ name, path }) => tile(name, () => openGame(path)));
  oneByOne(here.games.map(({ name }, index) => () => describeOwn(own[index], name)), own);
  describeAll("/start/samples", here.themes, samples).then(() => describeAll("/start/bundled", here.bundled, bundled));
  const elsewhere = make("button", { class: "link", onclick: openElsewhere }, "Open another folder…");
  const returning = own.length > 0;
  return make(
    "div",
    { class: "start-home" },
    make(
      "header",
      {},
      make("h2", {}, returning ? "Welcome back" : "Make a game you can play tonight"),
      make("p", {}, returning ? "Go on with a game, or start another." : "Bring your own cards or begin with a sample. You get sheets to print and cut, at true size."),
    ),
    returning && section("Your games", `In ${here.folder}`, own, "own", elsewhere),
    ownCards(here, begin),
    section("Start from a sample", "A small game to make your own. You can change the look at any time.", samples, "samples"),
    section("Or look inside a finished game", "With rules, boards and tokens. You work on a copy.", bundled, "bundled"),
    !returning && make("p", { class: "hint" }, "Have a game already? ", elsewhere),
  );
}

/** @type {(title: string, words: string, tiles: HTMLElement[], kind: string, action?: Child) => HTMLElement} */
const section = (title, words, tiles, kind, action) =>
  make(
    "section",
    { "aria-label": title },
    make("div", { class: "start-heading" }, make("h2", {}, title), make("p", { class: "hint grow" }, words), action),
    make("div", { class: `start-tiles ${kind}` }, ...tiles),
  );

/** @type {(title: string, onclick: () => unknown) => HTMLElement} */
const tile = (title, onclick) =>
  make("button", { class: "start-tile", onclick }, make("span", { class: "start-fan", "aria-busy": true }), make("b", { dir: "auto" }, title), make("small"));

/** @type {(address: string, names: string[], tiles: HTMLElement[]) => Promise<void>} */
async function describeAll(address, names, tiles) {
  const answer = await get(address);
  for (const [index, name] of names.entries()) {
    showCards(find(".start-fan", tiles[index]), answer[name].cards);
    if (answer[name].name) setText(find("b", tiles[index]), answer[name].name);
    setText(find("small", tiles[index]), answer[name].summary ?? "");
  }
}

/** @type {(element: HTMLElement, folder: string) => Promise<void>} */
async function describeOwn(element, folder) {
  try {
    const { name, pieces, cards } = await get("/start/own", { name: folder });
    const isOpen = state.status.opened?.folder.split(/[\\/]/).at(-1) === folder;
    showCards(find(".start-fan", element), cards);
    setText(find("b", element), name);
    setText(find("small", element), [folder, counted(pieces, "piece"), isOpen && "open now"].filter(Boolean).join(" · "));
  } catch (error) {
    if (!(error instanceof Failure)) throw error;
    showCards(find(".start-fan", element), []);
    find(".start-fan", element).append(icon("file-exclamation-point"));
    setText(find("small", element), "Has an error. Open it to see where.");
  }
}

/** Each task runs once its element is in sight, and after those before it.
 * @type {(tasks: (() => Promise<void>)[], elements: Element[]) => void} */
function oneByOne(tasks, elements) {
  let last = Promise.resolve();
  const observer = new IntersectionObserver((entries) => {
    for (const { target } of entries.filter((entry) => entry.isIntersecting)) {
      observer.unobserve(target);
      last = last.then(tasks[elements.indexOf(target)]);
    }
  });
  for (const element of elements) observer.observe(element);
}

/** @type {(here: Here, begin: (source: Source) => void) => HTMLElement} */
function ownCards(here, begin) {
  /** @param {Source["files"]} files */
  const beginWith = (files) => files?.length && begin({ files });
  const choose = async () => beginWith((await chooseFiles(here.suffixes.join(), true)).map((file) => ({ file, folder: "" })));
  const link = async () => {
    const address = await prompt("Start from a Google Sheet", "Its address", {
      yes: "Fetch it",
      hint: "In Google Sheets, press Share and choose “Anyone with the link”. Any other address that downloads a spreadsheet works too.",
      fault: (text) => (/^https?:\/\/\S/i.test(text) ? "" : "Copy the whole address from your browser. It starts with https://."),
    });
    if (address) begin({ link: address });
  };
  const nearby = here.spreadsheets.map((name) => make("button", { class: "link", onclick: () => begin({ spreadsheet: name }) }, name));
  return make(
    "section",
    { class: "start-drop", "aria-label": "Your own cards" },
    make("span", { class: "start-kinds" }, icon("sheet"), icon("images"), icon("file-text")),
    make(
      "div",
      { class: "grow" },
      make("h2", {}, "Drop your cards here"),
      make("p", { class: "hint" }, "A spreadsheet with a row for each card, finished pictures, or a PDF."),
      nearby.length > 0 && make("p", { class: "hint start-nearby" }, "In this folder:", ...nearby),
    ),
    make(
      "div",
      { class: "row" },
      button("Choose files", choose, { kind: "main" }),
      button("Choose a folder", async () => beginWith(await chooseFolder())),
      button("Google Sheet", link, { icon: "link" }),
    ),
  );
}

function openElsewhere() {
  // Windows' "Copy as path" adds the quotes.
  /** @param {string} path */
  const fault = (path) => openGame(path.replace(/^"(.*)"$/, "$1")).then(() => "", ({ message }) => message);
  return prompt("Open a game", "Its folder", { yes: "Open", hint: "The whole path of the folder that holds game.yaml.", fault });
}
