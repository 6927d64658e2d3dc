import { expect, test } from "vitest";
import { expectNote } from "../support/jungle.ts";
import { viewIn } from "../support/lab.ts";
import { expectText, expectViewDrawn, phones, watchAnimations } from "../support/phone-test.ts";

const start = phones();
const movesOf = (text) =>
  text.split(" ").map((move) => ({ from: move.slice(0, 2), to: move.slice(2) }));
const bar = (phone, side) => phone.page.locator(`.player.${side}`);

async function atTable(game = {}) {
  const phone = await start({ prepare: (lab) => lab.playJungle(game) });
  await phone.open("friend");
  return phone;
}

test("a whole game is played by taps and drags, from the sheet to the result card", async () => {
  const phone = await start();
  await phone.open("friend");
  await phone.press("Start");
  await expectViewDrawn(phone);
  const game =
    "g3g4 a7a6 g4g5 a6a5 g5g6 a5a4 g6g7 a4a3 g7f7 a3b3 c3d3 b3c3 d3d4 c3d3 d4d5 d3d4 d5d6 d4d5 d6d7 d5d6 d7d8 d6d7 d8d9";
  for (const [index, move] of movesOf(game).entries()) {
    await expectText(bar(phone, index % 2 === 0 ? "red" : "blue"), "Your move");
    if (index % 3 === 0) await phone.swipe(move);
    else for (const cell of [move.from, move.to]) await phone.tap(cell);
    await expectViewDrawn(phone);
    expect([await phone.marked("last-from"), await phone.marked("last-to")]).toEqual([
      [move.from],
      [move.to],
    ]);
  }
  await expectText(phone.dialog, "Red wins!");
  await expectText(phone.dialog, "Red entered Blue's den.");
  await phone.press("See the board");
  expect(await bar(phone, "red").getByRole("img").first().getAttribute("aria-label")).toBe(
    "Has taken: elephant",
  );
  expect(new Set(phone.haptics)).toEqual(new Set(["select", "match", "capture", "win"]));
});

test("the chosen piece shows its legal squares, and leaps the river", async () => {
  const phone = await atTable({ position: "6r/7/7/7/L2w3/7/7/7/7 w" });
  const animations = await watchAnimations(phone);
  await phone.tap("a5");
  await expect.poll(() => phone.marked("reachable")).toEqual(["a4", "a6", "d5"]);
  expect(await phone.marked("prey")).toEqual(["d5"]);
  await phone.tap("d5");
  await expectViewDrawn(phone);
  expect((await animations()).map(({ name }) => name)).toEqual(
    expect.arrayContaining(["leap", "knocked-out"]),
  );
});

test.each([
  ["7/7/7/7/7/7/Er5/7/7 w", "a3b3", "The elephant can't take the rat"],
  ["7/7/7/7/Lr5/7/7/7/7 w", "a5d5", "A rat blocks the jump"],
  ["6r/7/7/7/7/7/7/7/2D4 w", "c1d1", "You can't enter your own den"],
])("in %s, %s is refused: %s", async (position, move, reason) => {
  const phone = await atTable({ position });
  await expectNote(phone, () => phone.swipe(movesOf(move)[0]), reason);
  await expectViewDrawn(phone);
  expect(phone.view.history).toEqual([]);
});

test("a tap on the waiting side's piece says whose turn it is", async () => {
  const phone = await atTable();
  await expectNote(phone, () => phone.tap("a7"), "It's the other side's turn");
});

test("a draw by repetition is warned of one move before", async () => {
  const phone = await atTable({ moves: "a3a4 a7a6 a4a3 a6a7 a3a4 a7a6" });
  await expectText(bar(phone, "red"), "A repeat may draw");
  await phone.play({ from: "a4", to: "a3" });
  await expectText(bar(phone, "blue"), "A repeat now draws");
  await phone.tap("a6");
  await expect.poll(() => phone.marked("draws")).toEqual(["a7"]);
  await phone.tap("a7");
  await expectText(phone.dialog, "The same position came up three times.");
});

test("with no chasing, the chaser has to play something else", async () => {
  const phone = await atTable({
    noChasing: true,
    position: "7/7/7/7/7/7/7/1c5/D6 w",
    moves: "a1b1 b2a2 b1a1 a2b2 a1b1 b2a2",
  });
  await expectNote(phone, () => phone.swipe({ from: "b1", to: "a1" }), "No chasing");
});

