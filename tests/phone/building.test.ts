// Coins, and choosing, placing and moving things in the zoo.
import { expect, test } from "vitest";
import { buildElsewhere, earnStarsOn, zooOf } from "../support/building.ts";
import { furnish } from "../support/habitats.ts";
import { LEVELS, replay, touchMove } from "../support/journey.ts";
import { expectFigure, expectText, phones } from "../support/phone-test.ts";
import { blankWords, followHandUntil } from "../support/wordless.ts";

const start = phones();
const meadow = async (phone) => (await zooOf(phone.lab)).grounds[0];
const thing = (phone, purpose) => phone.page.locator(`[data-piece="${purpose}"]`);
const sky = (phone) => phone.page.locator(".zoo-words");
const FIRST_OFFER = "Build: Somewhere to drink, 4 coins";

async function inMeadow(levels, purposes = [], options = {}) {
  async function prepare(lab) {
    await earnStarsOn(lab, levels);
    await furnish(lab, "meadow", purposes);
  }
  const phone = await start({ prepare, ...options });
  await phone.load("#zoo:meadow");
  await phone.page.locator("[data-animal]").first().waitFor();
  return phone;
}

async function pointAt(phone, across, depth) {
  const { x, y, width, height } = await phone.page.locator(".zoo-ground").boundingBox();
  return { x: x + (width * across) / 100, y: y + (height * depth) / 100 };
}

async function middleOf(locator) {
  const { x, y, width, height } = await locator.boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

test("a win shows its coins and leads to the zoo, where a thing is chosen, placed by a tap and kept", async () => {
  async function prepare(lab) {
    await earnStarsOn(lab, 1);
    await replay(lab, 2, -1);
  }
  const phone = await start({ prepare });
  await expectFigure(phone, "coins", 3);
  await phone.open("journey");
  await touchMove(phone, LEVELS[1].moves.at(-1));
  await phone.dialog.waitFor();
  const { stars } = phone.view.result;
  await expectText(phone.dialog, `You have earned ${stars} coin`);

  await phone.press("Build");
  await expectText(sky(phone), "Meadow · 0 of 5 built");
  await phone.press(FIRST_OFFER);
  await phone.press("fountain");
  const { x, y } = await pointAt(phone, 80, 20);
  await phone.page.touchscreen.tap(x, y);
  await phone.press("Build the fountain here for 4 coins");
  await expectText(sky(phone), "Meadow · 1 of 5 built");
  await expectFigure(phone, "coins", stars - 1);

  await phone.relaunch("#zoo");
  await phone.page.getByRole("button", { name: "fountain" }).waitFor();
  const built = [{ purpose: "drink", choice: 1, spot: { across: 80, depth: 20 } }];
  expect((await meadow(phone)).built).toEqual(built);
});

test("by keyboard the arrows move a thing, Escape cancels, and Enter builds it and says where", async () => {
  const phone = await inMeadow(2);
  const { keyboard } = phone.page;
  await phone.page.getByRole("button", { name: FIRST_OFFER }).press("Enter");
  await keyboard.press("Escape");
  expect([await phone.screen(), (await meadow(phone)).built]).toEqual(["zoo", []]);

  await keyboard.press("Enter");
  await phone.page.getByRole("button", { name: "well", exact: true }).press("Space");
  for (let step = 0; step < 22; step++)
    for (const key of ["ArrowLeft", "ArrowUp"]) await keyboard.press(key);
  await keyboard.press("ArrowRight");
  await keyboard.press("Shift+ArrowDown");
  const slider = phone.page.getByRole("slider", { name: "Move the well left or right" });
  expect(await slider.getAttribute("aria-valuetext")).toBe("at the back on the left");
  await keyboard.press("Enter");
  await phone.page.getByText("You have built the well at the back on the left.").waitFor();
  const built = [{ purpose: "drink", choice: 2, spot: { across: 12, depth: 9 } }];
  expect((await meadow(phone)).built).toEqual(built);
  await expectText(phone.page.locator("button:focus"), "Build");
});

test("a thing is dragged by a finger or a mouse, and changed from its card, all for free", async () => {
  const phone = await inMeadow(5, ["drink", "shelter"]);
  const spotNow = async () => (await meadow(phone)).built[1].spot;
  const from = await middleOf(thing(phone, "shelter"));
  await phone.flick(from, { x: from.x - 156, y: from.y });
  await expect.poll(spotNow).toEqual({ across: 32, depth: 20 });

  await thing(phone, "shelter").press("Enter");
  await phone.press("Move or change");
  await phone.press("tent");
  const { x, y } = await middleOf(phone.page.locator(".lifted .tappable"));
  await phone.page.mouse.move(x, y);
  await phone.page.mouse.down();
  await phone.page.mouse.move(x + 78, 843, { steps: 3 });
  await phone.page.mouse.up();
  await phone.press("Put the tent here");
  await expect.poll(spotNow).toEqual({ across: 52, depth: 75 });
  expect([(await meadow(phone)).built[1].choice, (await zooOf(phone.lab)).coins]).toEqual([2, 5]);
});

test("a thing that costs too much can be tried out but not built, and says how far off it is", async () => {
  const phone = await inMeadow(1);
  await phone.press(FIRST_OFFER);
  await expectText(sky(phone), "1 more coin to go.");
  await phone.page.keyboard.press("Enter");
  await phone.press("Cancel");
  await phone.press(FIRST_OFFER);
  await phone.page.evaluate(() => dispatchEvent(new Event("androidback")));
  await expectText(sky(phone), "Meadow · 0 of 5 built");
  expect(phone.asked("change")).toEqual([]);
});

test("after the five there are small things, and a double tap pays for one", async () => {
  const phone = await inMeadow(17, ["drink", "shelter", "eat", "climb", "play"]);
  await phone.press("Build: A small thing, 5 coins");
  await phone.press("flag");
  await phone.page.getByRole("button", { name: "Build the flag here for 5 coins" }).dblclick();
  await expectFigure(phone, "coins", 6);
  expect((await meadow(phone)).ornaments).toMatchObject([{ kind: "flag" }]);
});

test("coins that two devices both spent leave none, and the true way to the next thing is told", async () => {
  const phone = await inMeadow(3);
  await buildElsewhere(phone.lab, "meadow", { drink: 4, shelter: 8 });
  await phone.load("#zoo:meadow");
  await phone.press("0 coins");
  await expectText(phone.dialog, "all that you built stays. Your next 3 coins");
  await phone.page.keyboard.press("Escape");
  await phone.press("Build: Something to eat, 8 coins");
  await expectText(sky(phone), "11 more coins to go, with 3 for what you built on two devices.");
});

test("the Zoo tab is marked when something can be built, and not again after a look", async () => {
  const phone = await start({ prepare: (lab) => earnStarsOn(lab, 2) });
  const badge = phone.page.locator('[data-tab="zoo"] .waiting-badge');
  await expectText(badge, "Something to build");
  await phone.open("zoo");
  await phone.open("home");
  expect(await badge.count()).toBe(0);
});

test("a little one builds by following the hand", async () => {
  const phone = await inMeadow(4, [], { settings: { littleOne: true } });
  await blankWords(phone);
  await followHandUntil(phone, () => thing(phone, "shelter").isVisible());
  expect((await zooOf(phone.lab)).coins).toBe(2);
});
