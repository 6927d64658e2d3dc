import { expect, test } from "vitest";
import { en } from "../../ui/src/i18n/en/index.ts";
import { playFlip } from "../support/flip.ts";
import { nearlyLose, reach, reachMove, replay, teaching } from "../support/journey.ts";
import { catalog, makeMove, newGame } from "../support/lab.ts";
import { expectText, freeze, phones } from "../support/phone-test.ts";
import { inPhase, walkUntil } from "../support/trail.ts";

const start = phones();

test("Back during the last cascade brings the result, and only then leaves", async () => {
  const prepare = (lab) => lab.playUntil("classic", 1, (view) => view.movesLeft === 1);
  const phone = await start({ prepare });
  await phone.open("classic");
  await freeze(phone);
  await phone.swipe(phone.view.swaps[0]);
  await phone.answered();
  await phone.page.keyboard.press("Escape");
  await freeze(phone, false);
  await expectText(phone.dialog, "Out of moves");
  await phone.press("Back");
  expect(await phone.screen()).toBe("games");
});

test("a level's lesson outlasts a restart of the app and of the level, until it is skipped", async () => {
  const phone = await start({ prepare: (lab) => reachMove(lab, teaching("stripe"), 1) });
  const [firstStep, tip] = en.elements.mechanics.stripe;
  const lesson = phone.page.locator(".lesson");
  await phone.open("journey");
  await expectText(lesson, tip);
  await newGame(phone.lab, { kind: "level", number: teaching("stripe") });
  await phone.relaunch();
  await phone.open("journey");
  await phone.press("Play");
  await expectText(lesson, firstStep);
  await phone.press("Skip");
  await phone.press("Settings");
  await phone.press("Back");
  await phone.settled();
  expect([await lesson.count(), await phone.dialog.count()]).toEqual([0, 0]);
  await phone.relaunch();
  await phone.open("journey");
  await phone.press("Play");
  await phone.page.getByRole("button", { name: "Restart" }).waitFor();
  expect(await lesson.count()).toBe(0);
});

test("Classic's Restart says that the score stays, and it does", async () => {
  const prepare = (lab) => lab.playUntil("classic", 1, (view) => view.movesPlayed === 2);
  const phone = await start({ prepare });
  await phone.open("classic");
  await phone.press("Restart");
  await expectText(phone.dialog, "still counts toward your best");
  await phone.press("Restart");
  await phone.settled();
  expect(phone.view).toMatchObject({ score: 0, best: phone.prepared.score });
});

test("a practice game is replaced only after a question, and can be thrown away from the Games tab", async () => {
  async function prepare(lab) {
    const { game } = await replay(lab, 1);
    const view = await newGame(lab, { kind: "practice", game, moves: 0 });
    await makeMove(lab, view, view.swaps[0]);
  }
  const phone = await start({ prepare });
  await phone.open("records");
  await phone.page.locator(".game-list button").tap();
  await phone.press("Review");
  await phone.page.getByRole("button", { name: "Try from here" }).tap({ timeout: 90_000 });
  await expectText(phone.dialog, "It is unfinished, and will be lost.");
  await phone.press("Cancel");
  for (const screen of ["pastLevel", "records", "games"]) {
    await phone.press("Back");
    await expect.poll(() => phone.screen()).toBe(screen);
    await phone.answered();
  }
  await phone.press("Throw away: Level 1 practice");
  await phone.press("Throw away");
  await phone.page.locator(".practice-buttons").waitFor({ state: "detached" });
  await expectText(phone.page.locator(":focus"), "Games");
  expect((await phone.lab.ask({ type: "overview" })).overview.inProgress).toEqual([]);
});

/** Comes to a level, and loses it until it may be skipped. */
async function earnSkip(lab, level) {
  await reach(lab, level);
  const isSkippable = async () => (await catalog(lab, "journeyMap")).map.levels[level - 1].canSkip;
  while (!(await isSkippable())) await nearlyLose(lab, level);
}

test("skipping a half-played level asks first, and leads past it", async () => {
  const phone = await start({ prepare: (lab) => earnSkip(lab, 15) });
  await phone.open("map");
  await phone.press("Skip level 15");
  await expectText(phone.dialog, "This game will be thrown away.");
  await phone.press("Skip this level");
  await phone.page.locator(".region-end button").tap();
  await phone.press("On to Frozen Lake");
  await expectText(phone.dialog, "Level 16");
});

test("the map marks a half-played level, and offers a skip that has been earned", async () => {
  const level = 9;
  async function prepare(lab) {
    await earnSkip(lab, level);
    await reachMove(lab, 2, 1);
  }
  const phone = await start({ prepare });
  await phone.open("map");
  await phone.page.getByRole("button", { name: /^Level 2,.*unfinished/ }).waitFor();
  await phone.press(`Skip level ${level}`);
  await phone.page.getByRole("button", { name: `Level ${level}, skipped` }).waitFor();
  await phone.press(`Level ${level + 1}`);
  await expectText(phone.dialog, "Give up level 2?You are partway through it.");
  await phone.press("Give up");
  await expectText(phone.dialog, `Level ${level + 1}`);
});

test("a ceremony seen again offers no way to end a half-played level", async () => {
  const phone = await start({ prepare: (lab) => reachMove(lab, 21, 1) });
  await phone.open("map");
  await phone.page.locator(".region-end button").tap();
  await phone.page.locator(".ceremony").waitFor();
  expect(await phone.page.locator(".ceremony .actions button").allInnerTexts()).toEqual(["Map"]);
});

test("each door on the way to a half-played Flip game or trail is marked", async () => {
  async function prepare(lab) {
    await playFlip(lab, { turns: "b2" });
    await reach(lab, 16);
    await walkUntil(lab, inPhase("fork"));
  }
  const phone = await start({ prepare });
  const marked = phone.page.locator("button:has(.waiting-badge)").filter({ hasText: "Continue" });
  for (const [place, doors] of [
    ["", ["Trails", "Games", "Jungle"]],
    ["#games", ["Trails", "Games", "Jungle"]],
    ["#jungle", ["A friend", "Games", "Jungle"]],
    ["#flip", ["Two players"]],
    ["#journey", ["Trails"]],
  ]) {
    await phone.load(place);
    await expect
      .poll(() => marked.allTextContents())
      .toEqual(doors.map((door) => expect.stringContaining(door)));
  }
});
