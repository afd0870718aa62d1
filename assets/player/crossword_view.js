/* exported crosswordView */

/** The hidden field always holds this, so that a phone's Backspace has something to erase. */
const PLACEHOLDER = " ";

/** @param {Entry} entry */
function clueParts(entry) {
  return entry.clue.map(([text, isItalic]) => (isItalic ? element("i", {}, text) : text));
}

/** An unseen field that brings up a touch screen's keyboard. @param {(text: string) => void} onText @param {() => void} onErase */
function letterField(onText, onErase) {
  const plain = { autocomplete: "off", autocorrect: "off", autocapitalize: "none", spellcheck: "false" };
  const field = element("input", { type: "text", class: "typing", ...plain });
  field.value = PLACEHOLDER;
  function take() {
    const text = field.value;
    field.value = PLACEHOLDER;
    return text === "" ? onErase() : onText(text.replace(PLACEHOLDER, ""));
  }
  field.addEventListener("input", (event) => {
    // Phones compose whole words, which must not wait. Dead keys and East Asian input have not finished.
    const isUnfinished = /[\p{Sk}\p{Lm}\p{sc=Han}\p{sc=Hira}\p{sc=Kana}\p{sc=Hang}'"~]/u.test(field.value);
    const needsComposing = ["ja", "ko", "zh"].includes(field.closest("[lang]")?.getAttribute("lang")?.slice(0, 2) ?? "");
    if (!(event instanceof InputEvent && event.isComposing && (isUnfinished || needsComposing))) take();
  });
  field.addEventListener("compositionend", () => field.value === PLACEHOLDER || take());
  return field;
}

/** @param {Crossword} puzzle @param {Moves} saved @param {Reporter} report @returns {View} */
function crosswordView(puzzle, saved, report) {
  const game = new CrosswordGame(puzzle, saved);
  const { frame, grid, cells } = gridOf(puzzle);
  /** @param {string} letter */
  const type = (letter) => (letter.trim() ? game.type(letter) : game.turn());
  const field = letterField(
    (text) => act(() => text.normalize().match(/.\p{M}*/gu)?.forEach(type)),
    () => act(() => game.erase(true)),
  );
  const current = element("p", { lang: puzzle.language, dir: "auto" });
  const bar = element("div", { class: "clue-bar" }, arrow("‹", say("previousClue"), -1), current, arrow("›", say("nextClue"), 1));
  const clues = puzzle.entries.map((entry, index) => {
    const item = element("li", {}, element("b", {}, entry.number), element("span", {}, ...clueParts(entry)));
    item.addEventListener("click", () => act(() => game.goTo(game.inEntry(index))));
    return item;
  });

  /** @param {string} sign @param {string} name @param {number} way */
  function arrow(sign, name, way) {
    return button(sign, () => act(() => game.nextEntry(way)), { "aria-label": name });
  }

  /** Makes a move, which may have something to say. @param {() => string | void} move */
  function act(move) {
    const message = move();
    draw();
    field.focus({ preventScroll: true });
    cells[game.cursor.cell].scrollIntoView({ block: "nearest" });
    const whenFull = say(puzzle.isSolvable ? "fullButWrong" : "full");
    report(message || (game.isFull() ? whenFull : ""));
  }

  function draw() {
    const { cell: at, entry } = game.cursor;
    const lit = new Set(game.isSolved() ? [] : game.path().steps.map((step) => step.cell));
    cells.forEach((cell, index) => {
      const { look = "", number } = puzzle.squares[index];
      const [text, isWrong] = [cased(puzzle, game.textAt(index)), game.wrong.has(index)];
      const states = [lit.has(index) && "entry", lit.has(index) && index === at && "cursor", isWrong && "wrong"];
      cell.className = [game.isOpen(index) && "open", look, text.length > 1 && "long", ...states].filter(Boolean).join(" ");
      cell.textContent = text;
      const spoken = [number, text || say("empty"), isWrong && say("wrong")];
      cell.ariaLabel = game.isOpen(index) ? spoken.filter(Boolean).join(", ") : say("block");
    });
    const [crossing, own] = [game.crossing(), puzzle.entries[entry]];
    clues.forEach((item, index) => {
      item.className = index === entry ? "current" : index === crossing ? "crossing" : game.isFilled(index) ? "filled" : "";
    });
    const list = clues[entry]?.parentElement;
    list?.scrollTo({ top: clues[entry].offsetTop - list.clientHeight / 3 });
    current.replaceChildren(...(own ? [element("b", {}, `${own.number} ${puzzle.headings[own.axis]}`), " ", ...clueParts(own)] : []));
    const place = own ? say("letterOf", own.cells.indexOf(at) + 1, own.cells.length) : cellName(puzzle, at);
    field.ariaLabel = `${current.textContent}. ${place}: ${cells[at].ariaLabel}. ${say("escape")}`;
    field.style.top = `${(100 * Math.floor(at / puzzle.cols)) / puzzle.rows}%`;
    field.style.left = `${(100 * (at % puzzle.cols)) / puzzle.cols}%`;
  }

  /** @param {KeyboardEvent} event @returns {(() => void) | undefined} */
  function moveFor({ key, shiftKey }) {
    const step = ARROWS[key];
    if (step) return () => game.move(step);
    if (key === "Enter" || (key === "Tab" && !game.isSolved())) return () => game.nextEntry(shiftKey ? -1 : 1);
    if (key === "Backspace" || key === "Delete") return () => game.erase(key === "Backspace");
    if (key === "Home" || key === "End") return () => game.toEnd(key === "End");
    return undefined;
  }

  cells.forEach((cell, index) => {
    const { number, shade } = puzzle.squares[index];
    if (number) cell.dataset.number = number;
    if (shade) cell.dataset.shade = shade;
    cell.addEventListener("click", () => act(() => game.point(index)));
  });
  // Losing the focus for a moment would close a phone's keyboard.
  for (const part of [grid, bar]) part.addEventListener("mousedown", (event) => event.preventDefault());
  field.addEventListener("keydown", (event) => {
    if (event.key === "Escape") bar.querySelector("button")?.focus();
    const move = event.isComposing ? undefined : moveFor(event);
    if (!move) return;
    event.preventDefault();
    act(move);
  });
  frame.lang = puzzle.language;
  frame.prepend(field);

  /** @param {string} heading @param {HTMLElement} list */
  const section = (heading, list) => element("section", { lang: puzzle.language }, element("h2", {}, heading), list);
  const sections = puzzle.headings.map((heading, axis) =>
    section(heading, element("ul", { class: "clues" }, ...clues.filter((_, entry) => puzzle.entries[entry].axis === axis))),
  );
  const words = puzzle.bank?.words.map((word) => element("li", {}, word)) ?? [];
  const bank = puzzle.bank ? [section(puzzle.bank.heading, element("ul", { class: "words" }, ...words))] : [];
  draw();
  return {
    game,
    board: [bar, frame],
    lists: [element("div", { class: "axes" }, ...sections), ...bank],
    buttons: puzzle.allowsChecking ? [button(say("check"), () => act(() => game.check()))] : [],
    focus: () => field.focus({ preventScroll: true }),
    closing: () => "",
  };
}
