// Shows the game that would be made, and makes it once it has a name. Until then nothing is written.

/** @import {Problem} from "../../core/types.js" */
/** @import {Here, Source} from "./parts.js" */
import { Failure, get, latestOnly, openGame, post, runJob } from "../../core/api.js";
import { counted, fill, find, make, setText } from "../../core/dom.js";
import { button, checkbox, field, icon, markField, progressBar, select, textInput } from "../../ui/controls.js";
import { listProblems } from "../../ui/problems.js";
import { isTable, uploadAll } from "./dropping.js";
import { showCards, spoken } from "./parts.js";

const TYPING_MS = 450;

/** @type {(source: Source, here: Here, back: () => void) => {element: HTMLElement, stop: () => void, name: () => string}} */
export function namingScreen(source, here, back) {
  /** @type {{source: string, dropped: object[], theme: string, sheets: string[], size: string, art_bleed: string}} */
  const asked = { source: source.bundled ?? source.spreadsheet ?? source.link ?? "", dropped: [], theme: source.theme ?? "", sheets: [], size: "", art_bleed: "" };
  const tables = source.files?.map(({ file }) => file).filter(isTable) ?? [];
  const [latestTry, latestFolder] = [latestOnly(), latestOnly()];
  const cards = make("div", { class: "start-cards" });
  const facts = make("p", { class: "start-facts", role: "status" });
  const notes = make("ul", { class: "start-notes" });
  const problems = make("ul", { class: "problems card", hidden: true });
  const progress = progressBar();
  const choices = make("div", { class: "stack" });
  const folder = make("code", { class: "path" });
  const name = textInput(source.name ?? suggestedName(source), () => (placing = findFolder()));
  const nameField = field("Name of the game", name);
  const create = make("button", { class: "main" }, "Create the game", icon("arrow-right"));
  /** @type {string[]} */
  let skipped = [];
  /** Spreadsheets that were dropped with others, and are not ticked. @type {Set<File>} */
  const leftOut = new Set();
  let placing = findFolder();
  let trying = tryIt();

  async function findFolder() {
    try {
      setText(folder, (await get("/start/folder", { name: name.value }, latestFolder())).folder);
      markField(nameField, []);
      return true;
    } catch (error) {
      if (!(error instanceof Failure)) throw error;
      if (error.reason !== "called off") markField(nameField, error.problems);
      return false;
    }
  }

  async function tryIt(delay = 0) {
    const signal = latestTry();
    progress.element.hidden = false;
    cards.setAttribute("aria-busy", "true");
    create.disabled = false;
    try {
      await new Promise((wake) => setTimeout(wake, delay));
      if (signal.aborted) return false;
      if (source.files) {
        const uploaded = await uploadAll(source.files.filter(({ file }) => !leftOut.has(file)), here.suffixes, signal, progress.update);
        [asked.dropped, skipped] = [uploaded.dropped, uploaded.skipped];
      }
      showDraft(await runJob("/start/try", { ...asked, name: name.value }, { signal, onProgress: progress.update }));
      return true;
    } catch (error) {
      if (!(error instanceof Failure)) throw error;
      if (error.reason === "called off") return false;
      showCards(cards, []);
      fill(notes);
      showProblems(error.problems);
      setText(facts, `A game cannot be made from this yet, and nothing was written.${source.files ? " Once it is mended, drop it here again." : ""}`);
      create.disabled = true;
      return false;
    } finally {
      if (!signal.aborted) progress.element.hidden = true;
    }
  }

  /** @param {any} draft */
  function showDraft(draft) {
    showCards(cards, draft.cards, true);
    const decks = draft.decks.map((/** @type {[string, number]} */ [deck, count]) => `${deck} (${count})`);
    setText(facts, `${counted(draft.pieces, "piece")}${decks.length > 1 ? `: ${decks.join(", ")}` : ""}`);
    const unused = [...skipped, ...draft.unused];
    const said = [
      ...draft.notes,
      unused.length > 0 && `Not used: ${unused.slice(0, 8).join(", ")}${unused.length > 8 ? " and more" : ""}.`,
      source.files && draft.problems.some((/** @type {Problem} */ one) => one.severity === "error") && "If pictures are missing, drop them or their folder here too.",
      draft.licence && `Your copy keeps the original's licence: ${draft.licence}`,
    ];
    fill(notes, ...said.filter(Boolean).map((note) => make("li", {}, note)));
    showProblems(draft.problems);
    if (!choices.children.length) fill(choices, ...controlsFor(draft));
  }

  /** Their places lead nowhere, since the game is not open. @param {Problem[]} found */
  function showProblems(found) {
    listProblems(problems, found.map((one) => ({ ...one, place: "", message: one.place ? `${one.place}: ${one.message}` : one.message })));
    problems.hidden = !found.length;
  }

  /** @param {Partial<typeof asked>} change */
  function choose(change, delay = 0) {
    Object.assign(asked, change);
    trying = tryIt(delay);
  }

  /** @param {any} draft */
  function controlsFor(draft) {
    if (source.bundled) return [];
    if (draft.isArt) {
      /** @type {[string, string][]} */
      const sizes = here.sizes.map(([size, measures]) => [size, `${spoken(size)}, ${measures}`]);
      const bleed = textInput("", (text) => choose({ art_bleed: text.trim() }, TYPING_MS), { placeholder: "None" });
      return [
        field("Size of the cards", select([["", "As the files say"], ...sizes], "", (size) => choose({ size }))),
        field("Bleed that the art already has", bleed, "Extra picture beyond the cut, such as 3 mm. It is trimmed off."),
      ];
    }
    const printed = new Map(draft.sheets);
    const sheets = [...printed].map(([sheet, isOn]) =>
      checkbox(sheet, isOn, (checked) => {
        printed.set(sheet, checked);
        choose({ sheets: [...printed.keys()].filter((one) => printed.get(one)) });
      }),
    );
    return [
      field("Look", select(here.themes.map((theme) => [theme, spoken(theme)]), draft.theme, (theme) => choose({ theme }))),
      tables.length < 2 && atLeastOne("Sheets that hold cards", sheets),
    ];
  }

  /** @param {File} file */
  const tableBox = (file) =>
    checkbox(file.name, true, (checked) => {
      leftOut[checked ? "delete" : "add"](file);
      choose({});
    });

  let creating = false;
  async function onsubmit() {
    if (creating) return;
    creating = true;
    create.ariaBusy = "true";
    try {
      if (!(await placing)) return name.focus();
      if (!(await trying)) return undefined;
      const made = await post("/start/create", { ...asked, name: name.value, folder: folder.textContent });
      const hasColumns = !source.bundled && (asked.source || source.files) && made.read.length;
      const query = new URLSearchParams(made.read.map((/** @type {string} */ deck) => ["columns", deck]));
      await openGame(made.game, hasColumns ? `start?${query}` : "pieces");
    } catch (error) {
      if (!(error instanceof Failure)) throw error;
      showProblems(error.problems);
      placing = findFolder();
    } finally {
      creating = false;
      create.ariaBusy = null;
    }
    return undefined;
  }

  const form = make(
    "form",
    { class: "sidebar", onsubmit, onkeydown: (/** @type {KeyboardEvent} */ { key }) => key === "Escape" && back() },
    make("div", {}, button("Back", back, { icon: "arrow-left", kind: "quiet" })),
    make("div", {}, make("h2", {}, source.bundled ? "Make it your own" : "Your new game"), make("p", { class: "hint" }, origin(source))),
    nameField,
    make("div", { class: "field" }, make("label", {}, "It goes in this new folder"), folder),
    atLeastOne("Spreadsheets that hold cards", tables.map(tableBox)),
    choices,
    create,
    source.bundled && button("Only look at it", () => openGame(source.bundled ?? "", "gallery"), { icon: "eye", kind: "quiet" }),
  );
  const stage = make("div", { class: "body start-stage" }, cards, progress.element, facts, notes, problems);
  return { element: make("div", { class: "split start-naming" }, form, stage), stop: latestTry, name: () => name.value };
}

