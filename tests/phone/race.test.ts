import { expect, test } from "vitest";
import { acceptShown, linkTo, pasteLink } from "../support/friends.ts";
import { LEVELS, nearlyLose, reach, replay, teaching, touchMove } from "../support/journey.ts";
import { act, playOn } from "../support/lab.ts";
import { expectFigure, expectText, expectViewDrawn, phones } from "../support/phone-test.ts";
import {
  answerTo,
  challengeOn,
  comparison,
  finishRace,
  firstSwap,
  lastSwap,
  raceUntil,
  sendShown,
  withFriend,
} from "../support/race.ts";
import { findLayoutFaults } from "../support/tour/faults.ts";

const start = phones();
const DAY = "2027-03-17";

async function raceOn(phone, id) {
  const which = { kind: "race", id, today: { date: DAY } };
  return (await phone.lab.ask({ type: "catalog", which })).race;
}

function challengeOnDay(date) {
  return withFriend("koala", async (lab) =>
    linkTo(lab, { kind: "challenge", game: (await lab.playDay(date, 0)).game }),
  );
}

test("a challenge goes out from the result card, is raced and answered, and both see one comparison", async () => {
  const fox = await start({
    prepare: (lab) => lab.playUntil("classic", 4, (view) => view.movesLeft === 1),
  });
  await fox.open("classic");
  await fox.play(fox.view.swaps[0]);
  await fox.dialog.waitFor();
  const dared = fox.view.score;
  const link = await sendShown(fox, "Challenge a friend");

  const koala = await start({
    prepare: (lab) => raceUntil(lab, link, (view) => view.movesLeft === 2),
  });
  await pasteLink(koala, `Beat this! ${link}`);
  await expectText(koala.page.locator(".arrival-card"), "You have this challenge already.");
  await acceptShown(koala);
  await finishRace(koala);
  const raced = koala.view.score;
  await expectText(koala.dialog.locator("h2"), raced > dared ? "You win!" : "Lion wins");
  const answer = await sendShown(koala, "Send your answer");
  expect((await koala.shared()).map((text) => text.includes(answer))).toEqual([true]);
  await koala.press("Compare games");

  await fox.press("Back");
  await pasteLink(fox, answer);
  await acceptShown(fox);
  for (const [phone, mine, theirs] of [
    [koala, raced, dared],
    [fox, dared, raced],
  ]) {
    await comparison(phone);
    await phone.press("Next");
    await expect.poll(() => phone.drawnMoves("played")).toHaveLength(2);
    await phone.page.getByRole("slider").fill("30");
    await expectFigure(phone, "mine", mine);
    await expectFigure(phone, "theirs", theirs);
    await expectText(phone.page.locator(".pane.theirs"), "Accuracy");
  }
});

test("the ghost scores with each move, and a race that is left goes on where it was", async () => {
  const link = await withFriend("koala", challengeOn);
  const phone = await start();
  await pasteLink(phone, link);
  await acceptShown(phone);
  await expectViewDrawn(phone);
  const { scores } = (await raceOn(phone, phone.view.id)).theirs;
  await expectFigure(phone, "ghost", 0);
  for (const move of [1, 2]) {
    await phone.play(lastSwap(phone.view));
    await expectFigure(phone, "ghost", scores[move - 1]);
  }
  const lead = phone.view.score - scores[1];
  const standing = lead === 0 ? "Tied" : `${Math.abs(lead)} ${lead > 0 ? "ahead" : "behind"}`;
  await expectText(phone.page.locator(".race-lead"), `${standing} after move 2`);
  await expectText(phone.page.locator(".ghost"), `Koala scored ${scores[1] - scores[0]} on that`);
  await phone.press("Hint 3 left");
  await expectText(phone.page.locator('[data-lane="score"]'), "1 hint used");

  const { tiles } = phone.view;
  await phone.relaunch();
  await phone.open("friends");
  await phone.page.locator('[data-shared="challenge"] .button').tap();
  await expectFigure(phone, "ghost", scores[1]);
  expect(phone.view.tiles).toEqual(tiles);
  expect(await phone.page.getByRole("button", { name: "Restart" }).count()).toBe(0);
});

test("a stranger races a locked level after one card, with only this board's tips", async () => {
  const level = teaching("ice");
  const link = await withFriend("koala", async (lab) => {
    await reach(lab, level);
    return linkTo(lab, { kind: "challenge", game: (await replay(lab, level)).game });
  });
  const phone = await start({ lessons: true });
  await pasteLink(phone, link);
  await acceptShown(phone);
  await phone.dialog.waitFor();
  expect(await phone.dialog.locator(".rule-list p").allTextContents()).toEqual([
    expect.stringContaining("Swipe a tile"),
    expect.stringContaining("Match on ice"),
  ]);
  await phone.press("Play");
  for (const move of LEVELS[level - 1].moves) {
    await touchMove(phone, move);
    await phone.settled();
  }
  await expectText(phone.dialog.locator("h2"), "A draw");
  const { overview } = await phone.lab.ask({ type: "overview" });
  expect([overview.journey.stars, overview.levelLessonsDone]).toEqual([0, []]);
});

