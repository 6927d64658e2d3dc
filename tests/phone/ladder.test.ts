// The computer's characters: what they say, their crowns, and the coach's part in a game with them.

import { expect, test } from "vitest";
import { against, expectNote } from "../support/jungle.ts";
import { act, newGame, think } from "../support/lab.ts";
import { expectText, expectViewDrawn, phones, watchAnimations } from "../support/phone-test.ts";
import { startSpareLab } from "../support/spare-lab.ts";

const start = phones();
const NEAR_THE_DEN = "7/3L3/7/7/7/7/7/7/r6 w";
const bubble = (phone) => phone.page.locator(".table-head .bubble");

async function answerTo(phone, plies) {
  await expect.poll(() => phone.view.history.length).toBe(plies);
  await phone.settled();
}

async function strongMove(lab, { position }) {
  const { game, revision } = await lab.playJungle({ position });
  return (await think(lab, { type: "hint", game, revision })).view.advice.move;
}

test("a first win by touch takes the crown, and one button plays the next opponent", async () => {
  const phone = await start();
  // Advice on the same device would cost the crown.
  const adviser = startSpareLab();
  await phone.open("ladder");
  await phone.press("Play the Rat");
  await expectText(bubble(phone), "Go gently");
  await phone.page.getByRole("img", { name: "You are playing for the crown" }).waitFor();

  await expectViewDrawn(phone);
  while (!phone.view.result) {
    const { revision } = phone.view;
    await phone.swipe(await strongMove(adviser, phone.view));
    await expect
      .poll(() => phone.view.revision > revision && !phone.view.awaitsComputer)
      .toBe(true);
    await phone.settled();
  }
  await expectText(phone.dialog, "You have taken the Rat's crown!");
  await phone.press("Play the Cat");
  await expectText(bubble(phone), "The Cat");
  await phone.press("Back");
  await phone.page.getByRole("radio", { name: /^Rat rated \d+ crown won/ }).waitFor();
});

test("a hint says why, and Show me puts the board back", async () => {
  const phone = await against(start, "cat", { position: "6r/7/7/7/L2w3/7/7/7/7 w" });
  await phone.press("Hint");
  await expect.poll(() => phone.drawnMoves("best")).toHaveLength(1);
  await expectText(bubble(phone), "Red lion");
  const started = await watchAnimations(phone);
  await phone.press("Show me");
  await expect.poll(async () => (await started()).map(({ name }) => name)).toContain("land");
  await expectViewDrawn(phone);
  await expect.poll(() => phone.drawnMoves("best")).toHaveLength(1);
  expect(phone.view.history).toEqual([]);
});

test("an opponent remarks on what has happened, unless it is told not to", async () => {
  const phone = await against(start, "wolf", { position: NEAR_THE_DEN });
  await phone.swipe({ from: "d8", to: "d9" });
  await expectText(phone.dialog, "You hunt well");
  await phone.press("See the board");
  await phone.press("Settings");
  await phone.page.getByRole("switch", { name: "Jungle opponents make remarks" }).tap();
  await phone.press("Back");
  await expectText(bubble(phone), "picks off strays");
});

test("a move that lets the computer take a draw is warned of and marked", async () => {
  const phone = await against(start, "wolf", { position: "7/2d1w2/3p3/7/7/7/T2E2L/1C3D1/7 w" });
  const started = await watchAnimations(phone);
  const shuffle = [
    { from: "g3", to: "g4" },
    { from: "g4", to: "g3" },
  ];
  const next = () => shuffle[(phone.view.history.length / 2) % 2];
  const risky = () => phone.view.moves.some((move) => move.allowsDraw && move.to === next().to);
  while (!risky()) {
    const plies = phone.view.history.length;
    await phone.swipe(next());
    await answerTo(phone, plies + 2);
    expect(phone.view.result).toBeNull();
  }
  await expect
    .poll(async () => (await started()).map(({ text }) => text).join())
    .toContain("take a draw");
  await expectText(phone.page.locator(".player"), "A repeat may draw");
  await phone.tap(next().from);
  await expect.poll(() => phone.marked("draws")).toEqual([next().to]);
  expect(await phone.cell(next().to).getAttribute("aria-label")).toContain("allows a draw");
});

test("the last five moves with no capture are counted down", async () => {
  // Two animals walk round loops of 8 and 14 squares, so no position comes up three times.
  const red = "a1 b1 c1 c2 c3 b3 a3 a2".split(" ");
  const blue = "g9 f9 e9 e8 d8 c8 b8 b7 c7 d7 e7 f7 g7 g8".split(" ");
  const step = (loop, turn) => loop[turn % loop.length] + loop[(turn + 1) % loop.length];
  const plies = Array.from({ length: 91 }, (_, ply) => step(ply % 2 ? blue : red, ply >> 1));
  const moveOf = (text) => ({ from: text.slice(0, 2), to: text.slice(2) });
  const game = { position: "6c/7/7/7/7/7/7/7/C6 w", moves: plies.slice(0, 89).join(" ") };
  const phone = await start({ prepare: (lab) => lab.playJungle(game) });
  await phone.open("friend");
  await expectNote(phone, () => phone.play(moveOf(plies[89])), "a draw in 5 moves");
  await expectText(phone.page.locator(".player.red"), "Draw in 5 moves");
  await phone.play(moveOf(plies[90]));
  await expectText(phone.page.locator(".player.blue"), "Draw in 5 moves");
});

test("a review's chart and Next mistake both leave out the computer's mistakes", async () => {
  // Each side in turn walks away from the den.
  const game = { position: "7/3L3/7/7/7/7/3l3/7/7 w", moves: "d8d7 d3d4 d7d6 d4d3" };
  async function prepare(lab) {
    const { text } = await lab.playJungle(game);
    const view = await newGame(lab, { kind: "text", text, level: "rat" });
    await act(lab, view, { type: "resign", side: "red" });
    await lab.ask({ type: "visit", place: "jungle/jungleReview:practice" });
  }
  const phone = await start({ prepare });
  await phone.page.getByRole("slider").waitFor();
  const { marked, steps } = phone.jobResult.review;
  expect(steps[1].fault).toBe("blunder");
  expect(marked).toEqual([0, 2]);
  expect(await phone.page.locator(".timeline-badge").count()).toBe(marked.length);

  await phone.page.getByRole("slider").press("End");
  for (const move of [1, 2]) {
    await phone.press("Next mistake");
    await expectText(phone.page.locator(".bubble-heading"), `Move ${move} `);
  }
  await phone.settled();
  await phone.press("Show me");
  await phone.settled();
  expect(await phone.drawn()).toEqual(phone.expected(steps[marked.at(-1)]));
});

test("a game is copied as Rust writes it", async () => {
  const permissions = ["clipboard-read", "clipboard-write"];
  const phone = await start({ prepare: (lab) => lab.playJungle({ moves: "a3a4" }), permissions });
  await phone.open("friend");
  await phone.press("More");
  await phone.press("Copy game");
  await expectText(phone.dialog, "Copied");
  expect(await phone.page.evaluate(() => navigator.clipboard.readText())).toBe(phone.view.text);
});
