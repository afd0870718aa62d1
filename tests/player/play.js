import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, test } from "node:test";
import { pathToFileURL } from "node:url";

import { chromium } from "playwright-core";

const SEARCH = "puzzles/eight-directions.txt";
const MINI = "puzzles/crossword-mini.ipuz";
const PHONE = { viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true };

const folder = mkdtempSync(join(tmpdir(), "player-"));
const browser = await chromium.launch({ executablePath: process.env.CHROMIUM ?? "/usr/bin/chromium" });
const problems = [];
after(async () => {
  await browser.close();
  rmSync(folder, { recursive: true });
  assert.deepEqual(problems, []);
});

const wordloom = (...words) => execFileSync(process.env.WORDLOOM, words, { encoding: "utf8", stdio: "pipe" });
const solution = (puzzle) => wordloom("solve", puzzle).trim().split("\n").map((line) => line.split(/\s+/));
const spans = (puzzle) => solution(puzzle).map((line) => line.slice(-2)).filter((ends) => ends.every((end) => /^[A-Z]\d+$/.test(end)));
const answers = (puzzle) => solution(puzzle).filter(([name]) => /^\d+a$/.test(name)).map(([, answer]) => answer.toLowerCase());

let exported = 0;
async function open(words, device = {}, prepare = () => {}) {
  const file = join(folder, `${exported++}.html`);
  wordloom("export", ...words, "-o", file);
  const page = await (await browser.newContext(device)).newPage();
  page.setDefaultTimeout(10_000);
  page.on("pageerror", (error) => problems.push(error.message));
  page.on("request", (request) => /^(file|data):/.test(request.url()) || problems.push(request.url()));
  await page.addInitScript(prepare);
  await page.goto(pathToFileURL(file).href);
  return page;
}

const place = (name) => [Number(name.slice(1)) - 1, name.charCodeAt(0) - 65];
const cell = (page, name) => page.getByRole("row").nth(place(name)[0]).getByRole("gridcell").nth(place(name)[1]);
const shows = async (page, text) => (await page.locator("body").innerText()).includes(text);

async function centre(page, name) {
  const { x, y, width, height } = await cell(page, name).boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

async function drag(page, from, to) {
  const [start, end] = [await centre(page, from), await centre(page, to)];
  await page.mouse.move(start.x, start.y);
  await page.mouse.down();
  await page.mouse.move(end.x + 7, end.y - 6, { steps: 3 });
  await page.mouse.up();
}

async function swipe(page, from, to) {
  const screen = await page.context().newCDPSession(page);
  await screen.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: [await centre(page, from)] });
  await screen.send("Input.dispatchTouchEvent", { type: "touchMove", touchPoints: [await centre(page, to)] });
  await screen.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
}

/** As `seen` in src/game/move_lists.rs has it. */
function seen() {
  const text = (selector) => document.querySelector(selector)?.textContent ?? "";
  if (document.querySelector(".finish")) return "solved";
  if (!document.querySelector(".clue-bar")) return `${text(".tools span")}; ${text("[role=status]")}`;
  const [cursor, cols] = [Number(document.querySelector(".cursor").id.slice(5)), document.querySelector("[role=row]").children.length];
  const letters = [...document.querySelectorAll(".open")].map((own) => (own.textContent || ".") + (own.matches(".wrong") ? "!" : ""));
  return `${String.fromCharCode(65 + (cursor % cols))}${Math.floor(cursor / cols) + 1} ${text(".clue-bar b")}; ${letters.join("")}`;
}

for (const name of readdirSync("tests/player/moves")) {
  test(`the moves in ${name} play as they do in the program`, async () => {
    const [puzzle, ...lines] = readFileSync(join("tests/player/moves", name), "utf8").trimEnd().split("\n");
    const page = await open([puzzle]);
    const moves = {
      type: (text) => page.keyboard.type(text),
      key: (key) => page.keyboard.press(key),
      click: (name) => cell(page, name).click(),
      circle: (from, to) => drag(page, from, to),
      check: () => page.getByRole("button", { name: "Check" }).click(),
    };
    for (const line of lines) {
      const [move, expected] = line.split(" => ");
      const [verb, ...objects] = move.split(" ");
      await moves[verb](...objects);
      assert.equal(await page.evaluate(seen), expected, move);
    }
  });
}

