// The kinds of step and check that can be added, each filled in with a likely guess.

/** @import {Names} from "./sentence.js" */
import { numbersOf, piecesOf } from "./sentence.js";

/** `entry` is missing if the game has nothing that it could be about. @typedef {{label: string, icon: string, entry: unknown}} Start */

/** The zones, with the largest deck of cards first. @param {Names} names */
function likeliest({ zones, parts }) {
  /** @param {string} zone */
  const weight = (zone) => {
    const part = parts.find(({ name }) => name === zone);
    return part ? part.count + (part.kind === "card" ? 1e6 : 0) : 0;
  };
  return zones.map(([name]) => name).sort((one, other) => weight(other) - weight(one));
}

/** @param {Names} names */
function guesses(names) {
  const zones = likeliest(names);
  /** @param {(zone: string) => {name: string, values: string[]}[]} fieldsOf */
  const first = (fieldsOf) => zones.flatMap((zone) => fieldsOf(zone).map((field) => ({ zone, field })))[0];
  const varied = (/** @type {string} */ zone) => piecesOf(names, zone).fields.filter(({ values }) => values.length > 1);
  const any = first((zone) => varied(zone).filter(({ name }) => name !== "name")) ?? first((zone) => piecesOf(names, zone).fields);
  const full = (/** @type {string} */ zone) => varied(zone).filter((field) => field.full);
  const sorted = first((zone) => full(zone).filter(({ numeric }) => numeric)) ?? first(full);
  const board = names.parts.find(({ spaces }) => spaces);
  return { deck: zones[0], zones, any, sorted, number: first((zone) => numbersOf(names, zone)), board, size: (/** @type {string} */ zone) => names.parts.find(({ name }) => name === zone)?.count ?? 1 };
}

/** Those that the game has something for, by kind. @type {(names: Names) => Record<string, object>} */
export function firstMeasures(names) {
  const { deck, any, number, board } = guesses(names);
  return {
    ...(deck && { count: { count: deck } }),
    ...(number && { sum: { sum: number.field.name, of: number.zone } }),
    ...(any && { different: { different: any.field.name, of: any.zone } }),
    ...(board && { spaces: { spaces: board.name } }),
  };
}

/** @type {(names: Names) => Start[]} */
export function checkStarts(names) {
  const { deck, any, sorted, board, size } = guesses(names);
  const { count, sum, different, spaces } = firstMeasures(names);
  const draw = any && { from: any.zone, draw: String(Math.min(5, size(any.zone))), where: { [any.field.name]: any.field.values[0] ?? "" }, at_least: "1" };
  return [
    { label: "Count pieces", icon: "hash", entry: count && (names.inSetup ? { ...count, at_least: "1" } : { ...count, is: String(size(deck)) }) },
    { label: "Add up a field", icon: "sigma", entry: sum && { ...sum, at_least: "1" } },
    { label: "Count different values", icon: "shapes", entry: different && { ...different, at_least: "1" } },
    { label: "The odds of a draw", icon: "percent", entry: draw && { odds: draw, at_least: "1%" } },
    { label: "A pile is in order", icon: "arrow-down-0-1", entry: sorted && { ordered: sorted.zone, by: sorted.field.name } },
    { label: "Count a board’s spaces", icon: "grid-3x3", entry: spaces && { ...spaces, is: String(board?.spaceCount) } },
    { label: "Every space can be reached", icon: "route", entry: board && { reachable: board.name } },
  ];
}

/** @type {(names: Names) => Start[]} */
export function stepStarts(names) {
  const { deck, zones, sorted, board, size } = guesses(names);
  const hand = String(Math.max(1, Math.min(5, Math.floor(size(deck) / Math.max(...names.counts)))));
  const pawns = zones.find((zone) => names.parts.some(({ name, kind }) => name === zone && ["tile", "token", "standee"].includes(kind))) ?? deck;
  return [
    { label: "Shuffle", icon: "shuffle", entry: deck && { shuffle: deck } },
    { label: "Deal", icon: "hand", entry: deck && { deal: hand, from: deck, to: "each player" } },
    { label: "Pick at random", icon: "dices", entry: deck && { take: "1", from: deck, to: "market", face: "up" } },
    { label: "Stack in order", icon: "layers", entry: sorted && { stack: sorted.zone, by: sorted.field.name } },
    { label: "Turn face up", icon: "eye", entry: deck && { show: deck } },
    { label: "Place on a board", icon: "map-pin", entry: board && { place: pawns, on: board.name, for: "each player" } },
  ];
}
