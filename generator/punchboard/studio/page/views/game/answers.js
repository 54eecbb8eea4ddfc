// What the proof says of a step or a check.

/** @import {Problem} from "../../core/types.js" */
/** @import {Part} from "./sentence.js" */
import { counted, fill, make } from "../../core/dom.js";
import { goTo } from "../../core/state.js";
import { icon } from "../../ui/controls.js";
import { same } from "./manifest.js";

/** @typedef {{state: "holds" | "fails" | "skipped" | "unreached", note: string, problems: Problem[]}} Answer */
/** `answers` has one for each player count. @typedef {{data: unknown, typed: string, line: number, zones: [string, string[]][], problems: Problem[], answers: Answer[]}} Proved */
/** @typedef {"setup" | "checks"} Key */
/** @typedef {{current: boolean, counts: number[], playersStated: boolean, components: Part[], zones: [string, string[]][], setup: Proved[], checks: Proved[]}} Proof */

const STATES = {
  holds: ["check", "Holds"],
  fails: ["x", "Fails"],
  skipped: ["minus", "Left out"],
  unreached: ["circle-dashed", "Not reached"],
};

/** As in "2–4, 6". @param {number[]} counts */
function ranges(counts) {
  const runs = counts.flatMap((count, index) => (counts[index - 1] === count - 1 ? [] : [[count, counts.slice(index).find((one, at, rest) => rest[at + 1] !== one + 1)]]));
  return runs.map((ends) => [...new Set(ends)].join("–")).join(", ");
}

/** @param {number[]} counts */
export const playersWords = (counts) => (counts.length === 1 ? counted(counts[0], "player") : `${ranges(counts)} players`);

/** A badge for each answer, with the player counts that have it. @type {(answers: Answer[], counts: number[]) => HTMLElement[]} */
export const badges = (answers, counts) =>
  [...Map.groupBy(counts, (_, index) => answers[index].state)].map(([how, own]) => {
    const [sign, words] = STATES[how];
    const label = `${words} with ${playersWords(own)}`;
    return make("span", { class: `badge ${how}`, title: label, role: "img", "aria-label": label }, icon(sign), ranges(own));
  });

/** The entry's own problems, and the proof's at the chosen count or else at the first that fails.
 * @type {(proved: Proved, counts: number[], chosen: number) => Problem[]} */
export function problemsOf({ problems, answers }, counts, chosen) {
  const at = answers[chosen]?.problems.length ? chosen : answers.findIndex((answer) => answer.problems.length);
  if (at < 0) return problems;
  const always = answers.every((answer) => answer.problems[0]?.message === answers[at].problems[0].message);
  /** @param {Problem} problem */
  const counting = ({ message }) => (always || message.includes(` ${counts[at]} players`) ? message : `With ${playersWords([counts[at]])}: ${message}`);
  return [...problems, ...answers[at].problems.map((problem) => ({ ...problem, message: counting(problem) }))];
}

/** @type {(element: HTMLElement, key: Key, latestProof: Proof) => void} */
export function showVerdict(element, key, { counts, current, playersStated, [key]: entries }) {
  const fails = (/** @type {Proved} */ { answers }) => answers.some(({ state }) => state === "fails");
  const failing = counts.filter((_, at) => entries.some(({ answers }) => answers[at].state === "fails"));
  const good = key === "setup" ? `Proved for ${playersWords(counts)}, whatever the shuffle` : `${["The check holds", "Both checks hold"][entries.length - 1] ?? `All ${entries.length} checks hold`}`;
  const bad = key === "setup" ? `This fails with ${playersWords(failing)}` : `${counted(entries.filter(fails).length, "check")} of ${entries.length} ${entries.filter(fails).length > 1 ? "fail" : "fails"}`;
  const words = current ? (failing.length ? bad : good) : "The proof waits until the game’s other errors are mended";
  if (element.dataset.words === words + playersStated) return;
  Object.assign(element.dataset, { words: words + playersStated, state: !current ? "" : failing.length ? "fails" : "holds" });
  const say = make("button", { class: "link", onclick: () => goTo("game", { part: "about", at: '["players"]' }) }, "Say how many can play");
  fill(element, icon(!current ? "circle-dashed" : failing.length ? "circle-x" : "circle-check"), words, !playersStated && key === "setup" && say);
}

/** Each problem marks the blank that is nearest to its place. @type {(words: HTMLElement, problems: Problem[]) => void} */
export function markBlanks(words, problems) {
  for (const blank of /** @type {NodeListOf<HTMLElement>} */ (words.querySelectorAll(".blank"))) {
    const path = JSON.parse(blank.dataset.path ?? "[]");
    const own = problems.filter((problem) => path.length > 2 && same(problem.path?.slice(0, path.length), path));
    blank.dataset.severity = own[0]?.severity ?? "";
    blank.ariaInvalid = own.length ? "true" : null;
  }
}
