/** As in src/export/html/mod.rs. */
const VEIL_STEP = 167;
const TICK_MILLIS = 1000;
/** A longer gap between ticks means that the page was hidden, or the computer slept. */
const LONGEST_GAP_MILLIS = 5000;
/** No solved puzzle shows a time of 00:00. */
const SHORTEST_SOLVE_MILLIS = 1000;

/** Undoes `veiled` in src/export/html/mod.rs. @param {string} text @returns {Page} */
function unveiled(text) {
  const bytes = Uint8Array.from(atob(text), (byte, nth) => byte.charCodeAt(0) ^ ((nth * VEIL_STEP) % 256));
  return JSON.parse(new TextDecoder().decode(bytes));
}

/** Where the browser blocks its storage, this keeps things for as long as the page is open. @type {Map<string, string>} */
const memory = new Map();

/** @param {string} key @param {unknown} value */
function keep(key, value) {
  memory.set(key, JSON.stringify(value));
  try {
    localStorage.setItem(`wordloom:${key}`, JSON.stringify(value));
  } catch {
    // It is in memory.
  }
}

/** @template T @param {string} key @param {T} otherwise @returns {T} */
function kept(key, otherwise) {
  try {
    return JSON.parse(memory.get(key) ?? localStorage.getItem(`wordloom:${key}`) ?? "null") ?? otherwise;
  } catch {
    return otherwise;
  }
}

/** "04:12", or "1:04:12" from an hour on. @param {number} millis */
function clock(millis) {
  const seconds = Math.floor(millis / 1000);
  const rest = [Math.floor(seconds / 60) % 60, seconds % 60].map((part) => String(part).padStart(2, "0")).join(":");
  return seconds < 3600 ? rest : `${Math.floor(seconds / 3600)}:${rest}`;
}

/** @param {HTMLElement} source */
async function copyTextOf(source) {
  try {
    await navigator.clipboard.writeText(source.textContent ?? "");
    return true;
  } catch {
    // A page that is not served securely has only the older way.
    getSelection()?.selectAllChildren(source);
    return document.execCommand("copy");
  }
}

/** @param {Puzzle} puzzle @param {number} millis @param {string} closing @param {() => void} restart */
function finishCard(puzzle, millis, closing, restart) {
  const name = element("input", { type: "text", autocomplete: "name", maxlength: "60" });
  const result = element("p", { class: "result" });
  const copy = button(say("copy"), async () => {
    copy.textContent = say((await copyTextOf(result)) ? "copied" : "copyByHand");
  }, { class: "main" });
  const describe = () => {
    result.textContent = [name.value.trim(), `${puzzle.title} ${puzzle.mark}`.trim(), clock(millis)].filter(Boolean).join(" · ");
  };
  name.value = kept("name", "");
  name.addEventListener("input", () => {
    keep("name", name.value);
    describe();
  });
  describe();
  // Scripts that check a page look for this word, whatever its language.
  const inEnglish = document.documentElement.lang === "en" ? [] : [element("small", { lang: "en" }, "Solved")];
  return element(
    "section",
    { class: "finish", tabindex: "-1" },
    element("h2", {}, say("solved"), ...inEnglish),
    ...(closing ? [element("p", { class: "closing", lang: puzzle.language, dir: "auto" }, closing)] : []),
    element("label", {}, say("yourName"), name),
    result,
    element("div", { class: "buttons" }, copy, button(say("playAgain"), restart)),
  );
}

/** Stops the clock of the puzzle that is open. */
let leave = () => {};

