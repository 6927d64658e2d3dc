import { expect, test } from "vitest";
import { cellsTouched } from "../../ui/src/games/shared/match3/script.ts";
import { addPlayer, switchTo } from "../support/family.ts";
import {
  expectFigure,
  expectText,
  expectViewDrawn,
  freeze,
  phones,
  watchAnimations,
} from "../support/phone-test.ts";

const start = phones();
const classic = (moves) => (lab) =>
  lab.playUntil("classic", 7, (view) => view.movesPlayed === moves);

/** A Classic game, held still at the start of a move's cascade. */
async function midCascade(moves = 0) {
  const phone = await start({ prepare: classic(moves) });
  await phone.open("classic");
  await freeze(phone);
  await phone.swipe(phone.view.swaps[0]);
  await phone.page.locator(".board[data-busy]").waitFor();
  return phone;
}

test("a tile follows the finger from the first pixel, and goes home if let go", async () => {
  const phone = await start();
  await phone.open("classic");
  const { x, y } = await phone.centreOf("d4");
  const before = await phone.drawn();
  await phone.page.mouse.move(x, y);
  await phone.page.mouse.down();
  await phone.page.mouse.move(x + 2, y);
  await expect.poll(async () => (await phone.drawn()).d4).toBeUndefined();
  await phone.page.mouse.up();
  await phone.settled();
  expect(await phone.drawn()).toEqual(before);
});

test("a button takes the first tap after a flick on the board", async () => {
  const phone = await start();
  await phone.open("classic");
  await phone.flick(await phone.centreOf("d2"), await phone.centreOf("d7"));
  await phone.press("Rules");
  await expect.poll(() => phone.dialog.count()).toBe(1);
});

test("a swipe on still tiles is played during a cascade, which hurries", async () => {
  const phone = await midCascade();
  const moving = phone.script.flatMap(cellsTouched);
  await phone.swipe(
    phone.view.swaps.find(({ from, to }) => !moving.includes(from) && !moving.includes(to)),
  );
  await expect.poll(() => phone.view.movesLeft).toBe(28);
  await freeze(phone, false);
  await expectViewDrawn(phone);
  await expectFigure(phone, "score", phone.view.score);
});

test("a swipe on moving tiles costs nothing", async () => {
  const phone = await midCascade();
  const [from] = phone.script.find(({ type }) => type === "clear").cells;
  await phone.swipe({ from, to: `${from[0] === "a" ? "b" : "a"}${from[1]}` });
  await freeze(phone, false);
  await expectViewDrawn(phone);
  expect(phone.asked("act")).toHaveLength(1);
});

test.each([
  [
    "a restart",
    async (phone) => {
      await phone.page.getByRole("button", { name: "Restart" }).dispatchEvent("click");
      await phone.dialog.getByRole("button", { name: "Restart" }).dispatchEvent("click");
      await expect.poll(() => phone.view.movesLeft).toBe(30);
    },
  ],
  [
    "leaving and coming back",
    async (phone) => {
      await phone.page.keyboard.press("Escape");
      await freeze(phone, false);
      await phone.open("classic");
    },
  ],
  ["a resize", (phone) => phone.page.setViewportSize({ width: 844, height: 390 })],
  [
    "the background",
    async (phone) => {
      await phone.emit("tauri://suspended");
      // No frames are needed to get there: a phone draws none in the background.
      await phone.page.locator(".board:not([data-busy])").waitFor();
      await phone.emit("tauri://resumed");
    },
  ],
])("%s in mid-animation leaves the right board", async (_, interrupt) => {
  const phone = await midCascade();
  await interrupt(phone);
  await freeze(phone, false);
  await expectViewDrawn(phone);
  await expectFigure(phone, "score", phone.view.score);
});

test("the last move's cascade ends before the result card", async () => {
  const phone = await midCascade(29);
  expect(phone.view.result).not.toBeNull();
  expect(await phone.dialog.count()).toBe(0);
  await freeze(phone, false);
  await phone.dialog.waitFor();
  expect(await phone.drawn()).toEqual(phone.expected());
});

