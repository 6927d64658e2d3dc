// Sentences that are true of one state and not of its neighbour.
import { expect, test } from "vitest";
import { LEVELS, nearlyLose, reach, reachMove, touchMove } from "../support/journey.ts";
import { against } from "../support/jungle.ts";
import { catalog, newGame, playOn } from "../support/lab.ts";
import { expectText, phones } from "../support/phone-test.ts";

const start = phones();
const bubble = (phone) => phone.page.locator(".bubble");

test("a daily review sets its score against the record of all days", async () => {
  async function prepare(lab) {
    const days = [await lab.playDay("2027-03-16", 0), await lab.playDay("2027-03-17", 0)];
    return days.sort((one, other) => one.score - other.score);
  }
  const phone = await start({ time: "2027-03-17T12:00", prepare });
  const [worse, better] = phone.prepared;
  await phone.load(`#records/pastGameReview:${worse.id}`);
  await phone.page.getByRole("slider").press("End", { timeout: 200_000 });
  await expectText(bubble(phone), `Your record is ${better.score.toLocaleString("en")}.`);
});

test("a board that stays on screen overnight is not called late after a reload", async () => {
  const phone = await start({ time: "2027-03-17T23:50" });
  await phone.open("daily");
  await phone.setTime("2027-03-18T00:05");
  await phone.load();
  await expectText(phone.dialog, "March 17");
  expect(await phone.dialog.innerText()).not.toContain("streak");
});

test("giving up a level says that it is a loss, once it is one", async () => {
  async function prepare(lab) {
    await reach(lab, 15);
    const view = await newGame(lab, { kind: "level", number: 15, seed: 1 });
    await playOn(lab, view, ({ movesPlayed, movesLeft }) => movesPlayed >= movesLeft);
  }
  const phone = await start({ prepare });
  await phone.open("map");
  await phone.page.getByRole("button", { name: /^Level 14\b/ }).tap();
  await expectText(phone.dialog, "it counts as a loss");
});

test("the first hint says that it costs the crown, and may be declined", async () => {
  const phone = await against(start, "rat");
  await phone.press("Hint");
  await expectText(phone.dialog, "but not the crown");
  await phone.press("Cancel");
  expect(phone.asked("think")).toEqual([]);
  await phone.press("Hint");
  await phone.press("Hint");
  await expect.poll(() => phone.view.crown).toBe("forfeited");
});

test("the paste sheet says what a copy of the unfinished game would cost", async () => {
  const opponent = { level: "rat", side: "blue" };
  const phone = await start({ prepare: (lab) => lab.playJungle({ opponent, moves: "a3a4" }) });
  await phone.openPasteSheet();
  await expectText(phone.dialog, "costs that game its crown");
});

test("a pasted game names who resigned, and is numbered as its text is", async () => {
  const text = "1. a3a4 a7a6 2. a4a5 g7g6 Blue resigns";
  const phone = await start({
    prepare: (lab) => newGame(lab, { kind: "text", text, level: "rat" }),
  });
  await phone.load("#jungle/jungleGame:practice");
  await expectText(phone.dialog, "Blue resigned");
  await phone.press("See the board");
  await phone.press("More");
  expect(await phone.page.locator(".move small").allInnerTexts()).toEqual(["1", "1", "2", "2"]);
  await phone.press("Close");
  await phone.press("Review");
  await phone.page.getByRole("slider").press("End", { timeout: 200_000 });
  await expectText(bubble(phone), "Blue resigned.");
});

test("a region whose last level was skipped is crossed, and not complete", async () => {
  async function prepare(lab) {
    await reach(lab, 15);
    while (!(await catalog(lab, "journeyMap")).map.levels[14].canSkip) await nearlyLose(lab, 15);
    await lab.ask({ type: "change", change: { kind: "skipLevel", level: 15 } });
  }
  const phone = await start({ prepare });
  await phone.open("map");
  await phone.press("Celebrate Meadow");
  await expectText(phone.page.locator("h1"), "Meadow crossed!");
});

test("the chain that is spoken for a winning move leaves out the finale", async () => {
  const { moves } = LEVELS[0];
  const phone = await start({ prepare: (lab) => reachMove(lab, 1, moves.length - 1) });
  await phone.open("journey");
  await phone.settled();
  await touchMove(phone, moves.at(-1));
  await expectText(phone.page.getByRole("log"), "Score");
  const [, chain = 1] =
    (await phone.page.getByRole("log").textContent()).match(/chain of (\d+)/) ?? [];
  expect(Number(chain)).toBeLessThanOrEqual(phone.view.longestChain);
  expect(phone.script.filter(({ type }) => type === "clear").length).toBeGreaterThan(Number(chain));
});

test("the puzzle of the day changes at midnight, with the list on screen", async () => {
  const phone = await start({ time: "2027-03-17T23:50" });
  await phone.open("puzzles");
  await phone.setTime("2027-03-18T08:00");
  await phone.page.evaluate(() => dispatchEvent(new Event("focus")));
  await phone.answered();
  await phone.open("dailyPuzzle");
  const { list } = await catalog(phone.lab, "puzzles", { today: { date: "2027-03-18" } });
  expect(phone.view.puzzle.number).toBe(list.daily);
});
