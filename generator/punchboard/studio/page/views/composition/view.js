// A chart for each field that sorts a deck into a few kinds.

/** @import {Deck, Game} from "../../core/types.js" */
import { get, latestOnly } from "../../core/api.js";
import { fill, make, setStyle } from "../../core/dom.js";
import { goTo, state } from "../../core/state.js";
import { button, emptyState } from "../../ui/controls.js";
import { deckFacts } from "../../ui/faces.js";

/** @typedef {[string, number][]} Bars */
/** @typedef {{name: string, total: number, charts: [string, Bars][]}} Makeup */

const body = make("div", { class: "body" });
const latest = latestOnly();

/** @param {HTMLElement} root */
export const mount = (root) => root.append(body);

/** @param {Game} game */
export async function show({ decks }) {
  /** @type {Makeup[]} */
  const makeups = await get("/gallery/charts", undefined, latest());
  const box = chart("component", decks.map(({ name, pieces }) => [name, pieces]), decks.reduce((sum, { pieces }) => sum + pieces, 0));
  const words = "Give the pieces a column that sorts them into a few kinds, such as a type or a cost, and its mix is charted here.";
  const toPieces = state.status.editable && button("Go to Pieces", () => goTo("pieces"), { kind: "main" });
  fill(
    body,
    decks.length > 1 && make("section", {}, make("h2", {}, "In the box"), make("div", { class: "charts" }, box)),
    ...decks.map((deck) => deckCharts(deck, makeups.find(({ name }) => name === deck.name))),
    !makeups.some(({ charts }) => charts.length) && emptyState("chart-bar", "No column to chart yet", words, toPieces),
  );
}

/** @type {(deck: Deck, makeup?: Makeup) => HTMLElement | null} */
function deckCharts(deck, makeup) {
  if (!makeup || !(makeup.charts.length || deck.assumed.length)) return null;
  return make(
    "section",
    {},
    make("h2", {}, make("bdi", {}, deck.name), " ", make("small", {}, deckFacts(deck))),
    ...deck.assumed.map((reason) => make("p", { class: "summary" }, `Assumed: ${reason}`)),
    make("div", { class: "charts" }, ...makeup.charts.map(([field, bars]) => chart(field, bars, makeup.total))),
  );
}

/** @type {(field: string, bars: Bars, whole: number) => HTMLElement} */
function chart(field, bars, whole) {
  const most = Math.max(1, ...bars.map(([, count]) => count));
  const rows = bars.map(([value, count]) =>
    make(
      "tr",
      { class: !value && "blank" },
      make("th", { scope: "row" }, make("bdi", {}, value || "(blank)")),
      make("td", { class: "bar" }, setStyle(make("span"), { width: `${(100 * count) / most}%` })),
      make("td", {}, count.toLocaleString("en")),
      make("td", { class: "share" }, `${Math.round((100 * count) / (whole || 1))}%`),
    ),
  );
  const caption = make("caption", {}, `By ${field.replaceAll("_", " ")}`);
  return make("div", { class: "card" }, make("table", {}, caption, make("tbody", {}, ...rows)));
}