test("a finger solves a word search on a phone, by swipes and by taps", async () => {
  const page = await open([SEARCH], PHONE);
  assert.ok(await page.evaluate(() => document.documentElement.scrollWidth <= innerWidth));
  for (const [nth, [from, to]] of spans(SEARCH).entries()) {
    assert.ok(!(await shows(page, "Solved")));
    if (nth % 2) await swipe(page, from, to);
    else for (const end of [to, from]) await cell(page, end).tap();
  }
  assert.ok(await shows(page, "Solved"));
});

test("the keyboard alone solves a word search", async () => {
  const page = await open([SEARCH]);
  let [row, col] = [0, 0];
  for (const [toRow, toCol] of spans(SEARCH).flat().map(place)) {
    for (; row !== toRow; row += Math.sign(toRow - row)) await page.keyboard.press(row < toRow ? "ArrowDown" : "ArrowUp");
    for (; col !== toCol; col += Math.sign(toCol - col)) await page.keyboard.press(col < toCol ? "ArrowRight" : "ArrowLeft");
    await page.keyboard.press("Space");
  }
  assert.ok(await shows(page, "Solved"));
});

test("a tap brings up a phone's keyboard, whose text solves a crossword", async () => {
  const page = await open([MINI, "--no-checking"], PHONE);
  await page.locator(".clues li").first().tap();
  assert.equal(await page.evaluate(() => document.activeElement.tagName), "INPUT");
  assert.equal(await page.getByRole("button", { name: "Check" }).count(), 0);
  for (const letter of answers(MINI).join("")) await page.keyboard.insertText(letter);
  assert.ok(await shows(page, "Solved"));
});

test("progress survives a reload, and the finish has the hidden answer, the name and the time", async () => {
  const puzzle = "puzzles/by-the-sea.ipuz";
  const [page, [first, ...rest]] = [await open([puzzle]), spans(puzzle)];
  await drag(page, ...first);
  await page.reload();
  assert.ok(await shows(page, `1 of ${rest.length + 1} found`));
  for (const ends of rest) await drag(page, ...ends);
  await page.getByLabel("Your name").fill("Zoë");
  assert.match(await page.locator(".result").innerText(), /^Zoë · By the Sea · \d\d:\d\d$/);
  assert.equal(await page.locator(".closing").innerText(), "WISH YOU WERE HERE");
});

test("several puzzles have a menu, and play where storage is blocked", async () => {
  const page = await open([SEARCH, MINI], {}, () => {
    Object.defineProperty(window, "localStorage", { get: () => { throw new DOMException("blocked", "SecurityError"); } });
  });
  await page.getByRole("link").nth(1).click();
  await page.getByRole("grid").waitFor();
  await page.keyboard.type(answers(MINI).join(""));
  await page.getByRole("link", { name: "All puzzles" }).click();
  assert.match(await page.locator(".menu a").nth(1).innerText(), /✓ 00:/);
});

test("users' text stays text", async () => {
  const title = "</script><img src=x onerror=document.body.remove()> & <!--";
  const page = await open([SEARCH, "--title", title, "--instructions", title]);
  assert.deepEqual([await page.title(), await page.locator("h1").innerText(), await page.locator("img").count()], [title, title, 0]);
});

test("a French puzzle's page speaks French", async () => {
  const [list, puzzle] = [join(folder, "mots.txt"), join(folder, "mots.ipuz")];
  writeFileSync(list, "gare\nplage\nmusee\n");
  wordloom("new", "search", "--words", list, "--language", "fr", "--seed", "1", "-o", puzzle);
  const page = await open([puzzle]);
  assert.equal(await page.locator("html").getAttribute("lang"), "fr");
  assert.ok(await shows(page, "0 sur 3"));
  for (const ends of spans(puzzle)) await drag(page, ...ends);
  assert.equal(await page.getByRole("button", { name: "Rejouer" }).count(), 1);
  assert.ok(await shows(page, "Solved"));
});

test("the page follows light and dark", async () => {
  const page = await open([SEARCH], { colorScheme: "dark" });
  const brightness = () => page.evaluate(() => Number(getComputedStyle(document.body).backgroundColor.match(/\d+/)[0]));
  assert.ok((await brightness()) < 50);
  await page.emulateMedia({ colorScheme: "light" });
  assert.ok((await brightness()) > 200);
});
