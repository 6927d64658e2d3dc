import { expect, test } from "vitest";
import { WEBKIT_GTK } from "../support/browser.ts";
import { against, expectNote } from "../support/jungle.ts";
import { makeMove, newGame, think } from "../support/lab.ts";
import { expectViewDrawn, phones } from "../support/phone-test.ts";
import { makeStudy } from "../support/study.ts";

const start = phones();
const DESKTOP = { width: 1280, height: 800, hasTouch: false, isMobile: false };

function expectMoves(phone, moves) {
  return expect.poll(() => phone.view.study?.text.split("\n").pop()).toBe(moves);
}

/** The moves to the current node, once the board and the list both show it. */
async function expectAt(phone, line) {
  await expect.poll(() => phone.view.history.map(({ from, to }) => from + to).join(" ")).toBe(line);
  await expectViewDrawn(phone);
  const current = await phone.page.locator(".study-move[aria-current]").last().textContent();
  expect(current.replace("–", "")).toContain(line.slice(-4) || "Start");
}

function openStudy(lines, device = {}) {
  async function prepare(lab) {
    const { id } = await makeStudy(lab, lines);
    await lab.ask({ type: "visit", place: `jungle/studies/analysis:${id}` });
  }
  return start({ prepare, ...device });
}

test("a whole study is made by touch, comes back after a restart, and is deleted", async () => {
  const phone = await start({ width: 320, height: 568 });
  await phone.open("studies");
  await phone.press("New study");
  await phone.settled();
  await phone.play({ from: "a3", to: "a4" });
  await phone.tap("a7");
  await phone.tap("a6");
  await expectAt(phone, "a3a4 a7a6");
  await expectNote(phone, () => phone.swipe({ from: "a4", to: "b4" }), "can't swim");
  await phone.press("Previous move");
  await expectAt(phone, "a3a4");
  await phone.play({ from: "g7", to: "g6" });
  await phone.play({ from: "g3", to: "g4" });
  await expectMoves(phone, "1. a3a4 a7a6 (1... g7g6 2. g3g4)");

  await phone.press("Move 1, Red elephant a3 to a4");
  await expectAt(phone, "a3a4");
  expect(await phone.page.locator(".move-fork button").count()).toBe(2);
  await phone.press("Move 1, Blue elephant g7 to g6, choice 2 of 2");
  await expectAt(phone, "a3a4 g7g6");

  await phone.press("Moves");
  await phone.press("Make main line");
  await expectMoves(phone, "1. a3a4 g7g6 (1... a7a6) 2. g3g4");
  await phone.press("Delete from here");
  await expectMoves(phone, "1. a3a4 a7a6");
  await phone.press("Undelete");
  await expectMoves(phone, "1. a3a4 g7g6 (1... a7a6) 2. g3g4");
  await phone.press("Name");
  await phone.page.getByRole("textbox").fill("x".repeat(31));
  await phone.press("Save");
  await phone.page.getByText("That name is too long.").waitFor();
  await phone.page.getByRole("textbox").fill("Elephants");
  await phone.press("Save");
  await phone.page.getByRole("heading", { name: "Elephants" }).waitFor();
  await phone.press("Close");

  await phone.relaunch(phone.fragment);
  await phone.settled();
  await expectAt(phone, "a3a4 g7g6");
  await phone.press("Back");
  await phone.page.getByText("2 moves, 1 branch").waitFor();
  await phone.press("Delete “Elephants”");
  await phone.press("Delete");
  await phone.page.locator(".study-list").waitFor({ state: "detached" });
});

