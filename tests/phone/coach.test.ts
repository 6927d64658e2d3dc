import { expect, test } from "vitest";
import { LEVELS, nearlyLose, reach, reachMove, teaching, touchMove } from "../support/journey.ts";
import { catalog } from "../support/lab.ts";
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
  const { advice } = phone.jobResult.view;
  expect(await phone.drawnMoves("best")).toEqual([nameOf(advice)]);
  return advice;
}

async function openReview(phone) {
  await phone.dialog.waitFor();
  await phone.press("Review");
  await phone.page.locator(".review-steps").waitFor();
  return phone.jobResult.review;
}

const expectStep = (phone, step) =>
  expect.poll(() => phone.page.getByRole("slider").inputValue()).toBe(String(step));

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
  await expectText(phone.page.getByRole("log"), "This move ");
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

test("Classic's review opens on the move that mattered most, says why others cost, shows them, steps, scrubs, and lets the player try again", async () => {
  const phone = await start({
    prepare: (lab) => lab.playUntil("classic", 7, (view) => view.movesLeft === 1),
  });
  await phone.open("classic");
  await phone.swipe(phone.view.swaps[0]);
  const { start: first, moves, costliest, finest, keyMove, accuracy } = await openReview(phone);
  const before = (move) => moves[move - 1]?.view ?? first;
  const bubble = phone.page.locator(".bubble");
  const [{ count, instead }] = moves[keyMove].missed;
  await expectText(
    bubble,
    `Move ${keyMove + 1} mattered mostThe gold move would have cleared at least ${count} tiles. Yours cleared ${instead}.`,
  );
  await expectBoard(phone, before(keyMove));

  const others = costliest.filter((move) => move !== keyMove);
  expect(others).toHaveLength(2);
  for (const move of others) {
    const { played, better } = moves[move];
    await phone.press("Next tip");
    await expectText(bubble, `Move ${move + 1}: a missed chanceThe gold move`);
    await expectText(bubble, String(better.move.reason?.gain.count ?? "better later"));
    await expectBoard(phone, before(move));
    expect(await phone.drawnMoves("best")).toEqual([nameOf(better.move)]);
    expect(await phone.drawnMoves("played")).toEqual([nameOf(played)]);
  }

  const shown = await watchAnimations(phone);
  await phone.press("Show me");
  await expect
    .poll(async () => (await shown()).map(({ name }) => name))
    .toContainEqual(expect.stringMatching(/^(crouch|pop)$/));
  await expect.poll(() => phone.drawnMoves("best")).toHaveLength(1);
  await expectBoard(phone, before(others[1]));
  await phone.press("Next tip");
  await expectText(bubble, `Move ${finest + 1}: your bestWell spotted!`);

  await phone.press("Details");
  const score = grouped(moves.at(-1).view.score);
  await expectText(phone.dialog, `Your score${score}Your record${score}The coach's average here`);
  await expectText(phone.dialog, `Accuracy${accuracy}%`);
  await phone.press("Close");

  const slider = await phone.page.getByRole("slider").boundingBox();
  const y = slider.y + slider.height / 2;
  await phone.flick({ x: slider.x + slider.width / 2, y }, { x: slider.x + 1, y });
  await phone.press("Next");
  await expectStep(phone, 1);
  await phone.press("Previous");
  await expectStep(phone, 0);
  await expectBoard(phone, first);
  await phone.play(first.swaps[0]);
  await expectBoard(phone, first);

  const animations = await watchAnimations(phone);
  for (const _ of [1, 2, 3]) await phone.press("Next");
  await expectBoard(phone, before(3));
  expect((await animations()).map(({ name }) => name)).toContainEqual(
    expect.stringMatching(/^(crouch|pop)$/),
  );

  const records = await phone.lab.ask({ type: "records" });
  await phone.press("Try from here");
  await expectFigure(phone, "moves", 27);
  await expectBoard(phone, before(3));
  await phone.play(moves[3].best);
  await expectViewDrawn(phone);
  expect(await phone.lab.ask({ type: "records" })).toEqual(records);
  await phone.press("Back");
  await expectStep(phone, 3);

  await phone.press("Back");
  await expectText(phone.dialog, "Out of moves");

  await phone.relaunch();
  await phone.open("games");
  await phone.press("Practice");
  await expectFigure(phone, "moves", 26);
});

test("a lost level's review opens on the miss that bears on its goal, on a bright board, also after a reload", async () => {
  const level = teaching("ice");
  async function prepare(lab) {
    await reach(lab, level);
    await nearlyLose(lab, level);
  }
  const phone = await start({ prepare });
  await phone.open("journey");
  await phone.swipe(phone.view.swaps[0]);
  const { moves, keyMove, end } = await openReview(phone);
  const [{ count, instead }] = moves[keyMove].missed;
  expect(count).toBeGreaterThan(1);
  const said = `Move ${keyMove + 1} mattered mostThe gold move would have broken at least ${count} ice. Yours broke ${instead || "none"}, and you ended ${end.goals[0].left} short.`;
  await expectText(phone.page.locator(".bubble"), said);
  await expect.poll(() => phone.drawnMoves("best")).toEqual([nameOf(moves[keyMove].better.move)]);
  expect(await phone.page.locator(".cell.dimmed").count()).toBe(0);

  await phone.page.reload();
  await expectText(phone.page.locator(".bubble"), said);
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
  await phone.press("Details");
  await expectText(phone.dialog, "The coach wins this board");
  await phone.press("Close");

  await phone.page.getByRole("slider").press("Home");
  await expectBoard(phone, first);
  for (const { view } of moves.slice(0, -1)) {
    await phone.press("Next");
    await expectBoard(phone, view);
  }
  const map = await catalog(phone.lab, "journeyMap");
  await phone.press("Try from here");
  await expectText(phone.page.locator("h1"), "Practice");
  await phone.settled();
  await touchMove(phone, last);
  await expectText(phone.dialog, "Practice doesn't count for records.");
  expect(await catalog(phone.lab, "journeyMap")).toEqual(map);
});
