import { expect, test } from "vitest";
import { LEVELS, meetAnimals, nearlyLose, reach, replay, touchMove } from "../support/journey.ts";
import { expectHealth, phones, watchAnimations } from "../support/phone-test.ts";

const start = phones();
const BOAR = 15;
const { moves } = LEVELS[BOAR - 1];
const count = (phone, selector) => phone.page.locator(selector).count();
const poseOf = (phone) => phone.page.locator(".boss-puppet").getAttribute("data-pose");
const lightOf = (phone) => phone.page.locator("[data-place]").getAttribute("data-place");

async function inLevel(level, arrange) {
  async function prepare(lab) {
    await reach(lab, level);
    await meetAnimals(lab);
    return arrange?.(lab);
  }
  const phone = await start({ prepare });
  await phone.open("journey");
  await phone.settled();
  return phone;
}

/** From now on, notes each pose that the boss takes. The returned function lists them. */
async function watchPoses(phone) {
  await phone.page.evaluate(() => {
    window.poses = [];
    const puppet = document.querySelector(".boss-puppet");
    new MutationObserver(() => window.poses.push(puppet.dataset.pose)).observe(puppet, {
      attributeFilter: ["data-pose"],
    });
  });
  return () => phone.page.evaluate(() => window.poses);
}

test("on the smallest phone a boss is large and named, over cells that a finger can hit", async () => {
  const phone = await inLevel(BOAR);
  await phone.press("Play");
  await phone.resize(320, 568);
  await phone.finishAnimations();
  const boss = await phone.page.locator(".boss-figure").boundingBox();
  expect(boss.y).toBeGreaterThanOrEqual(0);
  expect(boss.height).toBeGreaterThan(110);
  expect(await phone.page.locator(".boss-health").getByText("The Boar").isVisible()).toBe(true);
  expect((await phone.cell("d4").boundingBox()).width).toBeGreaterThan(32);
});

test("a boss enters after the goal card and on a restart, and is simply there on a return", async () => {
  const phone = await inLevel(BOAR);
  const started = await watchAnimations(phone);
  const entrances = async () =>
    (await started()).filter(({ name }) => name === "boss-drops").length;
  expect(await phone.page.locator(".boss-figure").isVisible()).toBe(false);
  await phone.press("Play");
  expect(await count(phone, ".board[data-busy]")).toBe(0);
  await expect.poll(entrances).toBe(1);

  await phone.press("Settings");
  await phone.page.locator('[data-screen="settings"]').waitFor();
  await phone.page.keyboard.press("Escape");
  await phone.page.locator(".boss-figure").waitFor();
  expect(await count(phone, "[data-entrance]")).toBe(0);
  await phone.press("Restart");
  await expect.poll(entrances).toBe(2);

  await phone.play(phone.view.swaps[0]);
  await phone.load();
  await phone.page.locator(".boss-figure").waitFor();
  expect(await count(phone, "[data-entrance]")).toBe(0);
});

test("its bubble, its hand and the light say what Rust does, after every move", async () => {
  const phone = await inLevel(BOAR, (lab) => replay(lab, BOAR, 1));
  const poses = await watchPoses(phone);
  for (const move of moves.slice(1, 7)) {
    await touchMove(phone, move);
    await phone.settled();
    const { boss, goals } = phone.view;
    await expectHealth(phone, goals[0]);
    expect(await count(phone, ".boss-pips > i")).toBe(boss.strikesIn);
    expect(await count(phone, ".boss-missiles .picture-tile-crate-1")).toBe(2);
    expect(await count(phone, '[data-shape="aimed"]')).toBe(Math.sign(boss.threat.length));
    expect(await count(phone, ".boss-hand .picture")).toBe(Math.sign(boss.threat.length));
    expect(await lightOf(phone)).toBe(goals[0].left > 5 ? "meadow-fighting" : "meadow-furious");
  }
  expect(await lightOf(phone)).toBe("meadow-furious");
  expect(await poses()).toEqual(expect.arrayContaining(["throwing", "roaring"]));
  expect(await phone.page.locator(".boss > .offstage").textContent()).toBe(
    "The Boar has 5 health. In 2 moves it throws crates on 2 squares. It keeps the fox in a cage.",
  );
});

test("the first win bursts the cage before the finale, and the card does not open it again", async () => {
  const phone = await inLevel(BOAR, (lab) => replay(lab, BOAR, -1));
  const started = await watchAnimations(phone);
  await touchMove(phone, moves.at(-1));
  await phone.dialog.getByText("The fox is free!").waitFor();
  const names = (await started()).map(({ name }) => name);
  expect(names.slice(names.indexOf("cage-flies"))).toContain("turn-into");
  expect(await count(phone, ".freeing .picture-cage-front:visible")).toBe(0);
  expect([await poseOf(phone), await lightOf(phone)]).toEqual(["beaten", "meadow"]);

  await phone.page.keyboard.press("Escape");
  await phone.press("Play again");
  await phone.page.locator('.boss[data-phase="fighting"]').waitFor();
  expect(await count(phone, ".cage")).toBe(0);
});

test("a boss that falls with a goal still to meet throws no more, and its cage stays shut", async () => {
  const bear = 150;
  const phone = await inLevel(bear, (lab) => replay(lab, bear, 14));
  await touchMove(phone, LEVELS[bear - 1].moves[14]);
  await expectHealth(phone, { left: 0, total: 1 });
  await phone.settled();
  expect([await poseOf(phone), phone.view.result]).toEqual(["beaten", null]);
  expect(await count(phone, ".boss-intent, .layer-threat")).toBe(0);
  expect(await count(phone, ".cage:not(.open)")).toBe(1);
});

test("it gloats over a loss, and fights on through the extra moves", async () => {
  const phone = await inLevel(BOAR, (lab) => nearlyLose(lab, BOAR));
  await touchMove(phone, phone.view.swaps[0]);
  await phone.dialog.waitFor();
  await expect.poll(() => poseOf(phone)).toBe("gloating");
  expect(await count(phone, ".boss-intent")).toBe(0);
  await phone.dialog.locator(".button.primary").tap();
  await expect.poll(() => count(phone, ".boss-pips > i")).toBeGreaterThan(0);
  expect(await count(phone, ".boss-pips > i")).toBe(phone.view.boss.strikesIn);
  await expect.poll(() => poseOf(phone)).toMatch(/waiting|aiming/);
});

test("the card names the captive, though many other animals have yet to be met", async () => {
  async function prepare(lab) {
    await reach(lab, BOAR);
    return replay(lab, BOAR, -1);
  }
  const phone = await start({ prepare });
  await phone.open("journey");
  await touchMove(phone, moves.at(-1));
  await phone.dialog.getByText("The fox is free!").waitFor();
  expect(await count(phone, ".freeing")).toBe(1);
});