test("a whole study is made by keyboard, and Orca is told each step", async () => {
  const phone = await start({ userAgent: WEBKIT_GTK, ...DESKTOP });
  const { keyboard } = phone.page;
  const focused = () =>
    phone.page.evaluate(() => {
      const element = document.querySelector("button:focus, .voice:focus");
      return element?.ariaLabel ?? element?.textContent ?? "";
    });
  const expectSaid = (words) => expect.poll(focused).toContain(words);
  async function tabTo(name, key = "Tab") {
    const button = phone.page.getByRole("button", { name }).and(phone.page.locator("button:focus"));
    for (let presses = 0; presses < 40 && (await button.count()) === 0; presses++)
      await keyboard.press(key);
    expect(await button.count(), name).toBe(1);
  }
  async function choose(name, key) {
    await tabTo(name, key);
    await keyboard.press("Enter");
  }

  await choose("Jungle");
  await expect.poll(() => phone.screen()).toBe("jungle");
  await phone.page.locator(".doors").waitFor();
  await choose("Analysis");
  await phone.page.locator(".study-welcome").waitFor();
  await choose("New study");
  await expectSaid("Analysis");
  await phone.settled();

  await keyboard.press("l");
  await choose("Red elephant a3 to a4");
  await expectSaid("Move 1, Red elephant a3 to a4, Blue to move");
  for (const key of ["ArrowUp", "ArrowUp", "ArrowUp", "Shift+ArrowDown"]) await keyboard.press(key);
  await expectSaid("Move 1, Blue rat a7 to a6, Red to move");
  await keyboard.press("PageUp");
  await expectSaid("Move 1, Red elephant a3 to a4, Blue to move");
  await keyboard.press("l");
  await choose("Blue elephant g7 to g6");
  await expectSaid("Blue elephant g7 to g6, choice 2 of 2");
  await keyboard.press("PageUp");
  await expectSaid("2 choices follow");

  await tabTo("Move 1, Red elephant a3 to a4", "Shift+Tab");
  await keyboard.press("ArrowRight");
  await expectSaid("Blue rat a7 to a6, choice 1 of 2");
  await keyboard.press("ArrowDown");
  await expectSaid("Blue elephant g7 to g6, choice 2 of 2");
  await choose("Make main line");
  await expectSaid("Blue elephant g7 to g6, choice 1 of 2");
  await keyboard.press("ArrowDown");
  await expectAt(phone, "a3a4 a7a6");
  await choose("Delete from here");
  await expectSaid("Move 1, Red elephant a3 to a4");
  await expectMoves(phone, "1. a3a4 g7g6");
  await keyboard.press("Home");
  await expectSaid("Start");

  await choose("Name", "Shift+Tab");
  await phone.dialog.waitFor();
  while (!(await phone.page.locator("input:focus").count())) await keyboard.press("Tab");
  await keyboard.type("Left flank");
  await keyboard.press("Enter");
  await phone.dialog.waitFor({ state: "detached" });
  await keyboard.press("Escape");
  await phone.page.locator(".study-list").waitFor();
  await tabTo("Left flank");
});

test("the arrows step after a move with the mouse, and every quick press counts", async () => {
  const phone = await openStudy(["a3a4 a7a6 g3g4"], DESKTOP);
  await phone.cell("g7").click();
  await phone.cell("g6").click();
  await expectAt(phone, "a3a4 a7a6 g3g4 g7g6");
  for (const _ of [1, 2, 3]) await phone.page.keyboard.press("ArrowLeft");
  await expectAt(phone, "a3a4");
});

test("a finished game and its review lead to one study, and Back finds each as it was", async () => {
  const phone = await start({
    async prepare(lab) {
      const { game, revision } = await lab.playJungle({ moves: "a3a4 a7a6" });
      await lab.ask({ type: "act", game, revision, action: { type: "resign", side: "red" } });
      await lab.ask({ type: "visit", place: "jungle/jungleGame:friend/jungleReview:friend:1" });
    },
  });
  await phone.press("Analysis");
  await phone.page.locator(".move-strip").waitFor();
  await expectAt(phone, "a3a4");
  await phone.play({ from: "g7", to: "g6" });
  await phone.press("Back");
  await expect.poll(() => phone.page.getByRole("slider").inputValue()).toBe("1");

  await phone.press("Back");
  await phone.press("See the board");
  await phone.press("Analysis");
  await expectMoves(phone, "1. a3a4 a7a6 (1... g7g6)");
  await expectAt(phone, "a3a4 g7g6");
});

