// Follows the server's status, and keeps the view in sight up to date. The others catch up when chosen.

/** @import {Problem} from "./core/types.js" */
import { Failure, get } from "./core/api.js";
import { find, make } from "./core/dom.js";
import { resumeSaving, saving } from "./core/saving.js";
import { goTo, on, setStatus, state, tell } from "./core/state.js";
import { emptyState, icon } from "./ui/controls.js";
import { facesFirst } from "./ui/faces.js";
import "./ui/header.js";
import "./ui/problems.js";
import { showFailure, toast } from "./ui/toasts.js";

/**
 * A folder of views/, as its view.json describes it.
 * @typedef {object} View
 * @property {string} name
 * @property {string} title
 * @property {string} icon
 * @property {"nothing" | "files"} [needs] less than a game that could be read
 * @property {boolean} [editing]
 * @property {HTMLElement} root
 * @property {HTMLElement} link
 * @property {Promise<any>} [module]
 * @property {boolean} [upToDate]
 */

/** @type {View[]} */
let views = [];
/** @type {View | undefined} */
let current;
/** @type {EventSource | undefined} */
let events;
/** @type {string | undefined} */
let revision;
let following = false;
const unread = emptyState("file-exclamation-point", "This game cannot be read yet", "The pieces will appear as soon as its errors are mended.");

/** @param {View} view */
function load(view) {
  view.module ??= import(`./views/${view.name}/view.js`).then(async (module) => {
    await module.mount(view.root);
    return module;
  });
  return view.module;
}

async function showView() {
  const usable = views.filter(({ needs }) => state.status.opened || needs === "nothing");
  const asked = location.hash.slice(1).split("?")[0];
  const view = usable.find(({ name }) => name === asked) ?? usable.find(({ needs }) => needs !== "nothing") ?? usable[0];
  const ready = Boolean(state.game || view?.needs);
  if (view !== current) current?.module?.then((module) => module.hide?.());
  if (view && view !== current) view.upToDate &&= !(await view.module)?.hide;
  current = view;
  state.view = view?.name ?? "";
  for (const other of views) {
    other.root.hidden = other !== view || !ready;
    other.link.hidden = !usable.includes(other);
    other.link.ariaCurrent = other === view ? "page" : null;
  }
  unread.hidden = ready || !state.status.opened;
  if (!view || !ready || view.upToDate) return;
  view.upToDate = true;
  await (await load(view)).show(state.game);
}

const showsOtherGame = () => state.status.opened?.key !== state.own?.key;

/** Not while something is unsaved: that opens its own game again. */
function leaveGame() {
  /** @type {HTMLElement | null} */ (document.activeElement)?.blur();
  if (!saving.pending) location.reload();
}

/** One request at a time, however fast the saves come. */
async function followGame() {
  const { opened } = state.status;
  if (state.status.editable) resumeSaving();
  if (showsOtherGame()) return leaveGame();
  if (following) return;
  following = true;
  try {
    while (revision !== state.status.revision) {
      await facesFirst();
      const wanted = state.status.revision;
      if (opened) state.game = (await get("/game")).game ?? state.game;
      revision = wanted;
      tell("game");
    }
  } catch (error) {
    if (!(error instanceof Failure && error.reason === "no answer")) throw error;
  } finally {
    following = false;
  }
}

/** Asks each view in turn whether the problem is its to show. @param {Problem} problem */
async function reveal(problem) {
  for (const view of [current, ...views].filter((one) => one?.editing && one.needs !== "nothing")) {
    const query = view && (await (await load(view)).locate?.(problem));
    if (!view || !query) continue;
    // The same problem may be chosen twice running.
    history.replaceState(null, "", `#${state.view}`);
    return goTo(view.name, query);
  }
  toast(`Open ${problem.place} in a text editor.`, { hint: state.status.opened?.folder });
}

// A browser allows six connections to one server, so a tab out of sight gives its own back.
function listen() {
  events?.close();
  if (document.hidden) return;
  events = new EventSource("/status");
  events.onmessage = ({ data }) => setStatus(JSON.parse(data));
  events.onerror = () => {
    state.connected = false;
    tell("status");
  };
}

views = (await get("/views")).map((/** @type {View} */ view) => ({
  ...view,
  root: make("section", { id: `${view.name}-view`, class: "view", "aria-label": view.title, hidden: true }),
  link: make("a", { href: `#${view.name}`, hidden: true }, icon(view.icon), view.title),
}));
unread.hidden = true;
find("#views").append(...views.map(({ link }) => link));
find("main").append(unread, ...views.map(({ root }) => root));

on("status", () => state.connected && followGame());
on("saving", () => showsOtherGame() && leaveGame());
on("game", () => {
  for (const view of views) view.upToDate = false;
  showView();
});
addEventListener("hashchange", () => {
  const asked = views.find(({ name }) => location.hash.startsWith(`#${name}?`));
  if (asked) asked.upToDate = false;
  showView();
});
addEventListener("reveal", (event) => reveal(/** @type {CustomEvent} */ (event).detail));
addEventListener("submit", (event) => event.preventDefault());
// A file dropped beside its target would replace the page.
for (const name of ["dragover", "drop"]) {
  addEventListener(name, (event) => /** @type {DragEvent} */ (event).dataTransfer?.types.includes("Files") && event.preventDefault());
}
addEventListener("unhandledrejection", (event) => {
  if (!(event.reason instanceof Failure)) return;
  event.preventDefault();
  if (state.connected) showFailure(event.reason);
});
document.addEventListener("visibilitychange", listen);
listen();
