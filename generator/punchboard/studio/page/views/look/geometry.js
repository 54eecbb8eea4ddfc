// What a click lands on, and where a dragged box snaps to. All in mm on the piece.

/** @import {Box, Drawn, Panel} from "./types.js" */
import { editing, isWithin, keyOf, layerAt, selections } from "./editing.js";

const pen = /** @type {CanvasRenderingContext2D} */ (document.createElement("canvas").getContext("2d"));
const NEAR_MM = 0.6;

/** In radians. A box is the same when it is turned by half, so it is kept within a quarter. @param {Drawn} drawn */
export const angleOf = ({ matrix: [a, b] }) => (a ? Math.atan(b / a) : Math.PI / 2);

/** @param {Drawn} drawn */
export const areaOf = ({ box }) => box[2] * box[3];

/** @type {(x: number, y: number, angle: number) => [number, number]} */
export const turned = (x, y, angle) => [x * Math.cos(angle) - y * Math.sin(angle), x * Math.sin(angle) + y * Math.cos(angle)];

/** @type {(drawn: Drawn, x: number, y: number) => boolean} */
export function inBox(drawn, x, y) {
  const [left, top, width, height] = drawn.box;
  const [across, down] = turned(x - left - width / 2, y - top - height / 2, -angleOf(drawn));
  return Math.abs(across) <= Math.max(width / 2, NEAR_MM) && Math.abs(down) <= Math.max(height / 2, NEAR_MM);
}

/** @type {(drawn: Drawn, x: number, y: number, onLine: boolean) => boolean} */
function covers(drawn, x, y, onLine) {
  const point = new DOMMatrix(drawn.matrix).inverse().transformPoint({ x, y });
  if (drawn.words) {
    const [left, top, width, height] = drawn.words;
    return Math.abs(point.x - left - width / 2) < width / 2 + NEAR_MM && Math.abs(point.y - top - height / 2) < height / 2 + NEAR_MM;
  }
  if (!drawn.shape) return inBox(drawn, x, y);
  pen.lineWidth = 2 * NEAR_MM;
  return pen[onLine ? "isPointInStroke" : "isPointInPath"](new Path2D(drawn.shape), point.x, point.y);
}

/** The drawing and those that hold it, the innermost first. @type {(drawn?: Drawn) => Drawn[]} */
const outwards = (drawn) => (drawn ? [drawn, ...outwards(editing.layout?.drawn[drawn.holder])] : []);

/** The topmost drawing at a point, and those that hold it. @type {(x: number, y: number) => Drawn[]} */
export function drawingsAt(x, y) {
  const hit = editing.layout?.drawn.findLast((one) => {
    const isFaulty = layerAt(one.path)?.problems.some(({ severity }) => severity === "error");
    // A click goes through a tint, unless the designer could have added it.
    const takesClicks = isFaulty || (one.paint === "tint" ? one.holder < 0 && Array.isArray(layerAt(one.path)?.typed.box) : one.paint);
    const isSeen = () => outwards(one).slice(1).every((outer) => !outer.clips || covers(outer, x, y, false));
    return takesClicks && covers(one, x, y, one.paint === "line") && isSeen();
  });
  return outwards(hit).filter((one, n, all) => keyOf(one.path) !== keyOf(all[n + 1]?.path ?? []));
}

/**
 * What a click selects: the nearest layer with a name. Failing that, or if that is far larger,
 * the shape that the words stand on. Badges that are made in a loop are taken together.
 * @type {(found: Drawn[]) => Drawn | undefined}
 */
export function partAmong(found) {
  const typed = found.map((one) => layerAt(one.path)?.typed ?? {});
  const from = Math.max(0, typed.findLastIndex((keys) => "for_each" in keys));
  const named = typed.findIndex((keys, n) => n >= from && keys.name);
  const own = found[Math.max(from, typed.findLastIndex((keys, n) => (named < 0 || n < named) && (keys.shape || keys.path)))];
  const isLostInIt = named > 0 && !from && (typed[0].text || typed[0].icon) && areaOf(found[named]) > 6 * areaOf(own);
  return named < 0 || isLostInIt ? own : found[named];
}

/** The lines to snap to, across and down. @param {Pick<Panel, "width" | "height" | "lines">} deck */
export function snapLines(deck) {
  const others = (editing.layout?.drawn ?? []).filter(
    (one) => !selections().some(({ path }) => isWithin(one.path, path)) && !angleOf(one) && (one.holder < 0 || layerAt(one.path)?.typed.name),
  );
  return [deck.width, deck.height].map((whole, axis) => {
    const safe = (deck.lines.safe ?? deck.lines.cut).map((point) => point[axis]);
    const edges = others.flatMap(({ box }) => [0, 0.5, 1].map((share) => box[axis] + share * box[axis + 2]));
    return [whole / 2, Math.min(...safe), Math.max(...safe), 0, whole, ...edges.filter((at) => at > 0 && at < whole)];
  });
}

/** The nearest line within reach of any of the edges. @type {(edges: number[], lines: number[], reach: number) => {by: number, line: number} | null} */
function snap(edges, lines, reach) {
  const pulls = lines.flatMap((line) => edges.map((edge) => ({ by: line - edge, line })));
  return pulls.reduce((best, one) => (Math.abs(one.by) < Math.abs(best?.by ?? reach) - 1e-3 ? one : best), /** @type {any} */ (null));
}

/**
 * The box after a drag, and the lines that it snapped to.
 * @param {Box} box
 * @param {number[]} by how far the pointer has gone
 * @param {{handle: number[] | null, angle: number, lines: number[][], reach: number, even: boolean}} how
 *   `handle` is -1, 0 or 1 on each axis. `even` keeps a move straight, or a corner's proportions.
 * @returns {{box: Box, guides: (number | undefined)[]}}
 */
export function draggedBox(box, by, { handle, angle, lines, reach, even }) {
  /** @type {(number | undefined)[]} */
  const guides = [];
  /** @type {(mm: number, axis: number, shares: number[]) => number} */
  const snapped = (mm, axis, shares) => {
    const pull = snap(shares.map((share) => box[axis] + share * box[axis + 2] + mm), lines[axis], reach);
    guides[axis] = pull?.line;
    return pull ? mm + pull.by : Math.round(mm * 10) / 10;
  };
  if (!handle) {
    const still = even ? Number(Math.abs(by[0]) > Math.abs(by[1])) : -1;
    const [x, y] = by.map((mm, axis) => box[axis] + (axis === still ? 0 : snapped(mm, axis, [0.5, 0, 1])));
    return { box: [x, y, box[2], box[3]], guides };
  }
  let size = turned(by[0], by[1], -angle).map((mm, axis) => {
    const edges = angle || even ? [] : [(handle[axis] + 1) / 2];
    return handle[axis] ? Math.max(1, box[axis + 2] + handle[axis] * snapped(mm, axis, edges)) : box[axis + 2];
  });
  if (even && box[2] && box[3]) {
    const factor = Math.max(...[0, 1].filter((axis) => handle[axis]).map((axis) => size[axis] / box[axis + 2]));
    size = [box[2] * factor, box[3] * factor];
  }
  const [wider, taller] = [size[0] - box[2], size[1] - box[3]];
  const [right, down] = turned((handle[0] * wider) / 2, (handle[1] * taller) / 2, angle);
  return { box: [box[0] + right - wider / 2, box[1] + down - taller / 2, size[0], size[1]], guides };
}