test("each branch is listed after the move whose place it takes, and set in by its depth", async () => {
  const lines = ["a3a4 a7a6 a4a5", "a3a4 g7g6 g3g4 g6g5", "a3a4 g7g6 b2b3", "g3g4"];
  const phone = await openStudy(lines, DESKTOP);
  await phone.page.locator(".move-tree").waitFor();
  const runs = await phone.page.locator(".move-tree > div").evaluateAll((all) =>
    all.map((run) => {
      const moves = [...run.querySelectorAll(".study-move-text")].map((move) => move.textContent);
      return ">".repeat(Number(run.style.getPropertyValue("--depth"))) + moves.join(" ");
    }),
  );
  expect(runs.join(" | ")).toBe(
    "1.a3–a4 | >1.g3–g4 | 1…a7–a6 | >1…g7–g6 2.g3–g4 | >>2.b2–b3 | >2…g6–g5 | 2.a4–a5",
  );
});

test("a solved puzzle opens at its start, with its answer as the main line", async () => {
  const phone = await start({
    async prepare(lab) {
      let view = await newGame(lab, { kind: "puzzle", number: 1 });
      while (!view.isOver) {
        const { game, revision, awaitsComputer } = view;
        ({ view } = await think(lab, { type: awaitsComputer ? "reply" : "hint", game, revision }));
        if (view.advice) view = await makeMove(lab, view, view.advice.move);
      }
      await lab.ask({ type: "visit", place: "jungle/puzzle:1" });
      return view;
    },
  });
  await phone.dialog.waitFor();
  await phone.press("Analysis");
  await phone.page.locator(".move-strip").waitFor();
  await expectAt(phone, "");
  expect(phone.view.study.nodes.slice(1).map(({ ply }) => ply)).toEqual(phone.prepared.history);
});

test("a line that ends says how, and another can be tried", async () => {
  const phone = await openStudy([Array(2).fill("a3a4 a7a6 a4a3 a6a7").join(" ")]);
  await phone.press("Previous move");
  await phone.settled();
  await expectNote(phone, () => phone.press("Next move"), "came up three times");
  await phone.press("Previous move");
  await phone.settled();
  await phone.play({ from: "g7", to: "g6" });
  expect([phone.view.result, phone.view.history.length]).toEqual([null, 8]);
});

test("no analysis is offered in a live game, or to a little one", async () => {
  const phone = await against(start, "rat", { moves: "" });
  const door = phone.page.getByRole("button", { name: "Analysis" });
  expect(await door.count()).toBe(0);
  await phone.press("More");
  await phone.press("Resign");
  await phone.press("Resign");
  await phone.press("See the board");
  expect(await door.count()).toBe(1);

  await phone.lab.changeSettings({ littleOne: true });
  await phone.load("#jungle/jungleGame:computer");
  await phone.press("See the board");
  expect(await door.count()).toBe(0);
  await phone.press("Back");
  await phone.page.locator(".doors").waitFor();
  expect(await door.count()).toBe(0);
});

test("the list of moves opens on the current one, though it is in a late branch", async () => {
  const forward = "a3a4 g7g6 a4a5 g6g5 a1a2 g9g8 a2a3 g8g7 a3a4 g7g6 b2a2 f8g8 a2a3 g8g7 c3b3 e7f7";
  const line = `${forward} e3d3 c7d7 f2e2 b8c8 g1f1 a9b9`;
  const phone = await openStudy([`${line} f1f2`, `${line} f1g1`], { width: 320, height: 568 });
  await phone.press("Moves");
  const current = phone.dialog.locator(".side-run [aria-current]");
  const isInView = (move) => {
    const [{ top, bottom }, list] = [move, move.closest(".move-tree")].map((it) =>
      it.getBoundingClientRect(),
    );
    return top >= list.top && bottom <= list.bottom + 1;
  };
  await expect.poll(() => current.evaluate(isInView)).toBe(true);
});

test("the strip keeps the current move in view as the window narrows", async () => {
  const phone = await openStudy(["g3g4 a7a6 g4f4 a6b6 c3d3 e7d7 d3d4 d7d6"]);
  const isInView = () =>
    phone.page.locator(".move-strip").evaluate((strip) => {
      const { left, right } = strip.getBoundingClientRect();
      const move = strip.querySelector("[aria-current]").getBoundingClientRect();
      return move.left >= left && move.right <= right;
    });
  await expect.poll(isInView).toBe(true);
  await phone.resize(320, 568, 100);
  await expect.poll(isInView).toBe(true);
});
