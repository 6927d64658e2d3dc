import { expect, test } from "vitest";
import { viewIn } from "../support/lab.ts";
import { expectFigure, expectText, expectViewDrawn, phones } from "../support/phone-test.ts";

const start = phones();
const TODAY = "2027-03-17";
const clipboard = { permissions: ["clipboard-read", "clipboard-write"] };
const dailyDoor = (phone) => phone.page.locator('button:has([data-game="daily"])');
const pasted = (phone) => phone.page.evaluate(() => navigator.clipboard.readText());

function onLastMove(options = {}) {
  async function prepare(lab) {
    await lab.playDay("2027-03-16", 0);
    await lab.playDay(TODAY, 1);
  }
  return start({ time: `${TODAY}T23:50`, prepare, ...options });
}

test("two devices, far apart, get the same board and targets on the same date", async () => {
  const boards = [];
  for (const [timezoneId, time] of [
    ["Pacific/Auckland", `${TODAY}T00:30+13:00`],
    ["America/Los_Angeles", `${TODAY}T23:30-07:00`],
  ]) {
    const phone = await start({ timezoneId, time });
    await phone.open("daily");
    await expectText(phone.dialog, "March 17");
    await expectText(phone.dialog, phone.view.daily.targets.gold.toLocaleString("en"));
    await phone.press("Play");
    await expectViewDrawn(phone);
    boards.push([await phone.drawn(), phone.view.daily.targets]);
  }
  expect(boards[0]).toEqual(boards[1]);
});

test("a game that runs past midnight counts for its own day, and is copied for a chat", async () => {
  const phone = await onLastMove(clipboard);
  await phone.setTime("2027-03-18T00:05");
  await phone.relaunch();
  await expectText(dailyDoor(phone), "DailyNew");
  await phone.open("daily");
  await expectText(phone.dialog, "March 18");
  await phone.press("Calendar");
  await phone.press("March 17, Continue");
  await expectFigure(phone, "moves", 1);
  await phone.settled();
  await phone.swipe(phone.view.swaps[0]);
  await expectText(phone.dialog, "2-day streak as of Mar 17");
  const score = phone.view.score.toLocaleString("en");

  // The system may kill the web view while the player is in another app.
  await phone.load();
  await phone.dialog.waitFor();
  await phone.press("Copy result");
  await expectText(phone.dialog, "Copied");
  expect((await pasted(phone)).split("\n")).toEqual([
    "Menagerie · Daily board 2027-03-17",
    expect.stringContaining(`${score} points`),
    expect.stringMatching(/^[▁-█]{10}$/),
    "2-day streak",
  ]);

  await phone.press("Calendar");
  await expectText(phone.page.locator(".today"), "March 18");
  await expectText(phone.page.locator(".today"), "Streak2 days");
  await phone.page.getByRole("button", { name: new RegExp(`^March 17.*${score}`) }).waitFor();
});

test("the daily board's door and the calendar turn the day at midnight, with the app in front", async () => {
  const phone = await start({ time: `${TODAY}T12:00`, prepare: (lab) => lab.playDay(TODAY, 0) });
  async function comeToMidnight(date) {
    await phone.setTime(`${date}T23:59:59`);
    // The page takes its bearings when it gains the focus. After that, only its timer can act.
    await phone.page.evaluate(() => dispatchEvent(new Event("focus")));
  }
  await phone.open("games");
  await expectText(dailyDoor(phone), "points\n1-day streak");
  await comeToMidnight(TODAY);
  await expectText(dailyDoor(phone), "Daily board1-day streakNew");
  await phone.open("daily");
  await phone.press("Calendar");
  await expectText(phone.page.locator(".today"), "March 18");
  await comeToMidnight("2027-03-18");
  await expectText(phone.page.locator(".today"), "March 19");
});

test("the result is copied where the clipboard API is refused", async () => {
  const phone = await onLastMove(clipboard);
  await phone.page.evaluate(() => {
    navigator.clipboard.writeText = () => Promise.reject(new Error("not allowed"));
  });
  await phone.open("daily");
  await phone.swipe(phone.view.swaps[0]);
  await phone.dialog.waitFor();
  await phone.press("Copy result");
  await expectText(phone.dialog, "Copied");
  expect(await pasted(phone)).toContain("Daily board 2027-03-17");
});

test("ending the first attempt asks in those words, shows its result, and practice follows", async () => {
  const phone = await onLastMove();
  await phone.open("daily");
  const { score } = phone.view;
  await phone.press("Rules");
  await expectText(phone.dialog, "Your first attempt is the one that counts.");
  await phone.press("Close");
  await phone.press("End attempt");
  await expectText(phone.dialog, "Only the first attempt counts.");
  await phone.press("End attempt");
  await expectFigure(phone, "final", score);
  await phone.press("Practise");
  await expectFigure(phone, "moves", 30);
  await expectText(phone.page.locator(".hud"), "Practice");
  await phone.settled();
  await phone.play(phone.view.swaps[0]);
  await phone.press("Back");
  await expectText(phone.page.locator(".today"), "Continue");
  await expectText(phone.page.locator(".today"), `${score.toLocaleString("en")} points`);
});

test("practice on one day asks before it replaces practice on another", async () => {
  async function prepare(lab) {
    for (const day of [TODAY, "2027-03-16"]) await lab.playDay(day, 0);
    return lab.playDay("2027-03-16", 28);
  }
  const phone = await start({ time: `${TODAY}T12:00`, prepare });
  await phone.open("daily");
  await phone.press("Practise");
  await expectText(phone.dialog, "It is unfinished, and will be lost.");
  await phone.press("Cancel");
  await phone.page.locator(".today").waitFor();
  expect(await viewIn(phone.lab, "daily", "again")).toEqual(phone.prepared);
  await phone.press("Practise");
  await phone.press("Replace");
  await expectText(phone.dialog, "Another go is practice.");
});

test("a past day is played from the calendar, which loses nothing of today's game", async () => {
  const phone = await onLastMove();
  await phone.open("daily");
  const drawn = await phone.drawn();
  await phone.press("Back");
  await phone.page.locator(".day button").first().waitFor();
  expect(await phone.page.locator(".day button").count()).toBe(17);
  await phone.press("Earlier month");
  await phone.press("February 28");
  await expectText(phone.dialog, "adds nothing to your streak");
  await phone.press("Play");
  await phone.play(phone.view.swaps[0]);
  await phone.press("Back");

  await expectText(phone.page.locator(".month h2"), "February 2027");
  await phone.press("Back");
  await expectText(dailyDoor(phone), "DailyContinue");
  await phone.open("daily");
  await expectFigure(phone, "moves", 1);
  expect(await phone.drawn()).toEqual(drawn);
});

test("a clock set back keeps the results and the streak", async () => {
  const phone = await onLastMove();
  await phone.open("daily");
  await phone.swipe(phone.view.swaps[0]);
  await phone.dialog.waitFor();
  await phone.setTime("2027-03-15T09:00");
  await phone.press("Calendar");
  await expectText(phone.page.locator(".today"), "Streak2 days");
  expect(await phone.page.locator(".day.done").count()).toBe(2);
});
