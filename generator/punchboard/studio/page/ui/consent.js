// The questions that stand between a request and its effect.

/** @import {Edit} from "../core/types.js" */
import { make } from "../core/dom.js";
import { confirm } from "./dialogs.js";

/** @type {Record<string, [string, string, string, string]>} */
const QUESTIONS = {
  copy: [
    "Make your own copy?",
    "This game comes with Punchboard, and stays as it is. Your changes go to a copy, in:",
    "The studio then goes on in the copy.",
    "Make a copy",
  ],
  manifest: [
    "Make this table a game?",
    "A table holds only pieces. Sizes, the look and all else go in a new file beside it:",
    "Your table stays where it is. From now on, open the new file instead.",
    "Create the file",
  ],
  rules: [
    "Run this game's program?",
    "Its rules are a Python program, which can do anything on this computer that you can:",
    "Run it only if you wrote it, or trust whoever did.",
    "Run the rules",
  ],
};

/** @type {(to: string, where: string) => Promise<boolean>} */
export function askForYes(to, where) {
  const [title, before, after, yes] = QUESTIONS[to];
  const body = [make("p", {}, before), make("code", { class: "path" }, where), make("p", { class: "hint" }, after)];
  return confirm(title, body, { yes, danger: to === "rules" });
}

/** @type {(value: unknown) => string[]} */
const textsIn = (value) => (value && typeof value === "object" ? Object.values(value).flatMap(textsIn) : [String(value ?? "")]);

/** A line for each value or row. @param {Edit[]} edits */
export const typedIn = (edits) =>
  edits
    .flatMap(({ text, changes = [] }) => [text, ...changes.map((change) => change.text ?? change.value ?? change.cells)])
    .filter(Boolean)
    .map((value) => textsIn(value).join("\t"))
    .join("\n");

/**
 * True to replace the other change. What was typed is shown, so that it can be copied.
 * @param {Error} failure
 * @param {{label: string, edits: Edit[], overwrite?: boolean}} step
 */
export async function askWhoseToKeep(failure, { label, edits, overwrite }) {
  const typed = typedIn(edits);
  const then = overwrite ? "What you changed is no longer there." : "Nothing was overwritten.";
  const body = [
    make("p", {}, `${failure.message} ${then}`),
    make("p", { class: "hint" }, `Your change: ${label}`),
    typed && make("textarea", { readonly: true, rows: 4, "aria-label": "What you typed" }, typed),
  ];
  const buttons = overwrite ? { yes: "Close", no: "" } : { yes: "Use mine", no: "Keep the other change", danger: true };
  return (await confirm("Changed elsewhere", body, buttons)) && !overwrite;
}
