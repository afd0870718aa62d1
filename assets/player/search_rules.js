/* exported SearchGame, ARROWS */

/** Each arrow key's step, as rows and columns. @type {Record<string, [number, number] | undefined>} */
const ARROWS = { ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1] };

const DIRECTIONS = [[0, 1], [1, 0], [1, 1], [-1, 1], [0, -1], [-1, 0], [-1, -1], [1, -1]];

/**
 * The cells from one to the grid's edge, itself first.
 * @param {Common} puzzle @param {number} cell @param {number[]} step
 */
function ray({ rows, cols }, cell, [down, right]) {
  const cells = [];
  let [row, col] = [Math.floor(cell / cols), cell % cols];
  for (; row >= 0 && row < rows && col >= 0 && col < cols; row += down, col += right) {
    cells.push(row * cols + col);
  }
  return cells;
}

/** The rules of a word search, as src/game/circling.rs has them. */
class SearchGame {
  /** @param {Search} puzzle @param {Moves} saved */
  constructor(puzzle, saved) {
    this.puzzle = puzzle;
    this.finds = [...(saved.finds ?? puzzle.starters)];
    this.total = puzzle.words.filter((word) => word.isPlaced).length;
  }

  /** @param {number} word */
  isFound(word) {
    return this.finds.some((find) => find.word === word);
  }

  isSolved() {
    return this.finds.length === this.total;
  }

  tally() {
    return say("foundTally", this.finds.length, this.total);
  }

  moves() {
    return { finds: this.finds };
  }

  /**
   * The cells from one to another; none unless they are in a straight line.
   * @param {number} from @param {number} to
   */
  line(from, to) {
    const rays = DIRECTIONS.map((step) => ray(this.puzzle, from, step));
    const cells = rays.find((cells) => cells.includes(to)) ?? [];
    return cells.slice(0, cells.indexOf(to) + 1);
  }

  /**
   * Where a wobbly drag ends: on the nearest of eight directions, and inside the shape.
   * @param {number} anchor @param {number} down In cells from the anchor's centre. @param {number} right
   */
  snap(anchor, down, right) {
    if (Math.max(Math.abs(down), Math.abs(right)) <= 0.5) return anchor;
    /** @param {number[]} step */
    const along = ([rows, cols]) => (down * rows + right * cols) / Math.hypot(rows, cols);
    const step = DIRECTIONS.reduce((best, other) => (along(other) >= along(best) ? other : best));
    const cells = ray(this.puzzle, anchor, step).slice(0, Math.round(along(step) / Math.hypot(...step)) + 1);
    const outside = cells.findIndex((cell) => !this.puzzle.letters[cell]);
    return cells[(outside < 0 ? cells.length : outside) - 1];
  }

  /**
   * Circles the letters between two cells, in either order, and says what came of it.
   * @param {number} from @param {number} to
   */
  select(from, to) {
    const { words } = this.puzzle;
    const letters = this.line(from, to).map((cell) => this.puzzle.letters[cell]);
    if (!letters.length) return say("notStraight");
    if (letters.includes("")) return say("offGrid");
    const readings = [letters, [...letters].reverse()].map((way) => way.join(" "));
    const listed = readings.map((way) => words.findIndex((word) => word.letters === way)).filter((word) => word >= 0);
    const word = listed.find((word) => !this.isFound(word));
    if (word !== undefined) {
      this.finds.push({ word, from, to });
      return say("foundWord", words[word].text);
    }
    return listed.length ? say("foundBefore", words[listed[0]].text) : say("notListed", letters.join(""));
  }
}
