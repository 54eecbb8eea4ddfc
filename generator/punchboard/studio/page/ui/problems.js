// The list of problems, and the button that says how the game stands.

/** @import {Problem, Status} from "../core/types.js" */
import { counted, find, keepChildren, make, setText } from "../core/dom.js";
import { on, state } from "../core/state.js";
import { icon } from "./controls.js";

const status = find("#status");
const panel = find("#problems");
/** @type {Set<string>} */
let knownErrors = new Set();

/**
 * Fills a `ul.problems`. Choosing a problem's place shows it in the view that can mend it.
 * @type {(list: HTMLElement, problems: Problem[]) => void}
 */
export function listProblems(list, problems) {
  keepChildren(list, problems, (problem) => JSON.stringify(problem), (problem) => {
    const { severity, place, message, hint } = problem;
    const onclick = () => dispatchEvent(new CustomEvent("reveal", { detail: problem }));
    return make(
      "li",
      { class: severity },
      icon(severity === "error" ? "circle-alert" : "triangle-alert"),
      make("div", {}, make("p", {}, make("b", { class: "unseen" }, `${severity} `), message), make("p", { class: "hint" }, hint)),
      place && (state.status.editable ? make("button", { class: "where", onclick }, "Show", make("small", {}, place)) : make("span", { class: "where" }, place)),
    );
  });
}

/** @param {Problem} problem */
export const isListed = (problem) => state.status.problems.some(({ message }) => message === problem.message);

function showProblems() {
  const { errors, warnings, problems, checking, opened, editable } = state.status;
  status.hidden = !opened;
  if (!state.connected) return setStatus("stopped", `The ${editable ? "studio" : "preview"} has stopped`);
  // A new error opens the panel. Warnings wait to be asked for.
  const now = new Set(problems.filter(({ severity }) => severity === "error").map(({ file, message }) => `${file} ${message}`));
  if ([...now].some((error) => !knownErrors.has(error))) open(true);
  else if (knownErrors.size && !errors) open(false);
  knownErrors = now;
  listProblems(find("ul", panel), problems);
  setText(find("#problems-note"), note(state.status));
  const counts = [errors && counted(errors, "error"), warnings && counted(warnings, "warning")];
  const words = counts.filter(Boolean).join(", ") || (checking ? "Checking…" : "Ready to print");
  return setStatus(errors ? "error" : warnings ? "warning" : checking ? "busy" : "ready", words);
}

/** @param {Status} latest */
function note({ readable, errors, warnings, problems }) {
  const unlisted = errors + warnings - problems.length;
  if (unlisted) return `These are the first ${problems.length}. There are ${unlisted} more.`;
  if (!readable) return "Until this is mended, you see the game as it last could be read.";
  if (errors) return "Errors stop the sheets from being made.";
  return warnings ? "Warnings do not stop you from printing." : "No problem has been found.";
}

/** @type {(how: string, words: string) => void} */
function setStatus(how, words) {
  status.dataset.state = how;
  setText(find("span", status), words);
}

/** @param {boolean} wanted */
function open(wanted) {
  panel.hidden = !wanted;
  status.setAttribute("aria-expanded", wanted);
}

on("status", showProblems);
status.addEventListener("click", () => open(panel.hidden));
panel.prepend(make("button", { class: "quiet square", "aria-label": "Close the problems", onclick: () => open(false) }, icon("x")));
addEventListener("keydown", ({ key, defaultPrevented }) => {
  if (key !== "Escape" || defaultPrevented || panel.hidden || find("dialog[open]")) return;
  if (panel.contains(document.activeElement)) status.focus();
  open(false);
});
