/* exported searchView */

/** In cells. */
const CAPSULE_RADIUS = 0.36;
/** A list with a line of more characters than this gets wider columns. */
const LONGEST_NARROW_LINE = 16;

/** One shape, so that its tint is even. @param {Common} puzzle @param {number} from @param {number} to @param {string} colour */
function capsule({ cols }, from, to, colour) {
  const [x, y] = [(from % cols) + 0.5, Math.floor(from / cols) + 0.5];
  const [across, down] = [(to % cols) + 0.5 - x, Math.floor(to / cols) + 0.5 - y];
  const shape = document.createElementNS("http://www.w3.org/2000/svg", "rect");
  const attributes = {
    x: -CAPSULE_RADIUS,
    y: -CAPSULE_RADIUS,
    width: Math.hypot(across, down) + 2 * CAPSULE_RADIUS,
    height: 2 * CAPSULE_RADIUS,
    rx: CAPSULE_RADIUS,
    transform: `translate(${x} ${y}) rotate(${(Math.atan2(down, across) * 180) / Math.PI})`,
  };
  for (const [name, value] of Object.entries(attributes)) shape.setAttribute(name, String(value));
  shape.style.color = `var(--${colour})`;
  return shape;
}

/** @param {Search} puzzle @param {SearchGame} game */
function wordItems(puzzle, game) {
  return puzzle.order.flatMap((index) => {
    const [word, isFound] = [puzzle.words[index], game.isFound(index)];
    const text = isFound ? word.after : word.before;
    if (text === null) return [];
    const item = element("li", { class: isFound ? "found" : "" }, element("span", { dir: "auto" }, text));
    item.style.setProperty("--pen", `var(--pen-${word.pen})`);
    if (isFound) item.append(element("span", { class: "spoken", lang: document.documentElement.lang }, `, ${say("found")}`));
    return [item];
  });
}

/** The hidden answer's boxes, word by word. @param {Search} puzzle @param {boolean} isFilled */
function answerBoxes(puzzle, isFilled) {
  const letters = (puzzle.answer?.cells ?? []).map((cell) => (isFilled ? cased(puzzle, puzzle.letters[cell]) : ""));
  /** @param {string} letter */
  const box = (letter) => element("span", { class: isFilled ? "lit" : "" }, letter);
  return (puzzle.answer?.lengths ?? []).map((length) => element("span", {}, ...letters.splice(0, length).map(box)));
}

