import { expect, test } from "vitest";
import {
  LEVELS,
  nearlyLose,
  reach,
  reachMove,
  replay,
  teaching,
  touchMove,
} from "../support/journey.ts";
import { cellsShowing, watchParticles } from "../support/particles.ts";
import { expectFigure, expectText, expectViewDrawn, phones } from "../support/phone-test.ts";

const start = phones();
const settings = { speed: "fast" };
const stop = (phone, level) =>
  phone.page.getByRole("button", { name: new RegExp(`^Level ${level}\\b`) });

/** Opens a level from Home, on the seed of its recorded win, `played` moves in. */
async function inLevel(level, played = 0) {
  const prepare = (lab) => reachMove(lab, level, played);
  const phone = await start({ settings, prepare });
  await phone.open("journey");
  if (played === 0 && level > 1) await phone.press("Play");
  await phone.settled();
  return phone;
}

async function expectLevelDrawn(phone) {
  await expectViewDrawn(phone);
  const { ice, vines, goals } = phone.view;
  const iced = (layers) =>
    Object.keys(ice)
      .filter((cell) => ice[cell] === layers)
      .sort();
  expect([
    await cellsShowing(phone, "ice-1"),
    await cellsShowing(phone, "ice-2"),
    await cellsShowing(phone, "tile-vine-rim"),
  ]).toEqual([iced(1), iced(2), [...vines].sort()]);
  await expect
    .poll(() => phone.page.locator(".hud .goal-left").allTextContents())
    .toEqual(goals.map(({ left }) => (left ? String(left) : "")));
}

async function playRecordedWin(phone, level) {
  for (const move of LEVELS[level - 1].moves.slice(phone.view.movesPlayed)) {
    await touchMove(phone, move);
    await expectLevelDrawn(phone);
  }
  await expectText(phone.dialog, "Level won!");
}

test("a first win gives its score once, and does not call it a best", async () => {
  const phone = await inLevel(2, -1);
  await playRecordedWin(phone, 2);
  expect(phone.view.best).toBe(phone.view.score);
  expect(await phone.dialog.textContent()).not.toMatch(/best/i);
});

test("the first region is played through: its lessons by touch, and the end of each other level", async () => {
  const phone = await inLevel(1);
  let stars = 0;
  for (let level = 1; level <= 15; level++) {
    if (!LEVELS[level - 1].teaches) {
      await replay(phone.lab, level, -2);
      await phone.load();
      await expectLevelDrawn(phone);
    }
    await playRecordedWin(phone, level);
    await expectFigure(phone, "final", phone.view.score);
    expect(await phone.dialog.locator(".star:not(.unearned)").count()).toBe(
      phone.view.result.stars,
    );
    stars += phone.view.result.stars;

    await replay(phone.lab, level + 1, 0);
    await phone.press("Next level");
    if (level === 15) {
      await expectText(phone.page.locator("h1"), "Meadow complete!");
      await phone.press("On to Frozen Lake");
    }
    await expectText(phone.dialog, `Level ${level + 1}`);
    await phone.press("Play");
  }
  await phone.relaunch();
  await expectText(phone.page.locator('[data-game="journey"]'), "Level 16Frozen Lake");
  await phone.open("map");
  await expectText(phone.page.locator(".star-count"), String(stars));
});

test.each([
  ["vine", "fx-ivy"],
  ["coconut", "tile-coconut"],
  ["moss", "fx-tuft"],
  ["fuse", "tile-fuse"],
])(
  "the level that teaches %s points out its move, and is drawn right to its end",
  async (mechanic, effect) => {
    const level = teaching(mechanic);
    const phone = await inLevel(level);
    const thrown = await watchParticles(phone);
    await expect
      .poll(() => phone.marked("pointed-out"))
      .toEqual(Object.values(phone.view.wiggle).sort());
    await expect
      .poll(async () => (await phone.page.locator(".lesson").textContent()).toLowerCase())
      .toContain(mechanic === "fuse" ? "timer" : mechanic);
    await expectText(
      phone.page.getByRole("log"),
      await phone.page.locator(".lesson p").textContent(),
    );
    await playRecordedWin(phone, level);
    await expect.poll(thrown).toContain(effect);
  },
);

test("the last level's script agrees with its view, and ends the journey", async () => {
  const phone = await inLevel(LEVELS.length);
  await playRecordedWin(phone, LEVELS.length);
  await expectText(phone.dialog, "To the summit");
});

