import { expect, test } from "vitest";
import { expectNote } from "../support/jungle.ts";
import { catalog, makeMove, newGame } from "../support/lab.ts";
import { expectText, expectViewDrawn, phones } from "../support/phone-test.ts";

const start = phones();
const cellsOf = (move) => ({ from: move.slice(0, 2), to: move.slice(2) });
const at = (place, more) => async (lab) => {
  await more?.(lab);
  await lab.ask({ type: "visit", place });
};

/** Plays a move, and waits until it has been answered. */
async function answer(phone, move) {
  const plies = phone.view.history.length;
  await phone.swipe(cellsOf(move));
  await expect
    .poll(() => phone.view.history.length > plies && !phone.view.awaitsComputer)
    .toBe(true);
  await expectViewDrawn(phone);
}

const LESSONS = {
  "Reach the den": "d6d7 d7d8 d8d9",
  "Big takes small": "d3c3 a6a7",
  "Rat and elephant": "a5a6 g4g3",
  "The river": "a4b4 b4b5",
  Jumping: "a5d5 d5g5",
  "Block a jump": "b4b5 b5b6",
  Traps: "b1c1 e2d2",
  "Guard your den": "b2c2 c2d2",
  "Find the gap": "e8e9 e9d9",
  "The race": "d6d7 d7d8 d8d9",
};

test("ten lessons lead a newcomer from an empty profile to a game with the Rat", async () => {
  const phone = await start({ lessons: true });
  await phone.open("jungle");
  await phone.open("jungleLessons");
  await phone.open("den");
  for (const [title, moves] of Object.entries(LESSONS)) {
    await expectText(phone.page.locator("h1"), title);
    await expectViewDrawn(phone);
    for (const move of moves.split(" ")) await answer(phone, move);
    await expectText(phone.dialog, title === "The race" ? "You are ready!" : "Well done!");
    await phone.press(title === "The race" ? "Play the Rat" : "Next lesson");
  }
  await expect.poll(() => phone.view).toMatchObject({ slot: "computer", crown: "atStake" });
  await expectViewDrawn(phone);
  await phone.press("Back");
  await expectText(phone.page.locator(".doors"), "10 of 10");
});

test("a wrong move in a lesson is punished, taken back and asked for again", async () => {
  const phone = await start({ prepare: at("jungle/lessons") });
  await phone.open("guarding");
  await expectViewDrawn(phone);
  await expectNote(phone, () => phone.swipe(cellsOf("b2b3")), "Not that one");
  expect(phone.script.map(({ ply }) => ply.to)).toContain("d1");
  await expectViewDrawn(phone);
  await answer(phone, "b2c2");
  await expectText(phone.page.locator(".bubble"), "It came anyway");
});

test("a theme narrows the list, and saving the den solves a puzzle", async () => {
  const phone = await start({ prepare: at("jungle/puzzles") });
  await phone.page.getByRole("combobox").selectOption("saveTheDen");
  await phone.press("Puzzle 344");
  await expectText(phone.page.locator(".bubble"), "Only one move stops it");
  await expectViewDrawn(phone);
  await phone.press("Hint");
  await phone.press("Hint");
  await expect.poll(() => phone.drawnMoves("best")).toHaveLength(1);
  await phone.swipe(phone.view.advice.move);
  await expectText(phone.dialog, "You have stopped the attack.");
  await phone.press("Next puzzle");
  await expect.poll(() => phone.view.puzzle.number).not.toBe(344);
  expect(phone.view.puzzle.aim).toBe("saveDen");
});

test("another puzzle replaces a half-solved one only when asked", async () => {
  async function halfSolve(lab) {
    const view = await newGame(lab, { kind: "puzzle", number: 1 });
    await makeMove(lab, view, view.moves[0]);
  }
  const phone = await start({ prepare: at("jungle/puzzles", halfSolve) });
  const halfSolved = async () =>
    (await catalog(phone.lab, "puzzles", { today: { date: "2026-03-09" } })).list.halfSolved;
  await phone.press("Puzzle 2");
  await expectText(phone.dialog, "Leave puzzle 1?");
  await phone.page.keyboard.press("Escape");
  await phone.page.getByRole("button", { name: "Puzzle 1, half solved" }).waitFor();
  expect(await halfSolved()).toBe(1);

  await phone.press("Puzzle 2");
  await expectText(phone.dialog, "Leave puzzle 1?");
  await phone.press("Open 2");
  await expect.poll(() => phone.view?.puzzle.number).toBe(2);
});

