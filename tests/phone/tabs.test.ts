// Home, the tabs, and the badges on their doors.

import { expect, test } from "vitest";
import { doorTo } from "../support/doors.ts";
import { playFlip } from "../support/flip.ts";
import { LEVELS, meetAnimals, reach } from "../support/journey.ts";
import { expectText, phones } from "../support/phone-test.ts";

const start = phones();
const TODAY = "2027-03-17";
const SMALLEST = { width: 320, height: 568 };

const expectScreen = (phone, screen) => expect.poll(() => phone.screen()).toBe(screen);
const androidBack = (phone) => phone.page.evaluate(() => dispatchEvent(new Event("androidback")));
const currentTab = (phone) => phone.page.locator('.tab[aria-current="page"]');

/** The door of each badge on the screen, with the badge's words. */
function badges(phone) {
  return phone.page.locator(".waiting-badge").evaluateAll((badges) =>
    badges.map((badge) => {
      const button = badge.closest("button");
      const door = button.dataset.tab ?? button.querySelector("[data-game]").dataset.game;
      return `${door}: ${badge.lastChild.textContent}`;
    }),
  );
}

/** A finger on the middle of a door as it stands. Unlike Playwright's tap, it scrolls nothing. */
async function touch(phone, door) {
  const target = phone.page.locator(doorTo(door));
  await target.waitFor();
  await phone.answered();
  await phone.finishAnimations();
  await phone.page.locator(".tap-shield").first().waitFor({ state: "detached" });
  const { x, y, width, height } = await target.boundingBox();
  await phone.touch("touchStart", { x: x + width / 2, y: y + height / 2 });
  await phone.lift();
}

test("on the smallest phone, any game is at most two taps from Home, with no scrolling", async () => {
  const phone = await start({ ...SMALLEST, prepare: (lab) => reach(lab, 16) });
  for (const [taps, address] of [
    [["journey"], "#journey/level:16"],
    [["daily"], expect.stringMatching(/^#daily.*\/day:/)],
    [["trails"], "#trails"],
    [["games", "map"], "#games/journey"],
    [["games", "classic"], "#games/classic"],
    [["games", "arcade"], "#games/arcade"],
    [["games", "endless"], "#games/endless"],
    [["jungle", "computer"], "#jungle/jungleGame:computer"],
    [["jungle", "friend"], "#jungle/jungleGame:friend"],
    [["jungle", "flipComputer"], "#jungle/flipGame:computer"],
    [["jungle", "flipFriend"], "#jungle/flipGame:friend"],
  ]) {
    await phone.load("#home");
    for (const door of taps) await touch(phone, door);
    await expect.poll(() => phone.fragment).toEqual(address);
    await phone.page.locator(".board, .region, dialog, .trail-door").first().waitFor();
  }
});

test.each([
  [320, 568],
  [844, 390],
  [1280, 800],
])("at %i×%i Flip Jungle's door is as large as Jungle's", async (width, height) => {
  const phone = await start({ width, height });
  await phone.open("jungle");
  const doors = phone.page.locator(".game-door");
  await doors.nth(1).waitFor();
  const [jungle, flip] = await doors.evaluateAll((doors) =>
    doors.map((door) => [door.offsetWidth, door.offsetHeight]),
  );
  expect(flip).toEqual(jungle);
});

test("a game returns to the tab that opened it, and any tab to Home, which Back leaves", async () => {
  const phone = await start();
  for (const tab of ["zoo", "jungle", "games"]) await phone.open(tab);
  expect(phone.fragment).toBe("#games");
  await phone.open("flipComputer");
  expect(await phone.page.getByRole("navigation").count()).toBe(0);
  await androidBack(phone);
  await expectText(currentTab(phone), "Jungle");
  await androidBack(phone);
  await expectText(currentTab(phone), "Home");
  expect(await phone.page.evaluate(() => window.shell.interceptsBack)).toBe(false);
});

test("a reload keeps the tab, and an address from before the tabs still opens", async () => {
  const phone = await start();
  await phone.open("games");
  await phone.relaunch(phone.fragment);
  await expectText(currentTab(phone), "Games");
  for (const [fragment, screen, below] of [
    ["#classic", "classic", "home"],
    ["#records", "records", "home"],
    ["#jungle/flip", "flip", "jungle"],
    ["#journey/zoo:lake", "zoo", "journey"],
  ]) {
    await phone.load(fragment);
    await expectScreen(phone, screen);
    await phone.press("Back");
    await expectScreen(phone, below);
  }
});

test("the arrow keys walk along the tabs, and Enter opens one and reads its title", async () => {
  const phone = await start();
  const focus = phone.page.locator(":focus");
  await currentTab(phone).press("ArrowRight");
  await expectText(focus, "Jungle");
  await focus.press("ArrowRight");
  await expectText(focus, "Friends");
  await focus.press("ArrowRight");
  await expectText(focus, "Zoo");
  await focus.press("Enter");
  await expectText(phone.page.locator("h1:focus"), "My zoo");
});

test("whatever waits has one badge on Home, and loses it once it is seen to", async () => {
  async function prepare(lab) {
    await reach(lab, 3);
    await lab.playUntil("arcade", 1, (view) => view.movesPlayed === 1);
    await lab.playJungle({ moves: "a3a4" });
    await playFlip(lab, { turns: "b2" });
  }
  const phone = await start({ time: `${TODAY}T12:00`, prepare });
  const tabs = ["games: 1 game to continue", "jungle: 2 games to continue"];
  await expect.poll(() => badges(phone)).toEqual(["daily: New", "zoo: 1 animal to meet", ...tabs]);
  await phone.open("jungle");
  await expect
    .poll(async () => (await badges(phone)).slice(0, 2))
    .toEqual(["friend: Continue", "flipFriend: Continue"]);

  await meetAnimals(phone.lab);
  await phone.lab.playDay(TODAY, 0);
  await phone.relaunch();
  await phone.answered();
  expect(await badges(phone)).toEqual(["zoo: Something to build", ...tabs]);
});

test("a game that is left halfway is counted on its tab at once", async () => {
  const phone = await start();
  await phone.open("classic");
  await phone.play(phone.view.swaps[0]);
  await phone.press("Back");
  await phone.page.getByRole("button", { name: "Games 1 game to continue" }).waitFor();
});

test("locked Trails say what opens them, and go nowhere", async () => {
  const phone = await start({ prepare: (lab) => reach(lab, 15) });
  await touch(phone, "trails");
  await expectText(phone.page.locator(".toast"), "once you are past Meadow");
  expect(await phone.screen()).toBe("home");
});

test("after Journey the big button leads to the trails, and the map has a chip", async () => {
  const phone = await start({ prepare: (lab) => reach(lab, LEVELS.length + 1) });
  expect(await phone.page.locator(".chip strong").allTextContents()).toEqual(["Daily", "Map"]);
  await phone.press("Trails Journey complete!");
  await expectScreen(phone, "trails");
});
