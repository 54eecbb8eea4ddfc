// Asks the chance of a draw, charts all that it might give, and keeps the question as a check.

/** @import {Game} from "../../core/types.js" */
/** @import {Condition, Zone} from "./question.js" */
import { Failure, get, latestOnly, runJob } from "../../core/api.js";
import { counted, fill, make, setChoices, setStyle } from "../../core/dom.js";
import { changed, insertEntry, readYaml, save, setValue } from "../../core/saving.js";
import { remembered, state } from "../../core/state.js";
import { button, emptyState, field, select, textInput } from "../../ui/controls.js";
import { listProblems } from "../../ui/problems.js";
import { toast } from "../../ui/toasts.js";
import { conditionCard, hopeOf, newCondition, suits } from "./question.js";

/** @typedef {{label: string, chance: number, met: boolean, shown: string, or_more: string}} Bar */
/** @typedef {{title: string, hope: string, alone: string, mean: number, bars: Bar[]}} Chart */
/** @typedef {{players: number | null, zone: string, draw: number | null, hopes: Record<string, unknown>[]}} Question */

const BOX = "box";
const USUAL_DRAW = 5;
const TYPING_MS = 200;

const asked = remembered("odds", { players: "", zone: "", draw: "", conditions: /** @type {Condition[]} */ ([]) });
const [nextZones, nextAnswer] = [latestOnly(), latestOnly()];
/** @type {Zone[]} */
let zones = [];
let timer = 0;

const when = select([], "", (value) => ((asked.players = value), loadZones()));
const from = select([], "", (value) => ((asked.zone = ""), chooseZone(value), ask()));
const draw = textInput("", (value) => ((asked.draw = value), askSoon()), { placeholder: "all of it" });
const conditions = make("div", { class: "stack" });
const answer = make("div", { class: "answer stack", "aria-live": "polite" });

/** @param {HTMLElement} root */
export function mount(root) {
  const another = button("And also…", () => setConditions([...asked.conditions, newCondition(zoneNow())]), { icon: "plus" });
  const form = make(
    "div",
    { class: "sidebar" },
    field("When", when),
    make("div", { class: "pair" }, field("From", from), field("Draw", draw)),
    make("h2", {}, "What is the chance of"),
    conditions,
    make("div", {}, another),
    make("p", { class: "hint" }, "A value may also be 2 to 4, at least 3, or not spell. Name a field twice to take either value."),
  );
  root.append(make("div", { class: "split" }, form, make("div", { class: "body" }, answer)));
}

/** @param {Game} game */
export function show(game) {
  /** @type {[number, string][]} */
  const dealt = game.hasSetup ? game.players.map((count) => [count, `After the setup for ${counted(count, "player")}`]) : [];
  setChoices(when, [...dealt, [BOX, "Before the setup: a whole deck"]]);
  if ([...when.options].some(({ value }) => value === asked.players)) when.value = asked.players;
  return loadZones();
}

export const hide = () => void nextAnswer();

const zoneNow = () => zones.find(({ name }) => name === asked.zone) ?? zones[0];

async function loadZones() {
  const latest = await get("/odds/zones", when.value === BOX ? {} : { players: when.value }, nextZones());
  if (JSON.stringify(latest) !== JSON.stringify(zones)) {
    zones = latest;
    setChoices(from, zones.map(({ name, own }) => [name, own ? `the first player's ${name}` : name]));
    if (zones.length) chooseZone(asked.zone);
  }
  if (zones.length) ask();
  else fill(answer, emptyState("percent", "There is nothing to draw", "Add some pieces first."));
}

/** @param {string} name */
function chooseZone(name) {
  const richest = zones.toSorted((a, b) => Number(b.own) - Number(a.own) || (b.size ?? 0) - (a.size ?? 0));
  const zone = zones.find((one) => one.name === name) ?? richest.find(({ fields }) => fields.length) ?? zones[0];
  if (zone.name !== asked.zone || (when.value === BOX && !asked.draw)) {
    const whole = when.value !== BOX && (zone.name === "hand" || (zone.size ?? 0) <= USUAL_DRAW);
    asked.draw = whole ? "" : String(Math.min(USUAL_DRAW, zone.size ?? 1));
  }
  asked.zone = from.value = zone.name;
  draw.value = asked.draw;
  const kept = asked.conditions.filter((condition) => suits(condition, zone));
  setConditions(kept.length ? kept : [newCondition(zone)]);
}

/** @param {Condition[]} all */
function setConditions(all) {
  const edited = () => ((asked.conditions = all), askSoon());
  const cards = all.map((one) =>
    conditionCard(one, zoneNow(), edited, all.length > 1 ? () => setConditions(all.filter((other) => other !== one)) : null),
  );
  fill(conditions, ...cards);
  edited();
}

function askSoon() {
  nextAnswer();
  answer.ariaBusy = "true";
  clearTimeout(timer);
  timer = setTimeout(ask, TYPING_MS);
}

