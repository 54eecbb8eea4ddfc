// Dialogs, popovers and menus. The browser's own <dialog> keeps the focus inside, and gives it back.

/** @import {Child} from "../core/dom.js" */
import { find, isTyping, make, setStyle } from "../core/dom.js";
import { button, field, icon, markField, textInput } from "./controls.js";

/** @type {(element: HTMLDialogElement) => Promise<string>} */
function shown(element) {
  document.body.append(element);
  element.showModal();
  return new Promise((resolve) => {
    element.addEventListener("close", () => {
      element.remove();
      // Chromium gives a field its focus back without its caret, and what is typed next is lost.
      const focused = /** @type {HTMLElement} */ (document.activeElement);
      if (isTyping(focused)) {
        focused.blur();
        focused.focus({ preventScroll: true });
      }
      resolve(element.returnValue);
    });
  });
}

/**
 * True if the designer agrees. `check` may keep the dialog open by returning false.
 * @param {string} title
 * @param {Child | Child[]} body
 * @param {{yes?: string, no?: string, danger?: boolean, wide?: boolean, check?: () => boolean | Promise<boolean>}} [options]
 */
export async function confirm(title, body, { yes = "OK", no = "Cancel", danger, wide, check } = {}) {
  const cancel = no && button(no, () => element.close());
  const agree = make("button", { class: danger ? "danger" : "main" }, yes);
  /** @param {Event} event */
  const onsubmit = async (event) => {
    event.preventDefault();
    if (!check || (await check())) element.close("yes");
  };
  const parts = [body].flat().map((part) => (typeof part === "string" && part ? make("p", {}, part) : part));
  const form = make("form", { onsubmit }, make("h2", {}, title), make("div", { class: "stack" }, ...parts), make("footer", {}, cancel, agree));
  /** @type {HTMLDialogElement} */
  const element = make("dialog", { class: wide ? "dialog wide" : "dialog", "aria-label": title }, form);
  const closed = shown(element);
  (find("input:not([type=radio]), input:checked, select", form) ?? ((danger && cancel) || agree)).focus();
  return (await closed) === "yes";
}

/**
 * Asks for a line of text. `fault` says what is wrong with it, if anything.
 * @param {string} title
 * @param {string} label
 * @param {{value?: string, yes?: string, hint?: string, fault?: (text: string) => string | Promise<string>}} [options]
 * @returns {Promise<string | null>}
 */
export async function prompt(title, label, { value = "", yes = "OK", hint, fault } = {}) {
  const input = textInput(value, () => markField(row, []));
  const row = field(label, input, hint);
  const check = async () => {
    const message = input.value.trim() ? await fault?.(input.value.trim()) : "Type something first.";
    markField(row, message ? [{ severity: "error", message, hint: "" }] : []);
    return !message;
  };
  const answer = confirm(title, row, { yes, check });
  input.select();
  return (await answer) ? input.value.trim() : null;
}

/** @typedef {Element | {x: number, y: number}} Anchor */

/**
 * A panel beside an element or a point. Escape or a click outside closes it.
 * @type {(anchor: Anchor, label: string, ...children: Child[]) => {element: HTMLDialogElement, close: () => void, closed: Promise<unknown>}}
 */
export function popover(anchor, label, ...children) {
  const element = make("dialog", { class: "popover", "aria-label": label }, make("div", {}, ...children));
  element.addEventListener("mousedown", (event) => {
    if (event.target !== element) return;
    event.preventDefault();
    element.close();
  });
  const closed = shown(element);
  const box = anchor instanceof Element ? anchor.getBoundingClientRect() : new DOMRect(anchor.x, anchor.y, 0, 0);
  const { offsetWidth: width, offsetHeight: height } = element;
  const top = box.bottom + height + 12 < innerHeight ? box.bottom + 4 : box.top - height - 4;
  setStyle(element, { left: `${Math.max(8, Math.min(box.left, innerWidth - width - 8))}px`, top: `${Math.max(8, top)}px` });
  return { element, close: () => element.close(), closed };
}

/** @typedef {{label: string, action: () => unknown, icon?: string, keys?: string, danger?: boolean, disabled?: boolean}} MenuEntry */

/** "-" draws a line. @type {(anchor: Anchor, entries: (MenuEntry | "-" | false)[]) => void} */
export function menu(anchor, entries) {
  const items = entries.map((entry) => {
    if (!entry || entry === "-") return entry && make("hr");
    const onclick = () => {
      close();
      return entry.action();
    };
    const attributes = { role: "menuitem", class: entry.danger && "warns", disabled: entry.disabled, onclick };
    const sign = entry.icon ? icon(entry.icon) : make("span", { class: "icon none" });
    return make("button", attributes, sign, make("span", {}, entry.label), entry.keys && make("kbd", { "aria-hidden": true }, entry.keys));
  });
  const list = make("div", { class: "menu", role: "menu" }, ...items);
  arrowKeys(list);
  const { close } = popover(anchor, "Menu", list);
}

/** The arrow keys move among the element's buttons, as they lie on the screen. @param {HTMLElement} holder */
export function arrowKeys(holder) {
  holder.addEventListener("keydown", (event) => {
    const buttons = /** @type {HTMLElement[]} */ ([...holder.querySelectorAll("button:enabled")]);
    const from = /** @type {HTMLElement} */ (event.target);
    const at = buttons.indexOf(from);
    /** @param {HTMLElement} one */
    const inColumn = (one) => at < 0 || Math.abs(one.offsetLeft - from.offsetLeft) < 4;
    /** @type {Record<string, () => HTMLElement | undefined>} */
    const moves = {
      ArrowDown: () => buttons.slice(at + 1).find(inColumn) ?? buttons[at + 1],
      ArrowUp: () => buttons.slice(0, Math.max(0, at)).findLast(inColumn) ?? find("input", holder),
      ...(at >= 0 && { ArrowRight: () => buttons[at + 1], ArrowLeft: () => buttons[at - 1], Home: () => buttons[0], End: () => buttons.at(-1) }),
    };
    if (!moves[event.key]) return;
    event.preventDefault();
    moves[event.key]()?.focus();
  });
}
