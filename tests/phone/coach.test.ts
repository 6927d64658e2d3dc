import { expect, test } from "vitest";
import { LEVELS, reachMove, touchMove } from "../support/journey.ts";
import {
  expectFigure,
  expectText,
  expectViewDrawn,
  phones,
  watchAnimations,
} from "../support/phone-test.ts";

const start = phones();
const nameOf = ({ from, to }) => `${from}${to ?? ""}`;
const grouped = (number) => Math.abs(number).toLocaleString("en");

async function takeHint(phone) {
  await phone.page.getByRole("button", { name: /^Hint/ }).tap();
  await expect.poll(() => phone.drawnMoves("best")).toHaveLength(1);
  const { advice } = phone.thought;
  expect(await phone.drawnMoves("best")).toEqual([nameOf(advice)]);
  return advice;
}

async function openReview(phone) {
  await phone.dialog.waitFor();
  await phone.press("Review");
  await phone.page.locator(".stepper").waitFor();
  return phone.thought.review;
}

async function expectBoard(phone, view) {
  await phone.settled();
  expect(await phone.drawn()).toEqual(phone.expected(view));
}

test("three hints a game: each stays until the next move, and the result counts them", async () => {
  const phone = await start({
    prepare: (lab) => lab.playUntil("classic", 7, (view) => view.movesLeft === 4),
  });
  await phone.open("classic");
  const first = await takeHint(phone);
  await expectText(phone.page.getByRole("log"), "Hint: ");
  await phone.relaunch();
  await phone.open("classic");
  expect(await phone.drawnMoves("best")).toEqual([nameOf(first)]);

  for (const left of [2, 1, 0]) {
    const advice = await takeHint(phone);
    await expectFigure(phone, "hints", left);
    await phone.play(advice);
    expect(await phone.drawnMoves("best")).toEqual([]);
  }
  expect(await phone.page.getByRole("button", { name: /^Hint/ }).isDisabled()).toBe(true);
  await phone.swipe(phone.view.swaps[0]);
  await expectText(phone.dialog, "Hints used3");
});

test("Classic's review shows the costliest moves, steps, scrubs, and lets the player try again", async () => {
  const phone = await start({
    prepare: (lab) => lab.playUntil("classic", 7, (view) => view.movesLeft === 1),
  });
  await phone.open("classic");
  await phone.swipe(phone.view.swaps[0]);
  const { start: first, moves, costliest, accuracy, choices, luck } = await openReview(phone);
  const before = (move) => moves[move - 1]?.view ?? first;
  await expectFigure(phone, "accuracy", accuracy);
  await expectText(phone.page.locator(".verdict"), `Your choices cost ${grouped(choices)}`);
  await expectText(phone.page.locator(".verdict p"), grouped(luck));

  expect(costliest).toHaveLength(3);
  for (const [place, move] of costliest.entries()) {
    await phone.page.locator(".costliest button").nth(place).tap();
    await expectBoard(phone, before(move));
    expect(await phone.drawnMoves("best")).toEqual([nameOf(moves[move].best)]);
    expect(await phone.drawnMoves("played")).toEqual([nameOf(moves[move].played)]);
  }

  const slider = await phone.page.getByRole("slider").boundingBox();
  const y = slider.y + slider.height / 2;
  await phone.flick({ x: slider.x + slider.width / 2, y }, { x: slider.x + 1, y });
  await phone.press("Next");
  await expectText(phone.page.locator(".caption"), "Your move 2 of 30");
  await phone.press("Previous");
  await expectText(phone.page.locator(".caption"), "Your move 1 of 30");
  await expectBoard(phone, first);
  await phone.play(first.swaps[0]);
  await expectBoard(phone, first);

  const animations = await watchAnimations(phone);
  for (const _ of [1, 2, 3]) await phone.press("Next");
  await expectBoard(phone, before(3));
  expect((await animations()).map(({ name }) => name)).toContain("pop");

  const records = await phone.lab.ask({ type: "records" });
  await phone.press("Try from here");
  await expectFigure(phone, "moves", 27);
  await expectBoard(phone, before(3));
  await phone.play(moves[3].best);
  await expectViewDrawn(phone);
  expect(await phone.lab.ask({ type: "records" })).toEqual(records);
  await phone.press("Back");
  await expectText(phone.page.locator(".caption"), "Your move 4 of 30");

  await phone.press("Back");
  await expectText(phone.dialog, "Out of moves");

  await phone.relaunch();
  await phone.press("Practice");
  await expectFigure(phone, "moves", 26);
});

test("a level has hints and a review, and winning it again in practice earns nothing", async () => {
  const level = 7;
  const last = LEVELS[level - 1].moves.at(-1);
  const phone = await start({ prepare: (lab) => reachMove(lab, level, -1) });
  await phone.open("journey");
  await takeHint(phone);
  await touchMove(phone, last);
  await expectText(phone.dialog, "1 hint used");
  const { start: first, moves } = await openReview(phone);
  await expectText(phone.page.locator(".verdict"), "The coach's chance on this level was");

  await phone.page.getByRole("slider").press("Home");
  await expectBoard(phone, first);
  for (const { view } of moves.slice(0, -1)) {
    await phone.press("Next");
    await expectBoard(phone, view);
  }
  const map = await phone.lab.ask({ type: "journeyMap" });
  await phone.press("Try from here");
  await expectText(phone.page.locator("h1"), "Practice");
  await phone.settled();
  await touchMove(phone, last);
  await expectText(phone.dialog, "Practice doesn't count for records.");
  expect(await phone.lab.ask({ type: "journeyMap" })).toEqual(map);
});