test.each([
  [true, 2],
  [false, 0],
])("with hints %s, %i tiles wiggle for an idle player", async (hints, tiles) => {
  const phone = await start({ settings: { hints } });
  await phone.page.clock.install();
  await phone.open("classic");
  const animations = await watchAnimations(phone);
  await phone.page.clock.fastForward(10_000);
  await phone.answered();
  await expect
    .poll(async () => (await animations()).filter(({ name }) => name === "nudge").length)
    .toBe(tiles);
});

test("the system's reduced motion leaves only fades", async () => {
  const phone = await start({ reducedMotion: "reduce", prepare: classic(0) });
  await phone.open("classic");
  const animations = await watchAnimations(phone);
  await phone.swipe(phone.view.swaps[0]);
  await expectViewDrawn(phone);
  expect(new Set((await animations()).map(({ name }) => name))).toEqual(
    new Set(["fade-in", "fade-out", "fade-through"]),
  );
});

test("the swipe is taught once to each player, and each mode's own rule once", async () => {
  const phone = await start({ lessons: true });
  const lesson = phone.page.locator(".lesson");
  await phone.open("classic");
  const { wiggle } = phone.view;
  await expect.poll(() => phone.marked("pointed-out")).toEqual([wiggle.from, wiggle.to].sort());
  await phone.play(wiggle);
  await expectText(lesson, "Moves are limited");
  await phone.play(phone.view.wiggle);
  await lesson.waitFor({ state: "detached" });

  for (const [door, rule] of [
    ["arcade", "for a rocket"],
    ["journey", "Meet the goals"],
  ]) {
    await phone.load();
    await phone.press("Back");
    await phone.open(door);
    await expectText(lesson, rule);
    expect(await phone.marked("pointed-out")).toEqual([]);
    await phone.press("Got it");
    await lesson.waitFor({ state: "detached" });
  }

  await switchTo(phone.lab, await addPlayer(phone.lab, "fox", "Mei"));
  await phone.load("#arcade");
  await expectText(lesson, "Swipe a tile");
});

test("a player whose save has a game, and no lesson, is not taught the swipe", async () => {
  const phone = await start({ lessons: true, prepare: classic(1) });
  await phone.open("endless");
  await expectText(phone.page.locator(".lesson"), "There is no clock");
});

test("an idle screen comes to rest, with no animation left", async () => {
  const phone = await start({ settings: { hints: false } });
  await phone.open("classic");
  await phone.play(phone.view.swaps[0]);
  await expect.poll(() => phone.page.evaluate(() => document.getAnimations().length)).toBe(0);
  expect(await phone.page.locator(".effect").count()).toBe(0);
  await phone.page.locator(".particles").waitFor({ state: "hidden" });
});

test("Restart during the last cascade leads to the result card, not past it", async () => {
  const phone = await midCascade(29);
  await phone.page.getByRole("button", { name: "Restart" }).dispatchEvent("click");
  await freeze(phone, false);
  await expectText(phone.dialog, "Out of moves");
  expect(phone.view.movesLeft).toBe(0);
});

test("a touch hurries the last cascade", async () => {
  const phone = await midCascade(29);
  await phone.tap("a1");
  await phone.page.waitForFunction(() =>
    document.getAnimations().some(({ playbackRate }) => playbackRate > 1),
  );
  await freeze(phone, false);
  await expectText(phone.dialog, "Out of moves");
});

test("a card ignores the second half of a double tap", async () => {
  const phone = await start({ prepare: classic(1) });
  await phone.open("classic");
  await phone.page.clock.install();
  await phone.page.clock.pauseAt(Date.now() + 60_000);
  const { x, y } = await phone.page.getByRole("button", { name: "Restart" }).boundingBox();
  await phone.page.touchscreen.tap(x + 20, y + 20);
  await phone.dialog.waitFor();
  await phone.page.touchscreen.tap(x + 20, y + 20);
  expect(await phone.dialog.count()).toBe(1);

  await phone.page.clock.runFor(500);
  await phone.page.touchscreen.tap(x + 20, y + 20);
  await phone.dialog.waitFor({ state: "detached" });
});
