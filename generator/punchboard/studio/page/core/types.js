// The shapes of what the server sends. See describe.py and routes.py.

/** @typedef {(string | number)[]} KeyPath */

/**
 * @typedef {object} Problem
 * @property {"error" | "warning"} severity
 * @property {string} message
 * @property {string} hint
 * @property {string} [place] as in "cards.csv:4"
 * @property {string | null} [file] counted from the game's folder
 * @property {number | null} [line]
 * @property {number | null} [column]
 * @property {KeyPath | null} [path] in a YAML file
 */

/**
 * @typedef {object} Item
 * @property {string} id
 * @property {number} number its place in its component, from 0
 * @property {string} name
 * @property {number} copies
 * @property {[string, string][]} fields
 * @property {string} place
 * @property {Record<string, string>} slots the name of each side's face
 */

/**
 * @typedef {object} Deck Any component. Lengths are in mm.
 * @property {string} name
 * @property {string} size
 * @property {string} kind
 * @property {boolean} isFolded
 * @property {number} width
 * @property {number} height
 * @property {number} bleed
 * @property {Record<string, [number, number][]>} lines the paper, cut, bleed and safe outlines
 * @property {number | null} spaceSize
 * @property {[string, number, number][] | null} spaces
 * @property {number} pieces
 * @property {boolean} sameBack it has several items, and one back for all
 * @property {string[]} assumed
 * @property {Item[]} items
 */

/**
 * @typedef {object} Game
 * @property {string} name
 * @property {string} version
 * @property {number[]} players
 * @property {string} theme
 * @property {[string, string][]} colours the theme's, by name
 * @property {string[]} languages
 * @property {string[]} editions
 * @property {boolean} hasRules
 * @property {boolean} hasRulebook
 * @property {boolean} hasSetup
 * @property {[string, string][]} papers
 * @property {Record<string, string>} printing
 * @property {Deck[]} decks
 */

/**
 * @typedef {object} Opened
 * @property {string} key
 * @property {string} copiedFrom the key of the bundled game or table that this was made from
 * @property {string} folder
 * @property {string} source
 * @property {{game: string, sheets: string[]}} request opens it again
 * @property {string} manifest
 * @property {string} language
 * @property {string} edition
 */

/**
 * @typedef {object} Status
 * @property {string} token
 * @property {number} serial higher for a later one of the same launch
 * @property {boolean} editable
 * @property {Opened | null} opened
 * @property {string} revision changes whenever the game is read again
 * @property {number} errors
 * @property {number} warnings
 * @property {Problem[]} problems
 * @property {boolean} [readable]
 * @property {boolean} [checking]
 * @property {string} [undo]
 * @property {string} [redo]
 */

/** @typedef {{kind: string} & Record<string, unknown>} Change One of source/edits/changes.py. */

/**
 * @typedef {object} Edit See saving/edits.py.
 * @property {string} file
 * @property {string} [base]
 * @property {Change[]} [changes]
 * @property {string} [text]
 * @property {string} [upload]
 * @property {string} [copy_of]
 */

/** @typedef {{file: string, base: string, data: any}} YamlFile */
/** @typedef {{file: string, base: string, text: string | null}} TextFile */

export {};
