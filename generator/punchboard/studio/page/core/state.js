// What the whole page knows, and who is told when it changes.

/** @import {Game, KeyPath, Opened, Problem, Status} from "./types.js" */

export const state = {
  /** @type {Status} */
  status: { token: "", serial: 0, editable: false, opened: null, revision: "", errors: 0, warnings: 0, problems: [] },
  /** The last that could be read. @type {Game | null} */
  game: null,
  /** The game that this page shows. Another tab or a new launch may have another open. @type {Opened | null} */
  own: null,
  connected: true,
  /** The name of the view in sight. */
  view: "",
  /** Tells this page's own edits from those made elsewhere. */
  page: crypto.randomUUID(),
};

/** @typedef {"status" | "game" | "saving"} News */
/** @type {Record<News, Set<() => void>>} */
const listeners = { status: new Set(), game: new Set(), saving: new Set() };

/** @type {(news: News, listener: () => void) => void} */
export function on(news, listener) {
  listeners[news].add(listener);
}

/** @param {News} news */
export function tell(news) {
  for (const listener of listeners[news]) listener();
}

/** @param {Status} status */
export function setStatus(status) {
  // The answer to a save can arrive after the stream has brought later news.
  if (status.token === state.status.token && status.serial < state.status.serial) return;
  const { opened } = status;
  if (!state.status.token || (state.own && [opened?.key, opened?.copiedFrom].includes(state.own.key))) state.own = opened;
  state.status = status;
  state.connected = true;
  tell("status");
}

/**
 * An object of choices that survives a reload, for this game. Assign to its keys.
 * @template {Record<string, any>} Choices
 * @param {string} name
 * @param {Choices} usual
 * @returns {Choices}
 */
export function remembered(name, usual) {
  const key = () => `punchboard/${state.status.opened?.key}/${name}`;
  const choices = { ...usual, ...stored("localStorage", key()) };
  return new Proxy(choices, {
    set(_, choice, value) {
      choices[choice] = value;
      store("localStorage", key(), choices);
      return true;
    },
  });
}

/** @type {(storage: "localStorage" | "sessionStorage", key: string) => any} */
export function stored(storage, key) {
  try {
    return JSON.parse(window[storage].getItem(key) ?? "null");
  } catch {
    return null;
  }
}

/** @type {(storage: "localStorage" | "sessionStorage", key: string, value: unknown) => void} */
export function store(storage, key, value) {
  try {
    window[storage].setItem(key, JSON.stringify(value));
  } catch {
    // A browser may forbid storage, or have no room. The page works without it.
  }
}

/**
 * The problems in a file, or at and below a key of a YAML file.
 * @param {string} file
 * @param {KeyPath} [path]
 * @returns {Problem[]}
 */
export function problemsAt(file, path = []) {
  return state.status.problems.filter(
    (problem) => problem.file === file && path.every((step, depth) => problem.path?.[depth] === step),
  );
}

/** Shows another view. @type {(view: string, query?: Record<string, string>) => void} */
export function goTo(view, query) {
  location.hash = query ? `${view}?${new URLSearchParams(query)}` : view;
}

/** What follows the view's name in the address, as in #pieces?deck=units. */
export const viewQuery = () => new URLSearchParams(location.hash.split("?").slice(1).join("?"));
