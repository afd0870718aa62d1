/* exported CrosswordGame */

/** @typedef {{cell: number, entry: number}} Cursor The entry is -1 in a cell that has none. */

/** Latin and Greek letters, and Ё, as `Letter::bare` in src/model/letter.rs has them. */
const TAKES_ACCENTS = /^[ -\u03ff\u0401\u1e00-\u1ffc]/u;
/** Those of Hebrew and Arabic. */
const VOWEL_POINTS = /(?=\p{M})[\u0591-\u06ed]/gu;

/** The rules of a crossword, as src/game/writing.rs and cursor.rs have them under the window's usual settings. */
class CrosswordGame {
  /** @param {Crossword} puzzle @param {Moves} saved */
  constructor(puzzle, saved) {
    this.puzzle = puzzle;
    this.marks = saved.marks ?? puzzle.squares.map((square) => square.written ?? "");
    this.wrong = new Set(saved.wrong);
    /** The cell that was just typed in, which the next letter may join as a pair. */
    this.justTyped = -1;
    this.cursor = this.inEntry(Math.max(0, puzzle.entries.findIndex((_, entry) => !this.isFilled(entry))));
  }

  moves() {
    return { marks: this.marks, wrong: [...this.wrong] };
  }

  tally() {
    const { entries } = this.puzzle;
    return say("filledTally", entries.filter((_, entry) => this.isFilled(entry)).length, entries.length);
  }

  isFull() {
    return this.puzzle.entries.every((_, entry) => this.isFilled(entry));
  }

  isSolved() {
    /** @param {number} cell */
    const isDone = (cell) => !this.isWritable(cell) || this.isRight(cell);
    return this.puzzle.isSolvable && this.puzzle.entries.every((entry) => entry.cells.every(isDone));
  }

  /** @param {number} cell */
  textAt(cell) {
    return this.puzzle.squares[cell].given ?? this.marks[cell];
  }

  /** @param {number} cell */
  isOpen(cell) {
    return this.puzzle.squares[cell].solution !== undefined;
  }

  /** @param {number} cell */
  isWritable(cell) {
    return this.isOpen(cell) && !this.puzzle.squares[cell].given;
  }

  /** @param {number} entry */
  isFilled(entry) {
    return this.puzzle.entries[entry].cells.every((cell) => this.textAt(cell));
  }

  /** Accents need not be typed, and a rebus also takes its first letter alone. @param {number} cell */
  isRight(cell) {
    const solution = this.puzzle.squares[cell].solution ?? "";
    const [typed, wanted] = [this.bare(this.marks[cell]), this.bare(solution)];
    const first = wanted.match(/^.\p{M}*/u)?.[0];
    return typed !== "" && (typed === wanted || (typed === first && !this.puzzle.pairs.includes(solution)));
  }

  /** Without accents or vowel points, but for those of the language's own letters. @param {string} text */
  bare(text) {
    return text.replace(/.\p{M}*/gu, (letter) => {
      if (this.puzzle.ownLetters.includes(letter)) return letter;
      if (!TAKES_ACCENTS.test(letter)) return letter.replace(VOWEL_POINTS, "");
      return letter.normalize("NFD").replace(/\p{M}/gu, "").replace("Ø", "O").replace("Ł", "L").replace("Đ", "D");
    });
  }

  /** On the entry's first empty cell, or its first cell if it is full. @param {number} entry */
  inEntry(entry) {
    const { cells } = this.puzzle.entries[entry];
    return { cell: cells.find((cell) => !this.textAt(cell)) ?? cells[0], entry };
  }

  axis() {
    return this.puzzle.entries[this.cursor.entry]?.axis ?? 0;
  }

  /** @param {number} cell @param {number} axis */
  entryAt(cell, axis) {
    return this.puzzle.entries.findIndex((entry) => entry.axis === axis && entry.cells.includes(cell));
  }

  crossing() {
    return this.entryAt(this.cursor.cell, 1 - this.axis());
  }

  /** The cursor's entry with those linked to it, and the cursor's place in them. */
  path() {
    const { entries } = this.puzzle;
    const linked = entries[this.cursor.entry]?.linked ?? [];
    const steps = linked.flatMap((entry) => entries[entry].cells.map((cell) => ({ cell, entry })));
    const here = steps.findIndex(({ cell, entry }) => cell === this.cursor.cell && entry === this.cursor.entry);
    return { steps, before: steps.slice(0, Math.max(here, 0)), after: steps.slice(here + 1) };
  }

  /** @param {Cursor} cursor */
  goTo(cursor) {
    this.cursor = cursor;
    this.justTyped = -1;
  }

