// The Game view: all that the manifest says of the game as a whole, in six parts.

/** @import {Problem} from "../../core/types.js" */
import { Failure } from "../../core/api.js";
import { fill, find, make, setText } from "../../core/dom.js";
import { on, remembered, state, viewQuery } from "../../core/state.js";
import { emptyState, icon } from "../../ui/controls.js";
import * as about from "./about.js";
import { updateAll } from "./bound.js";
import { fieldName, inLanguage, languageName, languages, refresh, same, translating, whenRead } from "./manifest.js";
import * as rulebook from "./rulebook.js";
import * as steps from "./steps.js";
import * as variants from "./variants.js";
import * as vocabulary from "./vocabulary.js";

/** `keys` are the manifest's that it edits. `load` fetches whatever else it shows.
 * @typedef {{title: string, icon: string, keys: string, build: () => HTMLElement, load?: (root: HTMLElement, line?: number) => Promise<unknown>}} Part */

/** @type {Record<string, Part>} */
const PARTS = {
  about: { title: "About", icon: "info", keys: "name version players summary designer time ages credit licence license supply feedback", ...about },
  vocabulary: { title: "Symbols and keywords", icon: "shapes", keys: "symbols keywords", ...vocabulary },
  setup: { title: "Setup", icon: "shuffle", keys: "setup", build: () => steps.build("setup"), load: steps.load },
  checks: { title: "Checks", icon: "list-checks", keys: "checks", build: () => steps.build("checks"), load: steps.load },
  rulebook: { title: "Rulebook", icon: "book-open", keys: "rulebook", ...rulebook },
  variants: { title: "Languages and editions", icon: "languages", keys: "languages labels editions", ...variants },
};

const chosen = remembered("game", { part: "about" });
const holder = make("div", { class: "part" });
const notice = make("p", { class: "banner", hidden: true });
const tabs = Object.entries(PARTS).map(([name, { title, icon: sign }]) => make("a", { href: `#game?part=${name}`, "data-part": name }, icon(sign), title));
let built = "";
let loaded = "";

/** @param {HTMLElement} root */
export function mount(root) {
  root.append(make("nav", { class: "tabs", "aria-label": "Parts of the game" }, ...tabs), notice, holder);
  whenRead(draw);
  on("status", () => {
    markTabs();
    if (state.view === "game") updateAll(holder);
  });
}

export async function show() {
  const asked = viewQuery().get("part") ?? "";
  chosen.part = [asked, chosen.part, "about"].find((name) => Object.hasOwn(PARTS, name)) ?? "";
  for (const tab of tabs) tab.ariaCurrent = tab.dataset.part === chosen.part ? "page" : null;
  markTabs();
  try {
    await refresh();
  } catch (error) {
    if (!(error instanceof Failure && error.reason === "refused")) throw error;
    built = "";
    const [{ place, message, hint }] = error.problems;
    fill(holder, emptyState("file-warning", "The game’s file cannot be read", `${place ?? ""} ${message} ${hint} Mend it in a text editor, or undo the last change.`));
  }
}

/** Runs whenever the manifest has been read. */
function draw() {
  const [part, wanted] = [PARTS[chosen.part], `${chosen.part} ${translating()}`];
  if (built !== wanted) {
    [built, loaded] = [wanted, ""];
    fill(holder, part.build());
  }
  updateAll(holder);
  showNotice();
  // A save is heard of twice: from its answer, and from the stream of news.
  const [at, line] = ["at", "line"].map((name) => viewQuery().get(name));
  if (loaded === state.status.revision && !at && !line) return;
  loaded = state.status.revision;
  if (state.view === "game" && (at || line)) history.replaceState(null, "", `#game?part=${chosen.part}`);
  Promise.resolve(part.load?.(holder, Number(line))).then(() => at && goToKey(JSON.parse(at)), (error) => {
    loaded = "";
    if (!(error instanceof Failure && error.reason === "refused")) throw error;
    built = "";
    fill(holder, emptyState("file-warning", "This needs the game’s pieces", "It will appear as soon as the errors that are listed below are mended."));
  });
}

function showNotice() {
  const { edition } = state.status.opened ?? {};
  const hasTexts = ["about", "vocabulary"].includes(chosen.part);
  const words = [
    hasTexts && translating() && `You are writing the ${languageName(translating())} texts. Whatever you leave empty prints in ${languageName(languages()[0])}.`,
    edition && !["rulebook", "variants"].includes(chosen.part) && `This is the base game, which the edition ${edition} builds on.`,
  ];
  setText(notice, words.filter(Boolean).join(" "));
  notice.hidden = !notice.textContent;
}

/** Gives the focus to the control that is nearest to that key. @param {any[]} asked */
function goToKey([key, ...rest]) {
  const path = [...(chosen.part === "about" && !["players", "version", "feedback"].includes(key) ? inLanguage([key]) : [key]), ...rest];
  const controls = /** @type {HTMLElement[]} */ ([...holder.querySelectorAll("[data-path]")]);
  for (let depth = path.length; depth > 0; depth--) {
    const found = controls.find((one) => same(JSON.parse(one.dataset.path ?? "[]").slice(0, depth), path.slice(0, depth)));
    if (!found) continue;
    found.scrollIntoView({ block: "center" });
    (found.matches("button") ? found : find("input, textarea, button", found))?.focus();
    return;
  }
}

/** @param {Problem} problem */
function partOf({ file, path }) {
  if (/\.(md|markdown)$/i.test(file ?? "")) return "rulebook";
  if (file !== state.status.opened?.manifest || !path?.length) return undefined;
  // Of what an edition changes in a component, only its pieces have controls here.
  if (path[0] === "editions" && path[2] === "components" && path.length > 4 && !["add", "change", "remove"].includes(String(path[4]))) return undefined;
  return Object.keys(PARTS).find((name) => PARTS[name].keys.split(" ").some((key) => `${fieldName(String(path[0]))}_`.startsWith(`${key}_`)));
}

function markTabs() {
  for (const tab of tabs) {
    tab.dataset.severity = state.status.problems.find((problem) => partOf(problem) === tab.dataset.part)?.severity ?? "";
  }
}

/** @param {Problem} problem */
export function locate(problem) {
  const part = partOf(problem);
  if (!part) return null;
  return problem.path ? { part, at: JSON.stringify(problem.path) } : { part, line: String(problem.line ?? 1) };
}
