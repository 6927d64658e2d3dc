import { expect, test } from "vitest";
import { meetAnimals, reach, reachMove, teaching, touchMove } from "../support/journey.ts";
import { nearlyWin, playAsShown, playUpTo, winBalloons } from "../support/little-one.ts";
import { expectText, expectViewDrawn, phones, watchAnimations } from "../support/phone-test.ts";
import {
  awaitHand,
  followHand,
  followHandUntil,
  handsShown,
  installVoices,
  textsSaid,
} from "../support/wordless.ts";

const start = phones();
const settings = { littleOne: true };
const count = (phone, selector) => phone.page.locator(selector).count();

async function inLevel(level, arrange) {
  async function prepare(lab) {
    await winBalloons(lab, level);
    await meetAnimals(lab);
    return arrange?.(lab);
  }
  const phone = await start({ settings, prepare });
  await phone.open("journey");
  await phone.settled();
  return phone;
}

test("the companion leaps and throws a special, which lands on the cell that Rust chose", async () => {
  const phone = await inLevel(15, (lab) => playUpTo(lab, 15, "gift"));
  const started = await watchAnimations(phone);
  await phone.swipe(phone.view.swaps[0]);
  await expectViewDrawn(phone);
  const { cell, tile } = phone.script.find(({ type }) => type === "gift");
  expect((await phone.drawn())[cell]).toBe(tile.kind);
  expect((await started()).map(({ name }) => name)).toContain("actor-cheer");
  expect(await count(phone, '[data-figure="moves"]')).toBe(0);
});

test("a boss throws, and nothing on the board changes", async () => {
  const phone = await inLevel(15, (lab) => playUpTo(lab, 15, "strike"));
  await expectText(phone.page.locator(".boss"), "only pretending");
  await phone.swipe(phone.view.swaps[0]);
  await expectViewDrawn(phone);
  expect(phone.script.find(({ type }) => type === "strike").cells).toEqual([]);
});

test("the hand comes when she is idle, and as often as she asks for a hint", async () => {
  const phone = await inLevel(5, (lab) => playAsShown(lab, 5, (view) => view.movesPlayed === 1));
  expect((await awaitHand(phone)).cell).toBe(phone.view.hand.from);
  for (let hints = 1; hints <= 4; hints++) {
    await phone.press("Hint");
    await followHand(phone);
    await expectViewDrawn(phone);
    expect(phone.view.movesPlayed).toBe(1 + hints);
  }
});

test("goals and tips are read aloud, and a card has the only hand", async () => {
  const phone = await start({ settings, prepare: (lab) => winBalloons(lab, teaching("ice")) });
  await installVoices(phone);
  await phone.open("journey");
  await expect.poll(() => textsSaid(phone)).toContain("Break the ice!");
  await awaitHand(phone);
  expect(await count(phone, ".hand")).toBe(1);
  await followHand(phone);
  await expect.poll(() => textsSaid(phone)).toContain("Match on ice to break it.");
  await followHand(phone);
  await expect.poll(() => textsSaid(phone)).toContain("Blasts break ice too.");
});

test("her win has a balloon on its card, the map and the records, until an ordinary win", async () => {
  const phone = await inLevel(2, (lab) => nearlyWin(lab, 2));
  await touchMove(phone, phone.view.hand);
  await phone.dialog.locator(".crest .picture-balloon").waitFor();
  expect(await phone.dialog.getByRole("button", { name: "Review" }).count()).toBe(0);

  // Back closes the card, and the hand moves to the way on.
  await phone.page.keyboard.press("Escape");
  expect((await awaitHand(phone)).button).toContain("primary");
  await phone.page.keyboard.press("Escape");
  await phone.page.getByRole("button", { name: "Level 2, Won with a balloon" }).waitFor();
  expect((await awaitHand(phone)).button).toContain("pin");

  await phone.lab.changeSettings({ littleOne: false });
  await reach(phone.lab, 2);
  await phone.relaunch("#journey");
  await phone.page.getByRole("button", { name: "Level 1, 3 stars" }).waitFor();
  expect(await count(phone, ".pin .picture-balloon")).toBe(1);
  expect(await handsShown(phone)).toEqual([]);

  await phone.load("#records");
  await expectText(phone.page.locator('[data-record="journey"]'), "Balloons");
  await expectText(phone.page.locator('[data-record="history"]'), "Won with a balloon");
});

test("a tap on another level costs her nothing: the hand leads back to the half-played one", async () => {
  const phone = await inLevel(5, (lab) => playAsShown(lab, 3, (view) => view.movesPlayed === 1));
  await phone.page.keyboard.press("Escape");
  await phone.press("Level 4, Won with a balloon");
  await phone.dialog.waitFor();
  await followHandUntil(phone, () => phone.cell("d4").isVisible());
  expect(phone.view).toMatchObject({ level: 3, movesPlayed: 1 });
});

test("a half-played ordinary level becomes hers, and stays hers once the switch is off", async () => {
  const phone = await start({ prepare: (lab) => reachMove(lab, 3, 2) });
  await phone.lab.changeSettings(settings);
  await phone.load();
  await phone.open("journey");
  await expectViewDrawn(phone);
  expect(phone.view).toMatchObject({ littleOne: true, movesPlayed: 2 });

  await phone.lab.changeSettings({ littleOne: false });
  await phone.relaunch();
  await phone.open("journey");
  await phone.play(phone.view.swaps[0]);
  expect(await count(phone, '[data-figure="moves"]')).toBe(0);
  await phone.press("Restart");
  await phone.press("Restart");
  await phone.page.locator('[data-figure="moves"]').waitFor();
});
