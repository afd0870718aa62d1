/* exported button, gridOf, cased, cellName */

/** A phrase in the page's language, with each {} filled. @param {Phrase} name @param {(string | number)[]} parts */
function say(name, ...parts) {
  return page.phrases[name].replaceAll("{}", () => String(parts.shift()));
}

/**
 * Strings among the children become text, never markup.
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag @param {Record<string, string>} attributes @param {(Node | string)[]} children
 */
function element(tag, attributes = {}, ...children) {
  const made = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, value);
  made.append(...children);
  return made;
}

/** @param {string} text @param {() => void} onClick @param {Record<string, string>} attributes */
function button(text, onClick, attributes = {}) {
  const made = element("button", { type: "button", ...attributes }, text);
  made.addEventListener("click", onClick);
  return made;
}

/** @param {Common} puzzle @param {string} text */
function cased(puzzle, text) {
  return puzzle.lowerCase ? text.toLocaleLowerCase(puzzle.language) : text;
}

/** @param {Common} puzzle @param {number} cell */
function cellName(puzzle, cell) {
  return say("cell", Math.floor(cell / puzzle.cols) + 1, (cell % puzzle.cols) + 1);
}

/** An empty grid, with its cells in the document in reading order. @param {Puzzle} puzzle */
function gridOf(puzzle) {
  const { rows, cols } = puzzle;
  const cells = Array.from({ length: rows * cols }, (_, cell) => element("div", { role: "gridcell", id: `cell-${cell}` }));
  const grid = element("div", { role: "grid", "aria-label": say("grid"), lang: puzzle.language });
  grid.dir = puzzle.rightToLeft ? "rtl" : "ltr";
  for (let row = 0; row < rows; row++) {
    const own = cells.slice(row * cols, (row + 1) * cols);
    grid.append(element("div", { role: "row" }, ...(puzzle.rightToLeft ? own.reverse() : own)));
  }
  const frame = element("div", { class: `frame ${puzzle.kind}` }, grid);
  return { frame, grid, cells };
}