test("a racer is told of the extra moves that the challenger took, and a long name stays on screen", async () => {
  const name = "<b>WWWWWWWWWWWW";
  const link = await withFriend("koala", async (lab) => {
    const details = { face: "koala", name, littleOne: false };
    const { current } = (await lab.ask({ type: "overview" })).overview.family;
    await lab.ask({ type: "changeFamily", change: { kind: "edit", player: current, details } });
    await reach(lab, 8);
    const isOver = (view) => view.isOver;
    const lost = await playOn(lab, await nearlyLose(lab, 8), isOver);
    const { view } = await act(lab, lost, { type: "takeExtraMoves" });
    return linkTo(lab, { kind: "challenge", game: (await playOn(lab, view, isOver)).game });
  });
  const phone = await start({
    width: 320,
    height: 568,
    prepare: (lab) => raceUntil(lab, link, (view) => view.movesLeft === 1, { choose: firstSwap }),
  });
  await phone.load(`#race:${phone.prepared}`);
  await phone.settled();
  expect(await phone.page.evaluate(findLayoutFaults)).toEqual([]);
  await phone.swipe(firstSwap(phone.view));
  await expectText(phone.page.locator(".toast"), "took the extra moves");
  await expectFigure(phone, "moves", 5);
  await finishRace(phone, firstSwap);
  await expectText(phone.dialog, name);
});

test("a daily challenge says first that it is the day's attempt, and then counts as it", async () => {
  const link = await challengeOnDay(DAY);
  const phone = await start({ time: `${DAY}T12:00` });
  await pasteLink(phone, link);
  await expectText(phone.page.locator(".arrival-card"), "your one attempt");
  await acceptShown(phone);
  await expectViewDrawn(phone);
  await playOn(phone.lab, phone.view, (view) => view.movesLeft === 1);
  // The day's own door leads to the race too.
  await phone.load(`#day:${DAY}`);
  await finishRace(phone);
  await expectFigure(phone, "mine", phone.view.score);
  expect((await phone.lab.ask({ type: "records" })).records.daily.played).toBe(1);
});

test("tomorrow's board waits in Friends until its day", async () => {
  const link = await challengeOnDay("2027-03-18");
  const phone = await start({ time: `${DAY}T12:00` });
  await pasteLink(phone, link);
  await expectText(phone.page.locator(".arrival-card"), "opens for you on Mar 18");
  await acceptShown(phone);
  await expectText(phone.page.locator(".friend-group > h2"), "Later");
  const row = phone.page.locator('[data-shared="challenge"] .button');
  await row.tap();
  await expectText(phone.dialog, "opens for you on Mar 18");
  expect(phone.view).toBeNull();
  await phone.setTime("2027-03-18T08:00");
  await phone.load(phone.fragment);
  await expectViewDrawn(phone);
});

test("tomorrow's board is counted on the Friends tab from midnight, with the app in front", async () => {
  const link = await challengeOnDay("2027-03-18");
  const phone = await start({ time: `${DAY}T12:00` });
  await pasteLink(phone, link);
  await acceptShown(phone);
  const heading = phone.page.locator(".friend-group > h2");
  await expectText(heading, "Later");
  await phone.page.locator('[data-tab="friends"][aria-current]').waitFor();
  await phone.answered();
  const badge = phone.page.locator('[data-tab="friends"] .waiting-badge');
  expect(await badge.count()).toBe(0);
  await phone.setTime("2027-03-18T00:00:01");
  await phone.page.evaluate(() => dispatchEvent(new Event("focus")));
  await expectText(badge, "1 game waiting for you");
  await expectText(heading, "Your move");
});

test("an answer opens in an empty profile, and practice offers no challenge", async () => {
  const link = await withFriend("fox", challengeOn);
  const answer = await withFriend("koala", (lab) => answerTo(lab, link));
  const phone = await start();
  await pasteLink(phone, answer);
  await expectText(phone.page.locator(".arrival-card"), "was not sent from here");
  await phone.press("I sent it");
  await comparison(phone);

  await phone.lab.playDay("2026-03-01", 0);
  await phone.lab.playDay("2026-03-01", 0);
  await phone.load("#day:2026-03-01");
  await expectText(phone.dialog, "This was practice.");
  expect(await phone.page.getByRole("button", { name: "Challenge a friend" }).count()).toBe(0);
});