test("house rules lie behind the named sets, and the game says which it is played by", async () => {
  const phone = await start({ prepare: at("jungle/jungleGame:friend") });
  await phone.page.getByRole("radio", { name: "Rule book" }).tap();
  expect(await phone.page.getByRole("switch", { name: "Dog beats wolf" }).count()).toBe(0);
  await phone.page.getByRole("radio", { name: "Our own" }).tap();
  await phone.page.getByRole("switch", { name: "Dog beats wolf" }).tap();
  await phone.press("Start");
  await expectText(phone.page.locator(".rules-plaque"), "both lengthwise · Dog beats wolf");
  expect(phone.view.pieces.f2).toMatchObject({ animal: "dog", rank: 4 });
});

test("a pasted game with a bad move names it and keeps the text, and a good one plays on", async () => {
  const phone = await start({ prepare: at("jungle") });
  await phone.openPasteSheet();
  const box = phone.page.getByRole("textbox");
  await box.fill("1. A3-A4 a7a6\n2. c3c4");
  await phone.press("Play on");
  await expectText(phone.dialog, "Move 2, c3c4, can't be played. The wolf can't swim.");
  expect(await box.inputValue()).toContain("A3-A4");

  await box.fill("1. A3-A4 a7a6\n2. a4a5");
  await phone.press("Play on");
  await expectViewDrawn(phone);
  expect(phone.view).toMatchObject({ slot: "practice", turn: "blue", opponent: { side: "red" } });
});

test("a chat's message from another program opens in analysis, mirrored and with its variation", async () => {
  const phone = await start({ prepare: at("jungle") });
  await phone.openPasteSheet();
  await phone.page
    .getByRole("textbox")
    .fill("小明 10:15\n看 １.ａ３ａ４ (g3g4) ａ７ａ６ a4b4 如何?");
  await phone.press("Analysis");
  await expect.poll(() => phone.screen()).toBe("analysis");
  expect(phone.view.pieces.b4).toMatchObject({ animal: "rat", side: "red" });
  await phone.page.getByText("This game has the mirrored start").first().waitFor();
  await phone.press("Moves");
  await phone.dialog.getByRole("button", { name: "Red elephant g3 to g4" }).waitFor();
});

test("a pasted game is played on from its review, and Back finds the review whole", async () => {
  const phone = await start({ prepare: at("jungle") });
  const slider = phone.page.getByRole("slider");
  await phone.openPasteSheet();
  await phone.page.getByRole("textbox").fill("red cat d6 blue cat d4 d6d7 d4d3 d7c7");
  await phone.press("Review");
  await slider.press("Home");
  await phone.press("Play on");
  await expect.poll(() => phone.screen()).toBe("jungleGame");
  await expectViewDrawn(phone);
  expect(phone.view).toMatchObject({ history: [], opponent: { level: "rat", side: "blue" } });

  await phone.press("Back");
  await slider.press("End");
  expect(await slider.inputValue()).toBe("3");
  await phone.press("Play on");
  await expect.poll(() => phone.view).toMatchObject({ slot: "practice", turn: "blue" });
});

test("the rules chosen for a friend stay out of the ladder", async () => {
  const phone = await start({ prepare: (lab) => lab.playJungle({ dogBeatsWolf: true }) });
  await phone.open("computer");
  expect(phone.view).toMatchObject({ slot: "computer", options: { dogBeatsWolf: false } });
});

test("face to face, a hint is turned toward the player who asked", async () => {
  const prepare = (lab) => lab.playJungle({ faceToFace: true, moves: "a3a4" });
  const phone = await start({ prepare });
  const hint = phone.page.locator(".adviser");
  const turnOfHint = () => hint.evaluate((box) => new DOMMatrix(getComputedStyle(box).transform).a);
  await phone.open("friend");
  await phone.press("Hint");
  expect(await turnOfHint()).toBe(-1);
  await phone.play({ from: "a7", to: "a6" });
  await phone.press("Hint");
  expect(await turnOfHint()).toBe(1);
});
