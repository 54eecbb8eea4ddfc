/** @import {Failure} from "../core/api.js" */
import { find, make } from "../core/dom.js";
import { button, iconButton } from "./controls.js";

/**
 * A short message that goes by itself. An error stays until it is closed. Returns what closes it.
 * @param {string} message
 * @param {{hint?: string, error?: boolean, action?: [string, () => unknown]}} [options]
 */
export function toast(message, { hint, error, action } = {}) {
  const holder = find("#toasts");
  const close = () => element.remove();
  const words = make("p", {}, message, hint && make("small", {}, hint));
  const act = action && button(action[0], () => [close(), action[1]()], { kind: "quiet" });
  /** @type {HTMLElement} */
  const element = make("div", { class: error ? "toast error" : "toast" }, words, act, error && iconButton("x", "Close", close));
  for (const old of holder.querySelectorAll(".toast")) {
    if (!old.matches(".error") || old.textContent === element.textContent || holder.children.length > 2) old.remove();
  }
  holder.append(element);
  if (!error) setTimeout(close, action ? 7000 : 3000);
  return close;
}

/** A toast's action, for a change that is not saved. @type {(typed: string) => [string, () => unknown] | undefined} */
export const offerToCopy = (typed) => (typed ? ["Copy what I typed", () => navigator.clipboard.writeText(typed)] : undefined);

/** @type {(failure: Failure, lead?: string, action?: [string, () => unknown]) => void} */
export function showFailure({ reason, problems: [problem] }, lead, action) {
  if (reason === "called off" || !problem) return;
  toast(lead ? `${lead}. ${problem.message}` : problem.message, { hint: problem.hint, error: true, action });
}