/** Circling by dragging, by two taps, or by keyboard. @param {Search} puzzle @param {Moves} saved @param {Reporter} report @returns {View} */
function searchView(puzzle, saved, report) {
  const game = new SearchGame(puzzle, saved);
  const { frame, grid, cells } = gridOf(puzzle);
  const strokes = document.createElementNS("http://www.w3.org/2000/svg", "svg");
  strokes.setAttribute("viewBox", `0 0 ${puzzle.cols} ${puzzle.rows}`);
  strokes.setAttribute("aria-hidden", "true");
  frame.prepend(strokes);
  grid.tabIndex = 0;
  grid.setAttribute("aria-label", `${say("grid")}. ${say("searchKeys")}`);
  cells.forEach((cell, index) => cell.append(cased(puzzle, puzzle.letters[index])));
  const isWordy = puzzle.words.some((word) => (word.before ?? "").length > LONGEST_NARROW_LINE);
  const list = element("ul", { class: isWordy ? "words wordy" : "words", "aria-label": say("words"), lang: puzzle.language });
  const boxes = element("div", { class: "boxes" });
  const answer = puzzle.answer && element("div", { class: "answer" }, element("p", {}, puzzle.answer.label), boxes);

  let cursor = puzzle.letters.findIndex((letter) => letter);
  /** Where the pointer went down, a first end that has been marked, and the end of the selection; or -1. */
  let [pressed, marked, reach] = [-1, -1, -1];

  function drawStrokes() {
    const found = game.finds.map(({ word, from, to }) => capsule(puzzle, from, to, `pen-${puzzle.words[word].pen}`));
    const anchor = pressed >= 0 ? pressed : marked;
    const end = anchor >= 0 && game.line(anchor, reach).length ? reach : anchor;
    strokes.replaceChildren(...found, ...(anchor >= 0 ? [capsule(puzzle, anchor, end, "accent")] : []));
    grid.querySelector(".cursor")?.classList.remove("cursor");
    cells[cursor].classList.add("cursor");
    grid.setAttribute("aria-activedescendant", cells[cursor].id);
  }

  function draw() {
    drawStrokes();
    list.replaceChildren(...wordItems(puzzle, game));
    boxes.replaceChildren(...answerBoxes(puzzle, game.isSolved()));
    for (const cell of puzzle.answer?.cells ?? []) cells[cell].classList.toggle("lit", game.isSolved());
    for (const cell of game.finds.flatMap(({ from, to }) => game.line(from, to))) cells[cell].ariaSelected = "true";
  }

  /** @param {number} from @param {number} to */
  function select(from, to) {
    pressed = marked = -1;
    const message = game.select(from, to);
    draw();
    report(message);
  }

  /** Marks the first end, or with the second makes the selection. The same cell twice cancels. @param {number} cell */
  function mark(cell) {
    const isWord = puzzle.words.some((word) => word.letters === puzzle.letters[cell]);
    if (marked >= 0 && (marked !== cell || isWord)) return select(marked, cell);
    [pressed, marked, reach] = [-1, marked < 0 ? cell : -1, cell];
    drawStrokes();
    report(marked < 0 ? "" : say("marked", cellName(puzzle, cell)));
  }

  /** In cells from the grid's top left. @param {PointerEvent} event */
  function place(event) {
    const { left, top, width, height } = grid.getBoundingClientRect();
    return [((event.clientY - top) * puzzle.rows) / height, ((event.clientX - left) * puzzle.cols) / width];
  }

  /** @param {number} anchor @param {PointerEvent} event */
  function towards(anchor, event) {
    const [row, col] = place(event);
    return game.snap(anchor, row - Math.floor(anchor / puzzle.cols) - 0.5, col - (anchor % puzzle.cols) - 0.5);
  }

  function cancel() {
    pressed = marked = -1;
    drawStrokes();
  }

  grid.addEventListener("pointerdown", (event) => {
    const [row, col] = place(event).map(Math.floor);
    const cell = row * puzzle.cols + col;
    if (!event.isPrimary || event.button !== 0 || !puzzle.letters[cell]) return cancel();
    pressed = reach = cursor = cell;
    grid.setPointerCapture(event.pointerId);
    drawStrokes();
  });
  grid.addEventListener("pointermove", (event) => {
    if (pressed < 0 && marked < 0) return;
    reach = towards(pressed >= 0 ? pressed : marked, event);
    drawStrokes();
  });
  grid.addEventListener("pointerup", (event) => {
    if (pressed < 0) return;
    const end = towards(pressed, event);
    return end === pressed ? mark(end) : select(pressed, end);
  });
  grid.addEventListener("pointercancel", cancel);
  grid.addEventListener("keydown", (event) => {
    const step = ARROWS[event.key];
    if (step) {
      reach = cursor = ray(puzzle, cursor, step).slice(1).find((cell) => puzzle.letters[cell]) ?? cursor;
      drawStrokes();
    } else if (event.key === " " || event.key === "Enter") {
      mark(cursor);
    } else if (event.key === "Escape") {
      cancel();
    } else {
      return;
    }
    frame.classList.add("keyed");
    event.preventDefault();
  });

  draw();
  return {
    game,
    board: [frame],
    lists: answer ? [list, answer] : [list],
    buttons: [],
    focus: () => grid.focus({ preventScroll: true }),
    closing: () => answerBoxes(puzzle, true).map((word) => word.textContent).join(" "),
  };
}