  turn() {
    this.goTo(this.crossing() < 0 ? this.cursor : { ...this.cursor, entry: this.crossing() });
  }

  /** Keeps to the same axis if an entry runs that way there. @param {number} cell */
  point(cell) {
    if (cell === this.cursor.cell) return this.turn();
    if (!this.isOpen(cell)) return this.goTo(this.cursor);
    const own = this.puzzle.entries[this.cursor.entry]?.cells.includes(cell) ? this.cursor.entry : -1;
    const choices = [own, this.entryAt(cell, this.axis()), this.entryAt(cell, 1 - this.axis())];
    this.goTo({ cell, entry: choices.find((entry) => entry >= 0) ?? -1 });
  }

  /** An arrow across the entry first turns. @param {number[]} step */
  move(step) {
    const axis = Math.abs(step[0]);
    if (axis !== this.axis() && this.crossing() >= 0) return this.turn();
    const cell = ray(this.puzzle, this.cursor.cell, step).slice(1).find((cell) => this.isOpen(cell));
    if (cell === undefined) return this.goTo(this.cursor);
    const entry = this.entryAt(cell, axis);
    return entry >= 0 && axis !== this.axis() ? this.goTo({ cell, entry }) : this.point(cell);
  }

  /** The other entries, going round forwards or back. @param {number} way 1 or -1. */
  others(way) {
    const count = this.puzzle.entries.length;
    return Array.from({ length: count - 1 }, (_, nth) => (this.cursor.entry + (nth + 1) * way + count) % count);
  }

  /** To the next entry that is not full, or else the very next. @param {number} way */
  nextEntry(way) {
    const others = this.cursor.entry < 0 ? [] : this.others(way);
    this.goTo(this.inEntry(others.find((entry) => !this.isFilled(entry)) ?? others[0] ?? 0));
  }

  /** @param {boolean} isLast */
  toEnd(isLast) {
    const cells = this.puzzle.entries[this.cursor.entry]?.cells ?? [this.cursor.cell];
    this.goTo({ ...this.cursor, cell: cells[isLast ? cells.length - 1 : 0] });
  }

  /** @param {number} cell @param {string} text */
  write(cell, text) {
    if (!this.isWritable(cell)) return;
    this.marks[cell] = text;
    this.wrong.delete(cell);
  }

  /** @param {string} letter */
  type(letter) {
    if (this.isSolved()) return;
    const { cell } = this.cursor;
    const text = this.puzzle.forms[letter] ?? letter.toLocaleUpperCase(this.puzzle.language).normalize();
    if (this.justTyped >= 0 && this.puzzle.pairs.includes(this.textAt(this.justTyped) + text)) {
      this.write(this.justTyped, this.textAt(this.justTyped) + text);
      return this.goTo(this.cursor);
    }
    const wasEmpty = !this.marks[cell];
    this.write(cell, text);
    const { steps, before, after } = this.path();
    // Typing over a full entry must not jump about.
    const gap = wasEmpty ? [...after, ...before].find((step) => !this.textAt(step.cell)) : undefined;
    const next = gap ?? after.find((step) => this.isWritable(step.cell));
    const isDone = (wasEmpty || !next) && steps.length > 0 && steps.every((step) => this.textAt(step.cell));
    const onward = isDone ? this.others(1).find((entry) => !this.isFilled(entry)) : undefined;
    this.cursor = onward === undefined ? (next ?? this.cursor) : this.inEntry(onward);
    const mayPair = onward === undefined || [...(this.puzzle.squares[cell].solution ?? "")].length !== 1;
    this.justTyped = mayPair ? cell : -1;
  }

  /** @param {boolean} stepsBack Whether to step back first, if the cell is empty. */
  erase(stepsBack) {
    if (this.isSolved()) return;
    let cursor = this.cursor;
    if (stepsBack && !this.marks[cursor.cell]) {
      const earlier = this.puzzle.entries[cursor.entry - 1]?.cells;
      const back = this.path().before.reverse().find((step) => this.isWritable(step.cell));
      cursor = back ?? (earlier ? { cell: earlier[earlier.length - 1], entry: cursor.entry - 1 } : cursor);
    }
    this.goTo(cursor);
    this.write(cursor.cell, "");
  }

  /** Marks the wrong letters, and says how many there are. */
  check() {
    this.goTo(this.cursor);
    this.wrong = new Set([...this.marks.keys()].filter((cell) => this.marks[cell] && !this.isRight(cell)));
    const count = this.wrong.size;
    if (count > 1) return say("manyWrong", count);
    return say(count ? "oneWrong" : "noneWrong");
  }
}
