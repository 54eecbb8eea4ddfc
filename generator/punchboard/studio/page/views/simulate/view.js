// Has bots play the game, and shows the report that `simulate --html` writes.

/** @import {Game} from "../../core/types.js" */
import { download, Failure, latestOnly, runJob } from "../../core/api.js";
import { counted, fill, find, make, setChoices } from "../../core/dom.js";
import { settled } from "../../core/saving.js";
import { goTo, remembered, state } from "../../core/state.js";
import { button, checkbox, emptyState, field, progressBar, select, textInput } from "../../ui/controls.js";
import { listProblems } from "../../ui/problems.js";

/** @typedef {{players: number, seed: number, kind: string, bots: string}} Watchable */

const chosen = remembered("simulate", { players: "", games: "200", bots: "default", seconds: "", vary: false, deck: "", item: "", field: "", values: "" });
const nextRun = latestOnly();
/** The revision of the game that the report is of. */
let reported = "";

/** @type {(key: Exclude<keyof typeof chosen, "vary">, then?: () => void) => (value: string) => void} */
const setter = (key, then) => (value) => {
  chosen[key] = value;
  then?.();
};
const varyAnew = () => ((chosen.values = ""), showVarying());

const players = select([], "", setter("players"));
const games = select([20, 200, 1000, 5000].map((count) => [count, count.toLocaleString("en")]), chosen.games, setter("games"));
const bots = select([["default", "The game's own, or else random"], ["random", "Random"], ["search", "Search: strong, but slow"]], chosen.bots, setter("bots"));
const seconds = textInput(chosen.seconds, setter("seconds"), { placeholder: "such as 20" });
const [deck, item, varied] = [select([], "", setter("deck", varyAnew)), select([], "", setter("item", varyAnew)), select([], "", setter("field", varyAnew))];
const values = textInput("", setter("values"), { placeholder: "1, 2, 3" });
const varying = make(
  "div",
  { class: "stack varying" },
  field("Component", deck),
  field("Item", item),
  field("Field", varied),
  field("Values", values, "Each is played on the same seeds. No file is changed."),
);
const start = button("Run", run, { icon: "play", kind: "main" });
const progress = progressBar(() => nextRun());
const stale = make("p", { class: "notice", hidden: true }, "The game has changed since this report. Run it again to see what that did.");
const problems = make("ul", { class: "problems card", hidden: true });
const outcome = make(
  "div",
  { class: "outcome" },
  emptyState("bot", "Let bots play it", "They show whether the game ends, how long it takes and which seat wins. They cannot tell you whether it is fun."),
);
const noRules = emptyState(
  "bot",
  "Bots need the rules in Python",
  "Give the game a rules.py, as the manual's page on the engine shows. The odds of a draw need no code.",
  button("Ask the odds", () => goTo("odds"), { icon: "percent" }),
);
const whole = make(
  "div",
  { class: "split" },
  make(
    "div",
    { class: "sidebar" },
    field("Players", players),
    field("Games at each count", games),
    field("Bots", bots),
    field("Seconds a turn", seconds, "For the playing time."),
    checkbox("Try several values of a piece", chosen.vary, (on) => ((chosen.vary = on), showVarying())),
    varying,
    start,
  ),
  make("div", { class: "body" }, make("div", { class: "stack" }, progress.element, problems, stale), outcome),
);

/** @param {HTMLElement} root */
export function mount(root) {
  progress.element.hidden = true;
  root.append(whole, noRules);
}

/** @param {Game} game */
export function show(game) {
  [whole.hidden, noRules.hidden] = [!game.hasRules, game.hasRules];
  offer(players, [["", "Every number"], ...game.players.map((count) => named(String(count)))], chosen.players);
  stale.hidden = !reported || reported === state.status.revision;
  showVarying();
}

/** @type {(value: string) => [string, string]} */
const named = (value) => [value, value.replaceAll("_", " ")];

/** @type {(control: HTMLSelectElement, choices: [string, string][], wanted: string) => void} */
function offer(control, choices, wanted) {
  setChoices(control, choices);
  if (choices.some(([value]) => value === wanted)) control.value = wanted;
}

