// The data that src/export/html/data.rs writes. This file is for the type checker, and is not in the page.
// A cell is a number: cells are counted row by row, from the top left.

/**
 * @typedef {object} Common
 * @property {string} id What progress is filed under.
 * @property {string} title
 * @property {string} mark The dots that tell its level, or empty.
 * @property {string[]} preamble Credits, instructions and notes.
 * @property {string} language
 * @property {boolean} rightToLeft
 * @property {boolean} lowerCase
 * @property {number} rows
 * @property {number} cols
 */

/** @typedef {{word: number, from: number, to: number}} Find */

/**
 * @typedef {object} SearchWord
 * @property {string} letters Its cells' letters, with spaces between them.
 * @property {string} text
 * @property {string | null} before Its line in the list until it is found, if it has one.
 * @property {string} after
 * @property {number} pen
 * @property {boolean} isPlaced Whether it is in the grid.
 */

/**
 * @typedef {object} SearchParts
 * @property {"search"} kind
 * @property {string[]} letters Empty outside the shape.
 * @property {SearchWord[]} words
 * @property {number[]} order The words as they are listed.
 * @property {Find[]} starters
 * @property {{label: string, cells: number[], lengths: number[]} | null} answer
 */

/**
 * @typedef {object} Square
 * @property {string} [solution] Only a cell that holds a letter has one.
 * @property {string} [look] Its classes.
 * @property {string} [number]
 * @property {string} [given]
 * @property {string} [written]
 * @property {string} [shade]
 */

/**
 * @typedef {object} Entry
 * @property {string} number
 * @property {number} axis 0 is across, and 1 is down.
 * @property {number[]} cells
 * @property {[string, boolean][]} clue Its parts, each with whether it is in italics.
 * @property {number[]} linked The entries that make up its answer, itself among them.
 */

/**
 * @typedef {object} CrosswordParts
 * @property {"crossword"} kind
 * @property {Square[]} squares
 * @property {Entry[]} entries
 * @property {string[]} headings
 * @property {{heading: string, words: string[]} | null} bank
 * @property {boolean} isSolvable
 * @property {boolean} allowsChecking
 * @property {string[]} pairs Those that fill one cell.
 * @property {string[]} ownLetters Those that only look accented.
 * @property {Record<string, string>} forms What a cell holds for a letter, where that is not its capital.
 */

/** @typedef {Common & SearchParts} Search */
/** @typedef {Common & CrosswordParts} Crossword */
/** @typedef {Search | Crossword} Puzzle */

/** @typedef {keyof typeof import("./phrases.json").en | Puzzle["kind"]} Phrase */
/** @typedef {{title: string, phrases: Record<Phrase, string>, puzzles: Puzzle[]}} Page */

/** @typedef {{finds?: Find[], marks?: string[], wrong?: number[]}} Moves */
/** @typedef {Moves & {millis?: number, isSolved?: boolean}} Saved */

/**
 * @typedef {object} View What a kind of puzzle puts on the page.
 * @property {{isSolved(): boolean, tally(): string, moves(): Moves}} game
 * @property {HTMLElement[]} board
 * @property {HTMLElement[]} lists
 * @property {HTMLElement[]} buttons
 * @property {() => void} focus
 * @property {() => string} closing What the finish adds, or nothing.
 */

/** @typedef {(message?: string) => void} Reporter A view calls it after each move, with anything to say. */