/** Checkboxes, of which the last that is ticked stays so. @type {(title: string, labels: HTMLElement[]) => HTMLElement | false} */
function atLeastOne(title, labels) {
  const boxes = labels.map((label) => find("input", label));
  const onchange = () => boxes.forEach((box) => (box.disabled = boxes.every((other) => other.checked === (other === box))));
  onchange();
  return labels.length > 1 && make("fieldset", { class: "start-sheets", onchange }, make("legend", {}, title), ...labels);
}

/** @param {Source} source */
function suggestedName({ bundled, spreadsheet, files = [] }) {
  if (bundled) return `My ${spoken(bundled).replace(/ ./g, (start) => start.toUpperCase())}`;
  const main = files.find(({ file }) => isTable(file)) ?? (files.length === 1 ? files[0] : null);
  const name = files[0]?.folder.split("/")[0] || (spreadsheet ?? main?.file.name)?.replace(/\.[^.]*$/, "");
  return spoken(name ?? "") || "My game";
}

/** @param {Source} source */
function origin({ bundled, spreadsheet, link, files }) {
  if (bundled) return "A copy of a game that comes with Punchboard.";
  if (link) return `From ${link}. You go on editing it there, and pull the changes in.`;
  const names = spreadsheet ?? (files?.length === 1 ? files[0].file.name : files && counted(files.length, "file"));
  return names ? `From ${names}. The game gets its own copy, so the original stays as it is.` : "It starts with a few cards and coins, for you to change.";
}
