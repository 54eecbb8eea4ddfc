// The shapes of what the server sends. See views/look.py, views/look_canvas.py and look/.

/** @import {Deck, KeyPath, Problem} from "../../core/types.js" */

/** @typedef {[number, number, number, number]} Box Left, top, width and height, in mm. */
/** @typedef {{field: string, test: string, value: string}} Clause */

/**
 * @typedef {object} Layer As it stands in the file.
 * @property {KeyPath} path
 * @property {string} kind
 * @property {string} holder how its own layers lie: layers, row or column
 * @property {string} label
 * @property {Record<string, any>} typed
 * @property {Record<string, any>} values as they come out on this face
 * @property {{clauses: Clause[], joiner: string}} when
 * @property {boolean} canLift
 * @property {Problem[]} problems
 * @property {Layer[]} layers
 */

/**
 * @typedef {object} Drawn One drawing of a layer on this face.
 * @property {KeyPath} path
 * @property {number} holder its index, or -1
 * @property {Box} box
 * @property {number[]} matrix
 * @property {string} shape
 * @property {Box | null} words
 * @property {boolean} clips
 * @property {boolean} isBadges its box is that of the badges in it, which have sizes of their own
 * @property {"solid" | "tint" | "line" | ""} paint
 * @property {number | null} points the size at which its text fits
 */

/** @typedef {Pick<Deck, "width" | "height" | "lines"> & {centre: number[], turn: number}} Panel */

/**
 * @typedef {object} Layout One face's. All but the first two are there only if a layout draws it.
 * @property {"layout" | "svg" | "plain" | "art" | "nothing"} drawnBy
 * @property {string} file empty for a theme's own
 * @property {string} base
 * @property {number} bleed
 * @property {Panel | null} panel of a folded part
 * @property {Layer[]} layers
 * @property {Drawn[]} drawn
 * @property {Problem[]} problems
 * @property {Record<string, string>} references how the layout names each field
 * @property {[string, string][]} colours each a label and an expression
 */

/**
 * @typedef {object} Column
 * @property {string} field
 * @property {string} heading
 * @property {string[]} values
 * @property {boolean} isGroup
 * @property {boolean} isNumber
 * @property {boolean} isColour
 * @property {string | null} role
 * @property {string} reason
 */

/**
 * @typedef {object} DeckLook
 * @property {Layout["drawnBy"]} drawnBy
 * @property {string | null} template
 * @property {string} kind
 * @property {string[]} layouts
 * @property {string[]} roles
 * @property {Column[]} columns
 * @property {{how: string, colour?: string, by?: string, values?: [string, string][]}} colour
 * @property {string | null} longest an item's id
 */

/**
 * @typedef {object} Control
 * @property {string} key
 * @property {string} label
 * @property {string} help
 * @property {string} type
 * @property {string} unit
 * @property {number} step
 * @property {string[]} choices
 * @property {string[]} kinds
 * @property {boolean} common
 */

export {};