async function ask() {
  clearTimeout(timer);
  const [signal, size] = [nextAnswer(), asked.draw.trim()];
  const hopes = asked.conditions.map(hopeOf).filter((hope) => hope !== null);
  /** @type {(...parts: (HTMLElement | false)[]) => void} */
  const settle = (...parts) => void (fill(answer, ...parts).ariaBusy = null);
  if (!/^\d{0,9}$/.test(size) || (!size && when.value === BOX)) return settle(notice("Type how many are drawn, such as 5."));
  if (hopes.length < asked.conditions.length) return settle(notice("Each condition needs a number, such as 2."));
  const question = { players: when.value === BOX ? null : Number(when.value), zone: asked.zone, draw: size ? Number(size) : null, hopes };
  answer.ariaBusy = "true";
  try {
    const said = await runJob("/odds", question, { signal });
    settle(
      make("div", { class: "verdict" }, make("strong", {}, said.shown), make("p", {}, `is the chance of ${said.words}.`), make("p", { class: "hint" }, said.method)),
      said.problems.length > 0 && problemList(said.problems),
      state.status.editable && !state.status.opened?.edition && keeping(question, said.safe),
      ...said.charts.map((/** @type {Chart} */ one) => chart(one, said.charts.length > 1)),
    );
  } catch (error) {
    if (!(error instanceof Failure)) throw error;
    if (error.reason !== "called off") settle(problemList(error.problems));
  }
}

/** @type {(words: string) => HTMLElement} */
const notice = (words) => make("p", { class: "notice" }, words);

/** @param {Failure["problems"]} problems */
function problemList(problems) {
  const list = make("ul", { class: "problems card" });
  listProblems(list, problems.map((problem) => ({ ...problem, place: problem.line ? problem.place : "" })));
  return list;
}

/** @type {(chart: Chart, several: boolean) => HTMLElement} */
function chart({ title, hope, alone, mean, bars }, several) {
  const tallest = Math.max(...bars.map(({ chance }) => chance));
  const rows = bars.map(({ label, chance, met, shown, or_more }) =>
    make(
      "tr",
      { class: met ? "met" : null },
      make("th", { scope: "row" }, label),
      make("td", { class: "bar" }, setStyle(make("span"), { width: `${(100 * chance) / tallest}%` })),
      make("td", {}, shown),
      make("td", { class: "hint" }, or_more),
    ),
  );
  const headings = make("tr", {}, make("td"), make("td"), make("th", { scope: "col" }, "Chance"), make("th", { scope: "col" }, "Or more"));
  return make(
    "div",
    { class: "card" },
    make("table", {}, make("caption", {}, title, make("small", {}, `${mean.toFixed(2)} on average`)), make("thead", {}, headings), make("tbody", {}, ...rows)),
    make("p", { class: "legend hint" }, several ? `${hope}: ${alone} by itself` : hope),
  );
}

/** @type {(question: Question, safe: Record<string, number>) => HTMLElement} */
function keeping({ players, zone, draw: size, hopes: [first, ...also] }, safe) {
  const usual = safe.at_least > 0 ? "at_least" : "at_most";
  const limit = textInput(String(safe[usual]), () => {}, { label: "Percent" });
  const relation = select([["at_least", "at least"], ["at_most", "at most"]], usual, (key) => (limit.value = String(safe[key])), "The chance must be");
  const several = players !== null && (state.game?.players.length ?? 0) > 1;
  const counts = select([["one", `with ${counted(players ?? 0, "player")}`], ["all", "with any number of players"]], "one", () => {}, "For");

  async function keep() {
    const percent = limit.value.replace("%", "").replace(",", ".").trim();
    if (!/^\d+(\.\d+)?$/.test(percent) || Number(percent) > 100) return void toast("Type a chance from 0 to 100.", { error: true });
    const odds = { from: zone, ...(size !== null && { draw: String(size) }), ...first, ...(also.length > 0 && { also }) };
    const check = { odds, [relation.value]: `${percent}%` };
    const only = several && counts.value === "one" && { players: String(players) };
    const [key, entry] = players === null ? ["checks", check] : ["setup", { check, ...only }];
    const manifest = await readYaml();
    const there = manifest.data?.[key];
    const change = Array.isArray(there) ? insertEntry([key], there.length, entry) : setValue([key], there ? [there, entry] : [entry]);
    if (await save("Keep the odds as a check", [changed(manifest, change)])) toast(`Kept. It is under Game, ${players === null ? "Checks" : "Setup"}.`);
  }

  return make(
    "div",
    { class: "card keeping stack" },
    make("div", { class: "row" }, "This chance must stay", relation, limit, "%", several && counts),
    make(
      "div",
      { class: "row" },
      make("p", { class: "hint grow" }, "If a later change to the game breaks it, you are told before you print."),
      button("Keep as a check", keep, { icon: "check", kind: "main" }),
    ),
  );
}
