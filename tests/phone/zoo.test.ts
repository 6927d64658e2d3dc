import { cpSync } from "node:fs";
import { expect, test } from "vitest";
import { LEVELS, meetAnimals, reach, reachMove, replay, touchMove } from "../support/journey.ts";
import { WELL_USED } from "../support/lab.ts";
import { expectText, phones, watchAnimations } from "../support/phone-test.ts";

const start = phones();
const zooOf = async (phone) => (await phone.lab.ask({ type: "overview" })).overview.zoo;
const nextAnimal = (phone) => phone.page.locator('[data-figure="next-animal"]');
const animal = (phone, name) => phone.page.locator(`[data-animal="${name}"]`);

async function settled(lab, level) {
  await reach(lab, level);
  await meetAnimals(lab);
}

test("a new player wins five levels by touch from the big button, and frees the rabbit", async () => {
  const phone = await start({ lessons: true, prepare: (lab) => replay(lab, 1, 0) });
  await expectText(nextAnimal(phone), "3 more stars in Meadow to free the rabbit");
  await phone.open("journey");
  await phone.settled();
  expect([await phone.screen(), await phone.dialog.count()]).toEqual(["level", 0]);

  const animations = await watchAnimations(phone);
  let level = 0;
  async function winNextLevel() {
    if (level++ > 0) {
      await replay(phone.lab, level, 0);
      await phone.press("Next level");
      await phone.press("Play");
    }
    for (const move of LEVELS[level - 1].moves) {
      await touchMove(phone, move);
      await phone.settled();
    }
    await expectText(phone.dialog, "Level won!");
  }
  while (!(await zooOf(phone)).animals[0].freed) await winNextLevel();
  expect(level).toBeLessThanOrEqual(3);
  await expectText(phone.dialog, "The rabbit is free!A happy rabbit");
  await expect
    .poll(async () => (await animations()).map(({ name }) => name))
    .toContain("cage-flies");

  await phone.press("Visit the zoo");
  await animal(phone, "rabbit").waitFor();
  expect(await phone.dialog.count()).toBe(0);
  await phone.page.keyboard.press("Escape");
  await expectText(phone.dialog, "to free the sheep");
  while (level < 5) await winNextLevel();
});

test("a player from the first release gets every animal earned in one welcome, once", async () => {
  const phone = await start({
    settings: { language: "en" },
    seed: (data) => cpSync(WELL_USED, data, { recursive: true }),
  });
  const earned = (await zooOf(phone)).animals.filter(({ freed }) => freed).length;
  expect(earned).toBeGreaterThan(5);
  await phone.page.getByRole("button", { name: `Zoo ${earned} animals to meet` }).waitFor();
  await phone.open("zoo");
  expect(await phone.dialog.locator(".crowd img").count()).toBe(earned);

  await phone.relaunch();
  await phone.open("zoo");
  await phone.press("Meet them");
  await animal(phone, "rabbit").waitFor();
  await phone.relaunch();
  await phone.open("zoo");
  expect(await phone.dialog.count()).toBe(0);
});

test("an animal taken along by keyboard marks the map and watches the board, after a restart too", async () => {
  const phone = await start({ prepare: (lab) => settled(lab, 5) });
  await phone.open("zoo");
  await animal(phone, "rabbit").press("Enter");
  await expectText(phone.page.getByRole("status"), "called a binky");
  await phone.page.getByRole("button", { name: "Take along" }).press("Enter");
  await expect
    .poll(() => animal(phone, "rabbit").getAttribute("aria-label"))
    .toContain("your companion");

  await phone.relaunch();
  await phone.open("journey");
  expect(await phone.page.locator(".companion .actor-body img").getAttribute("src")).toContain(
    "zoo-rabbit",
  );
  await phone.page.keyboard.press("Escape");
  expect(await phone.page.locator(".marker .actor-body img").getAttribute("src")).toContain(
    "zoo-rabbit",
  );
});

test("the arrow keys walk through every habitat, and each shadow tells what frees it", async () => {
  const phone = await start();
  await phone.open("zoo");
  const { animals } = await zooOf(phone);
  for (const habitat of new Set(animals.map((resident) => resident.habitat))) {
    const last = animals.findLast((resident) => resident.habitat === habitat);
    await animal(phone, last.animal).press("Enter");
    await expectText(phone.page.getByRole("status"), " to free the ");
    expect(await phone.page.locator("[data-place]").getAttribute("data-place")).toBe(habitat);
    await phone.page.getByRole("radio", { checked: true }).press("ArrowRight");
  }
});

test.each([
  ["off", 10_000],
  ["on", 1000],
])("with reduced motion %s, a habitat is at rest within %i ms", async (reducedMotion, limit) => {
  const phone = await start({
    pace: 1,
    settings: { reducedMotion },
    prepare: (lab) => settled(lab, 15),
  });
  await phone.open("zoo");
  const ends = await phone.page.evaluate(() =>
    document.getAnimations().map(({ effect }) => effect.getComputedTiming().endTime),
  );
  expect(Math.max(0, ...ends)).toBeLessThan(limit);
});

test("the last level leads to the ending, and then Home says that Journey is complete", async () => {
  const phone = await start({ prepare: (lab) => reachMove(lab, LEVELS.length, -1) });
  await phone.open("journey");
  await touchMove(phone, LEVELS.at(-1).moves.at(-1));
  await phone.dialog.waitFor();
  await phone.press("To the summit");
  await expectText(phone.page.locator(".ending"), `You have climbed all ${LEVELS.length} levels`);
  await phone.relaunch();
  await expectText(phone.page.locator('[data-game="journey"]'), "Journey complete!");
});
