// Sentences that are true of one state and not of its neighbour.
import { expect, test } from "vitest";
import { reach } from "../support/journey.ts";
import { against } from "../support/jungle.ts";
import { newGame, playOn } from "../support/lab.ts";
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

test("a pasted game names who resigned, and is numbered as its text is", async () => {
  const text = "1. a3a4 a7a6 2. a4a5 g7g6 Blue resigns";
  const phone = await start({
    prepare: (lab) => newGame(lab, { kind: "text", text, level: "rat" }),
  });
  await phone.load("#jungle/jungleGame:practice");
  await phone.press("More");
  expect(await phone.page.locator(".move small").allInnerTexts()).toEqual(["1", "1", "2", "2"]);
  await phone.press("Close");
  await phone.press("Review");
  await phone.page.getByRole("slider").press("End", { timeout: 200_000 });
  await expectText(bubble(phone), "Blue resigned.");
});
