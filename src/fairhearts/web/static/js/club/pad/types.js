/** @typedef {{name?: string, member?: string | null}} Sitter */

/**
 * A deal as it is sent. `refused` is why the server would not take it.
 * @typedef {object} Entry
 * @property {string} id
 * @property {number} number
 * @property {number[] | null} points
 * @property {number | null} jack
 * @property {string | null} replaces
 * @property {string} [refused]
 */

/**
 * @typedef {object} Line
 * @property {string} entry
 * @property {number} number
 * @property {number[]} points
 * @property {number | null} jack
 * @property {number | null} shooter
 * @property {number[] | null} scores
 * @property {number[] | null} totals
 */

/**
 * @typedef {object} Pad
 * @property {string} id
 * @property {string | null} club
 * @property {number} version
 * @property {Record<string, unknown>} rules
 * @property {string[]} passes the pass's direction in each deal, repeating
 * @property {number} deal_points
 * @property {{name: string, member: string | null}[]} players
 * @property {Line[]} lines
 * @property {number[]} totals
 * @property {number[]} winners
 */

export {};
