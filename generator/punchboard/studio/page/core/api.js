// Talks to the server. Whatever fails throws a Failure, which the page shows if nothing catches it.

/** @import {Edit, Problem} from "./types.js" */
import { askForYes } from "../ui/consent.js";
import { setStatus, state } from "./state.js";

const STOPPED = "The studio is not answering.";

export class Failure extends Error {
  /**
   * @param {"refused" | "changed elsewhere" | "not written" | "other game" | "no answer" | "called off"} reason
   * @param {Problem[]} [problems]
   */
  constructor(reason, problems = []) {
    super(problems[0]?.message ?? reason);
    this.reason = reason;
    this.problems = problems;
  }
}

/** @type {(reason: Failure["reason"], message: string, hint: string) => Failure} */
const failure = (reason, message, hint) => new Failure(reason, [{ severity: "error", message, hint }]);

/** @type {(address: string, options: RequestInit) => Promise<any>} */
async function send(address, options) {
  let response;
  let answer;
  try {
    response = await fetch(address, { ...options, headers: { "X-Punchboard-Token": state.status.token } });
    answer = response.headers.get("Content-Type")?.includes("json") ? await response.json() : null;
  } catch {
    if (options.signal?.aborted) throw new Failure("called off");
    throw failure("no answer", STOPPED, "Start it again in the terminal.");
  }
  if (response.ok) return answer;
  if (answer?.reason === "needs yes") {
    if (!(await askForYes(answer.to, answer.where))) throw new Failure("called off");
    setStatus(await post("/agree", { to: answer.to }));
    return send(address, options);
  }
  if (answer?.reason) throw new Failure(answer.reason, answer.problems);
  // A token from an earlier launch is refused, until the stream of news brings the new one.
  if (response.status === 403) throw failure("no answer", STOPPED, "Reload the page.");
  throw failure("refused", `The studio cannot do that (error ${response.status}).`, "Reload the page.");
}

/** @type {(address: string, query?: Record<string, any>, signal?: AbortSignal) => Promise<any>} */
export const get = (address, query, signal) =>
  send(query ? `${address}?${new URLSearchParams(query)}` : address, { signal });

/** @type {(address: string, body?: unknown, signal?: AbortSignal) => Promise<any>} */
export const post = (address, body = {}, signal) => send(address, { method: "POST", body: JSON.stringify(body), signal });

/** Each call of the result gives a signal, and calls off the one that it gave before. */
export function latestOnly() {
  let running = new AbortController();
  return () => {
    running.abort();
    running = new AbortController();
    return running.signal;
  };
}

/**
 * Starts a job, and gives its result. The signal stops it.
 * @param {string} address
 * @param {unknown} [body]
 * @param {{signal?: AbortSignal, onProgress?: (stage: string, done: number, total: number) => void}} [options]
 * @returns {Promise<any>}
 */
export async function runJob(address, body, { signal, onProgress } = {}) {
  const { job } = await post(address, body);
  while (!signal?.aborted) {
    const { state: how, progress, result, problems } = await get(`/jobs/${job}`);
    if (signal?.aborted || how === "stopped") break;
    if (how === "done") return result;
    if (how === "failed") throw new Failure("refused", problems);
    onProgress?.(progress[0], progress[1], progress[2]);
  }
  await post(`/jobs/${job}/stop`);
  throw new Failure("called off");
}

/**
 * Has a file checked. Saving its `edit` puts it in that folder of the game, under a free name.
 * @param {File} file
 * @param {string} [folder]
 * @returns {Promise<{kind: "picture" | "spreadsheet" | "font" | "pdf", edit: Edit}>}
 */
export const upload = (file, folder = "") => postFile("/upload", { name: file.name, folder }, file);

/** @type {(address: string, query: Record<string, string>, file: File) => Promise<any>} */
export async function postFile(address, query, file) {
  if (file.size > 100e6) throw failure("refused", `${file.name} is larger than the limit of 100 MB.`, "Make it smaller.");
  return send(`${address}?${new URLSearchParams(query)}`, { method: "POST", body: file });
}

/** Takes an address from `studio.offer`. @param {string} address */
export function download(address) {
  Object.assign(document.createElement("a"), { href: address, download: "" }).click();
}

/** @type {(message: string, hint: string) => Failure} */
export const refusal = (message, hint) => failure("refused", message, hint);

/**
 * The page then loads afresh, at that view.
 * @param {string} game a path or a bundled game's name
 * @param {string} [view]
 */
export async function openGame(game, view = "pieces") {
  const before = location.hash;
  history.replaceState(null, "", `#${view}`);
  try {
    await post("/open", { game });
  } catch (error) {
    history.replaceState(null, "", before || "#");
    throw error;
  }
  location.reload();
}
