// Builds one step or check as a sentence with blanks. It notes each key that it shows, so that an
// entry with anything more in it is known not to fit, and is left as it was typed.

/** @import {Change, KeyPath} from "../../core/types.js" */
/** @import {Option} from "./asking.js" */
/** @import {Among, Field} from "./where.js" */
import { counted } from "../../core/dom.js";
import { renameKey } from "../../core/saving.js";
import { askOne, askWhere } from "./asking.js";
import { differences, fieldName, isMap, listOf, valueAt } from "./manifest.js";
import { choiceWords, readChoice } from "./where.js";

/** @typedef {{name: string, kind: string, count: number, fields: Field[], spaces: Field[] | null, spaceCount: number}} Part A component. */
/** What an entry may name: each zone with the components that it might hold. @typedef {{parts: Part[], zones: [string, string[]][], counts: number[], pawns: string[], inSetup: boolean}} Names */
/** Asks the designer, and gives the changes to save. @typedef {(anchor: Element) => Promise<Change[]>} Ask */
/** `path` is from the manifest's top. @typedef {{path: KeyPath, label: string, text: string, ask: Ask, missing?: boolean}} Blank */
/** @typedef {string | Blank} Word */
/** A clause that could be added. @typedef {{label: string, ask: Ask}} Offer */

export class DoesNotFit extends Error {}

export class Sentence {
  /** @type {Offer[]} */
  offers = [];
  /** @type {Set<string>} */
  #shown = new Set();

  /**
   * @param {KeyPath} place the entry's, in the manifest. The methods' paths count from it.
   * @param {unknown} entry
   * @param {Names} names
   */
  constructor(place, entry, names) {
    this.place = place;
    this.entry = entry;
    this.names = names;
  }

  /** @param {KeyPath} path */
  peek(path) {
    return valueAt(path, this.entry) ?? undefined;
  }

  /** @param {KeyPath} path */
  take(path) {
    this.#shown.add(JSON.stringify(path));
    return this.peek(path);
  }

  /** @param {KeyPath} path @returns {string} */
  text(path) {
    const value = this.take(path) ?? "";
    if (typeof value !== "string") throw new DoesNotFit();
    return value;
  }

  /** @param {KeyPath} path @returns {string[]} */
  texts(path) {
    const values = listOf(this.take(path));
    if (!values.every((value) => typeof value === "string")) throw new DoesNotFit();
    return values;
  }

  /** Which of these keys the map has. It must have just one. @param {KeyPath} path @param {string[]} verbs */
  verb(path, verbs) {
    const [verb, other] = verbs.filter((key) => isMap(this.peek(path)) && this.peek([...path, key]) !== undefined);
    if (!verb || other) throw new DoesNotFit();
    return verb;
  }