test("undo brings a captured piece back, redo takes it again, and the list follows", async () => {
  const phone = await atTable({ moves: "g3g4 a7a6 g4g5 a6a5 g5g6 a5a4 g6g7" });
  await phone.press("Undo");
  await phone.press("Undo");
  await expectViewDrawn(phone);
  expect(await phone.drawn()).toMatchObject({ g7: "blue elephant", a5: "blue rat" });
  await phone.press("Redo");
  await phone.press("Redo");
  await expectViewDrawn(phone);
  await phone.press("More");
  expect(await phone.dialog.getByRole("listitem").count()).toBe(7);
  await expectText(phone.dialog.getByRole("listitem").last(), "g6×g7");
});

test("resigning names the ending", async () => {
  const phone = await atTable({ moves: "a3a4" });
  await phone.press("More");
  await phone.press("Resign");
  await phone.press("Red resigns");
  await expectText(phone.dialog, "Blue wins!Red resigned.");
});

test("a reset asks first and confirms afterwards, and the options are remembered", async () => {
  const phone = await atTable({ moves: "a3a4" });
  await phone.press("More");
  await phone.press("New game");
  await expectText(phone.dialog, "will be thrown away");
  await phone.press("New game");
  await phone.page.getByRole("radio", { name: "Our own" }).tap();
  await phone.page.getByRole("radio", { name: "Lion lengthwise too" }).tap();
  await phone.page.getByRole("switch", { name: "Face to face" }).tap();
  await phone.press("Start");
  await expectText(phone.page.locator(".toast"), "New game. Red moves first.");
  await expectViewDrawn(phone);
  expect(phone.view).toMatchObject({ history: [], options: { jumps: "lion", faceToFace: true } });

  const turned = (selector) =>
    phone.page
      .locator(selector)
      .first()
      .evaluate((element) => new DOMMatrix(getComputedStyle(element).transform).a < 0);
  expect([
    await turned(".token.blue"),
    await turned(".player.blue"),
    await turned(".token.red"),
  ]).toEqual([true, true, false]);

  await phone.relaunch();
  await phone.open("friend");
  await phone.press("More");
  await phone.press("New game");
  expect(await phone.page.getByRole("radio", { name: "Lion lengthwise too" }).isChecked()).toBe(
    true,
  );
});

test("a game that was undone to its start is not thrown away unasked", async () => {
  const phone = await atTable({ moves: "a3a4" });
  await phone.press("Undo");
  await expectViewDrawn(phone);
  await phone.press("More");
  await phone.press("New game");
  await expectText(phone.dialog, "will be thrown away");
});

test("a game says which rules it is played by", async () => {
  const phone = await atTable({ jumps: "lion", noChasing: true });
  await expectText(phone.page.locator(".rules-plaque"), "Jumps: lion lengthwise · No chasing");
  await phone.press("Rules");
  await expectText(phone.dialog, "The lion jumps the river either way");
  await phone.press("How to play");
  await expectText(phone.page.locator("h1"), "How to play");
});

test("the lobby opens a finished game after a restart, and Play on asks before it replaces a practice game", async () => {
  async function prepare(lab) {
    const position = "7/3L3/7/7/7/7/3l3/7/7 w";
    await lab.playJungle({ position, moves: "d8d7 d3d2 d7d8 d2d1" });
    await lab.playJungle({ moves: "a3a4" });
  }
  const phone = await start({ prepare });
  await phone.relaunch();
  await phone.open("ladder");
  await phone.page.locator(".game-list button").tap();
  await expectText(phone.dialog, "Blue entered Red's den.");
  await phone.press("Review");
  await phone.page.getByRole("slider").press("Home");
  await phone.press("Play on");
  await expect.poll(() => phone.view.slot).toBe("practice");
  await expectViewDrawn(phone);
  await phone.play({ from: "d8", to: "c8" });
  await phone.press("Back");
  await phone.press("Play on");
  await expectText(phone.dialog, "practice game");
  await phone.press("Cancel");
  expect((await viewIn(phone.lab, "jungle", "practice")).history).toHaveLength(1);
});