test("one tap fires a special, and a second tap after it plays nothing", async () => {
  const phone = await inLevel(teaching("stripe"), 1);
  const { fires, movesPlayed } = phone.view;
  await phone.tapTwice(fires[0], 120);
  await expectLevelDrawn(phone);
  expect(phone.script[0].blasts[0].origin).toBe(fires[0]);
  expect(phone.view.movesPlayed).toBe(movesPlayed + 1);
});

test("a tap swaps a special while its neighbour is selected", async () => {
  const phone = await inLevel(teaching("stripe"), 1);
  const { fires, previews } = phone.view;
  const swap = previews.find(({ from, to }) => fires.includes(to) && !fires.includes(from));
  await phone.tap(swap.from);
  await phone.tap(swap.to);
  await expectLevelDrawn(phone);
  expect(phone.script[0]).toEqual({ type: "swap", from: swap.from, to: swap.to });
});

test("a loss offers five more moves once, and a win with them has one star", async () => {
  const prepare = async (lab) => {
    await reach(lab, 2);
    await nearlyLose(lab, 2);
  };
  const phone = await start({ settings, prepare });
  await phone.open("journey");
  await phone.play(phone.view.swaps[0]);
  await expectText(phone.dialog, "A win then earns one star.");
  await phone.press("5 more moves");
  await expectFigure(phone, "moves", 5);
  await phone.relaunch();
  await phone.open("journey");
  await expectFigure(phone, "moves", 5);
  expect(await phone.page.locator(".star-meter .star").count()).toBe(1);
  expect(await phone.page.locator(".star-meter .meter").count()).toBe(1);
  while (!phone.view.result) {
    await phone.swipe(phone.view.wiggle);
    await expectLevelDrawn(phone);
  }
  await expectText(phone.dialog, "The extra moves make this a one-star win.");
  expect(await phone.dialog.locator(".star:not(.unearned)").count()).toBe(1);
  await phone.press("Review");
  await phone.page.getByRole("slider").press("End", { timeout: 200_000 });
  await expectText(phone.page.locator(".bubble"), "the extra moves. You won, with 1 star.");
});

test("the map opens at the current level, and asks before it drops a game", async () => {
  const phone = await inLevel(40, 1);
  await phone.press("Back");
  await stop(phone, 40).waitFor();
  const { y } = await stop(phone, 40).boundingBox();
  expect(y > 200 && y < 644).toBe(true);
  expect(await stop(phone, 41).count()).toBe(0);

  await stop(phone, 39).tap();
  await expectText(phone.dialog, "Give up level 40?");
  await phone.press("Cancel");
  await stop(phone, 40).tap();
  await expectLevelDrawn(phone);
  expect(phone.view.movesPlayed).toBe(1);
});

test("a loss shows how close it was and retries at once; the fifth may be skipped", async () => {
  const phone = await start({ settings, prepare: (lab) => reach(lab, 15) });
  let result = {};
  for (let losses = 0; !result.canSkip; losses++) {
    expect(losses).toBeLessThan(5);
    await nearlyLose(phone.lab, 15);
    await phone.relaunch();
    await phone.open("journey");
    await phone.play(phone.view.swaps[0]);
    const lost = phone.view;
    ({ result } = lost);
    await expectText(phone.dialog, `You were ${result.percentDone}% of the way there.`);
    expect(await phone.dialog.getByRole("button", { name: "Skip" }).count()).toBe(
      Number(result.canSkip),
    );
    if (result.canSkip) break;
    await phone.press("Try again");
    await expectLevelDrawn(phone);
    expect([await phone.dialog.count(), phone.view.movesPlayed]).toEqual([0, 0]);
  }
  await phone.press("Skip this level");
  await stop(phone, 16).waitFor();
  expect(await stop(phone, 15).getAttribute("aria-label")).toContain("skipped");
});

test("a level's cells, goals and specials are there for a screen reader", async () => {
  const phone = await inLevel(teaching("stripe"), 1);
  const special = phone.view.fires.find((cell) => phone.view.tiles[cell].kind === "stripe");
  expect(await phone.cell(special).getAttribute("aria-label")).toMatch(
    new RegExp(`^Rocket, .*${special}$`),
  );
  await phone.page.keyboard.press("l");
  await phone.press(`Fire Rocket ${special}`);
  await expect.poll(() => phone.view.movesPlayed).toBe(2);
  await expectText(phone.page.getByRole("log"), "to go.");
});