  /** @param {KeyPath} [path] @returns {boolean} */
  showsAll(path = []) {
    const value = this.peek(path);
    if (this.#shown.has(JSON.stringify(path))) return true;
    if (typeof value !== "object") return false;
    return Object.keys(value).every((key) => this.showsAll([...path, Array.isArray(value) ? Number(key) : key]));
  }

  /** Null changes nothing, and "" removes the key. @param {KeyPath} path @param {unknown} answer */
  set(path, answer) {
    return answer === null ? [] : differences([...this.place, ...path], valueAt(path, this.entry), answer === "" ? undefined : answer);
  }

  /** @param {KeyPath} path @param {string} to */
  rename(path, to) {
    return path.at(-1) === to ? [] : [renameKey([...this.place, ...path], to)];
  }

  /** @param {KeyPath} path @param {string} label @param {string} text @param {Ask} ask @returns {Blank} */
  blank(path, label, text, ask) {
    return { path: [...this.place, ...path], label, text: text || "choose…", missing: !text, ask };
  }

  /** A blank whose answer is its key's value. @param {KeyPath} path @param {string} label @param {string} text @param {(anchor: Element) => Promise<unknown>} ask */
  valued(path, label, text, ask) {
    return this.blank(path, label, text, async (anchor) => this.set(path, await ask(anchor)));
  }

  /** @param {KeyPath} path @param {string} label @param {Option[]} options @param {boolean} [optional] */
  oneOf(path, label, options, optional) {
    const current = this.text(path);
    const text = options.find(({ value }) => value === current)?.label ?? current;
    return this.valued(path, label, text, (anchor) => askOne(anchor, label, { options, current, optional: optional && Boolean(current) }));
  }

  /** The clause if its key is there. Otherwise it is offered, if `possible`.
   * @param {string} offer @param {Blank} blank @param {(blank: Blank) => Word[]} clause @param {boolean} [possible] */
  optional(offer, blank, clause, possible = true) {
    if (!blank.missing) return clause(blank);
    if (possible) this.offers.push({ label: offer, ask: blank.ask });
    return [];
  }

  /** @param {KeyPath} path @param {string} label */
  zone(path, label) {
    return this.oneOf(path, label, zoneOptions(this.names));
  }

  /** @param {KeyPath} path */
  board(path) {
    const boards = this.names.parts.filter(({ spaces }) => spaces);
    return this.oneOf(path, "Board", boards.map(({ name, spaceCount }) => ({ value: name, label: name, note: counted(spaceCount, "space") })));
  }

  /** @param {KeyPath} path @param {Field[]} fields @param {boolean} [optional] */
  field(path, fields, optional) {
    return this.oneOf(path, "Field", fieldOptions(fields), optional);
  }

  /** @param {KeyPath} path @param {string} title @param {Among} among */
  choice(path, title, among) {
    const where = this.take(path);
    const choice = readChoice(where ?? {}, among.fields);
    if (!choice) throw new DoesNotFit();
    return this.valued(path, title, where ? choiceWords(choice) : "", () => askWhere(title, choice, among));
  }

  /** " where [cost is 1]", or an offer of it. @param {KeyPath} path @param {string} offer @param {Among} among @param {string} [lead] */
  where(path, offer, among, lead = " where ") {
    const blank = this.choice(path, among.spaces ? "Which spaces?" : "Which pieces?", among);
    return this.optional(offer, blank, (one) => [lead, one], among.fields.length > 0);
  }
}

/** @type {(fields: Field[]) => Option[]} */
export const fieldOptions = (fields) => fields.map(({ name }) => ({ value: name, label: name.replaceAll("_", " ") }));

/** @type {(names: Names) => Option[]} */
export const zoneOptions = ({ zones, parts }) =>
  zones.map(([name]) => {
    const part = parts.find((one) => one.name === name);
    return { value: name, label: name, note: part ? counted(part.count, "piece") : "made by a step" };
  });

/** @type {(names: Names, zone: string) => Among} */
export function piecesOf({ zones, parts }, zone) {
  const components = zones.find(([name]) => name === zone)?.[1] ?? [];
  /** @type {Map<string, Field>} */
  const fields = new Map();
  for (const field of parts.flatMap((part) => (components.includes(part.name) ? part.fields : []))) {
    const other = fields.get(field.name) ?? field;
    fields.set(field.name, { name: field.name, numeric: field.numeric && other.numeric, full: field.full && other.full, values: [...new Set([...other.values, ...field.values])] });
  }
  return { components, fields: [...fields.values()] };
}

/** @type {(names: Names, board: string) => Among} */
export const spacesOf = ({ parts }, board) => ({ components: [board], spaces: true, fields: parts.find(({ name }) => name === board)?.spaces ?? [] });

/** @type {(names: Names, zone: string) => Field[]} */
export const numbersOf = (names, zone) => piecesOf(names, zone).fields.filter(({ numeric }) => numeric);

/** @param {string} text */
export const seatsIn = (text) => ["each player", "first player"].find((seats) => fieldName(seats) === fieldName(text));