function showVarying() {
  varying.hidden = !chosen.vary;
  const decks = (state.game?.decks ?? []).toSorted((a, b) => Number(b.items.length > 1) - Number(a.items.length > 1));
  offer(deck, decks.map(({ name }) => [name, name]), chosen.deck);
  const items = decks.find(({ name }) => name === deck.value)?.items ?? [];
  offer(item, items.map(({ id, name }) => [id, name || id]), chosen.item);
  const one = items.find(({ id }) => id === item.value);
  const fields = new Map([...(one?.fields ?? []), ["copies", String(one?.copies)]]);
  const isWhole = (/** @type {string} */ name) => /^-?\d+$/.test(fields.get(name) ?? "");
  offer(varied, [...fields.keys()].toSorted((a, b) => Number(isWhole(b)) - Number(isWhole(a))).map(named), chosen.field);
  const now = Number(fields.get(varied.value));
  const around = [now - 1, now, now + 1].filter((value) => value >= 0 || now < 0);
  if (document.activeElement !== values) values.value = chosen.values || (isWhole(varied.value) ? around.join(", ") : (fields.get(varied.value) ?? ""));
}

async function run() {
  if (start.ariaBusy) return;
  const typed = seconds.value.trim().replace(",", ".");
  problems.hidden = true;
  if (typed && !(Number(typed) > 0 && Number.isFinite(Number(typed)))) {
    return showProblems([{ severity: "error", message: `A turn cannot take "${typed}" seconds.`, hint: "Type a number, such as 20." }]);
  }
  const choices = {
    players: Number(players.value) || null,
    games: Number(games.value),
    bots: bots.value,
    seconds_per_turn: Number(typed) || null,
    vary: chosen.vary ? `${deck.value}/${item.value}.${varied.value}=${values.value}` : null,
  };
  setRunning(true);
  try {
    await settled();
    const { revision } = state.status;
    /** @type {typeof progress.update} */
    const onProgress = (stage, done, total) =>
      progress.update(total ? `Played ${done.toLocaleString("en")} of ${counted(total, "game")}` : stage, done, total);
    showReport(await runJob("/simulate", choices, { signal: nextRun(), onProgress }));
    reported = revision;
    stale.hidden = reported === state.status.revision;
  } catch (error) {
    if (!(error instanceof Failure)) throw error;
    if (error.reason !== "called off") showProblems(error.problems);
  } finally {
    setRunning(false);
  }
}

/** @param {boolean} running */
function setRunning(running) {
  progress.update("", 0, 0);
  if (progress.element.contains(document.activeElement)) start.focus();
  [start.ariaBusy, progress.element.hidden] = [running ? "true" : null, !running];
  // On a narrow page the answer lies below the choices.
  if (running) progress.element.scrollIntoView({ block: "start" });
  outcome.classList.toggle("earlier", running);
}

/** @param {Failure["problems"]} found */
function showProblems(found) {
  listProblems(problems, found);
  problems.hidden = false;
}

/** The report's template has escaped the game's words. A shadow root keeps its styles to itself.
 * @param {{style: string, body: string, download: string, watch: Watchable[]}} report */
function showReport({ style, body, download: address, watch }) {
  const [host, sheet] = [make("div", { class: "report" }), new CSSStyleSheet()];
  sheet.replaceSync(`${style} article { overflow-wrap: anywhere; } h1 { font-size: 1.5rem; }`);
  const shadow = host.attachShadow({ mode: "open" });
  shadow.adoptedStyleSheets = [sheet];
  shadow.append(make("article", {}, ...find("main", new DOMParser().parseFromString(body, "text/html")).children));
  const save = button("Save the report", () => download(address), { icon: "download" });
  fill(outcome, make("div", { class: "row" }, ...watch.map(watchButton), save), host);
}

/** @param {Watchable} game */
function watchButton({ players: count, seed, kind, bots: names }) {
  const what = kind ? `a ${count}-player game that ${kind === "stall" ? "stalls" : "never ends"}` : "one of these games";
  return button(`Watch ${what}`, () => goTo("table", { watch: String(seed), players: String(count), bots: names }), { icon: "eye" });
}