/** @param {Puzzle} puzzle @param {boolean} hasMenu */
function showPuzzle(puzzle, hasMenu) {
  leave();
  const saved = kept(puzzle.id, /** @type {Saved} */ ({}));
  const view = puzzle.kind === "search" ? searchView(puzzle, saved, report) : crosswordView(puzzle, saved, report);
  const [time, tally, end] = [element("b", { role: "timer" }), element("span"), element("div", { class: "end" })];
  const status = element("p", { role: "status", dir: "auto" });
  let millis = saved.millis ?? 0;
  /** The clock waits for the first move. @type {number | undefined} */
  let lastTick;

  function tick() {
    const passed = lastTick === undefined ? 0 : Date.now() - lastTick;
    if (passed < LONGEST_GAP_MILLIS && !document.hidden) millis += passed;
    if (lastTick !== undefined) {
      lastTick = view.game.isSolved() ? undefined : Date.now();
      keep(puzzle.id, { ...view.game.moves(), millis, isSolved: view.game.isSolved() });
    }
    time.textContent = clock(millis);
    tally.textContent = view.game.tally();
  }

  /** @type {Reporter} */
  function report(message = "") {
    if (end.firstChild) return;
    lastTick ??= Date.now();
    tick();
    status.textContent = view.game.isSolved() ? "" : message;
    if (view.game.isSolved()) finish().focus();
  }

  function finish() {
    return end.appendChild(finishCard(puzzle, Math.max(millis, SHORTEST_SOLVE_MILLIS), view.closing(), restart));
  }

  function restart() {
    leave();
    keep(puzzle.id, {});
    showPuzzle(puzzle, hasMenu);
  }

  const timer = setInterval(tick, TICK_MILLIS);
  leave = () => {
    tick();
    clearInterval(timer);
    leave = () => {};
  };
  const preamble = puzzle.preamble.map((line) => element("p", { dir: "auto" }, line));
  const buttons = [...view.buttons, button(say("restart"), () => confirm(say("confirmRestart")) && restart())];
  const direction = { dir: puzzle.rightToLeft ? "rtl" : "ltr" };
  const main = element(
    "main",
    { class: `play ${puzzle.kind}`, style: `--rows: ${puzzle.rows}; --cols: ${puzzle.cols}` },
    element("header", { lang: puzzle.language, ...direction },
      ...(hasMenu ? [element("a", { href: "#", lang: document.documentElement.lang }, `‹ ${say("allPuzzles")}`)] : []),
      element("h1", {}, puzzle.title, element("small", { "aria-hidden": "true" }, puzzle.mark)),
      ...preamble),
    end,
    element("div", { class: "table" }, element("div", { class: "tools" }, time, tally, ...buttons), ...view.board, status),
    element("div", { class: "lists", ...direction }, ...view.lists),
  );
  document.body.replaceChildren(main);
  tick();
  if (view.game.isSolved()) finish();
  // On a touch screen that would bring up the keyboard unasked.
  else if (matchMedia("(pointer: fine)").matches) view.focus();
}

/** @param {string} title @param {Puzzle[]} puzzles */
function showMenu(title, puzzles) {
  leave();
  const items = puzzles.map((puzzle, nth) => {
    const { isSolved, millis } = kept(puzzle.id, /** @type {Saved} */ ({}));
    const state = isSolved ? `✓ ${clock(Math.max(millis ?? 0, SHORTEST_SOLVE_MILLIS))}` : millis === undefined ? "" : say("started");
    const about = `${say(puzzle.kind)} · ${puzzle.rows} × ${puzzle.cols}`;
    const name = element("b", { dir: "auto" }, puzzle.title, element("small", {}, puzzle.mark));
    return element("li", {}, element("a", { href: `#${nth + 1}` }, name, element("span", {}, about), element("em", {}, state)));
  });
  document.body.replaceChildren(element("main", { class: "menu" }, element("h1", { dir: "auto" }, title), element("ul", {}, ...items)));
}

const page = unveiled(document.body.dataset.puzzles ?? "");

function route() {
  const hasMenu = page.puzzles.length > 1;
  const puzzle = page.puzzles[hasMenu ? Number(location.hash.slice(1)) - 1 : 0];
  return puzzle ? showPuzzle(puzzle, hasMenu) : showMenu(page.title, page.puzzles);
}

addEventListener("hashchange", route);
route();
