import { expect, test } from "vitest";
import { reachMove, replay } from "../support/journey.ts";
import { makeMove, newGame, viewIn } from "../support/lab.ts";
import { expectFigure, expectText, expectViewDrawn, phones } from "../support/phone-test.ts";

const start = phones();
const TODAY = "2027-03-17";
const time = `${TODAY}T12:00`;

/** In a browser a reload starts Rust again too, so only the address says where the player was. */
async function reloadAt(phone, fragment) {
  await expect.poll(() => phone.fragment).toBe(fragment);
  await phone.relaunch(fragment);
}

async function expectBackThrough(phone, ...screens) {
  for (const screen of screens) {
    await phone.press("Back");
    await expect.poll(() => phone.screen()).toBe(screen);
    await phone.answered();
  }
}

test.each([
  ["2027-03-15", "March 15, Continue", 5],
  ["2027-03-16", "March 16, Continue", 7],
])(
  "a reload comes back to the board of %s, while another is unfinished",
  async (date, day, moves) => {
    async function prepare(lab) {
      await lab.playDay("2027-03-15", 5);
      await lab.playDay("2027-03-16", 7);
      await lab.ask({ type: "visit", place: "daily" });
    }
    const phone = await start({ time, prepare });
    await phone.press(day);
    await expectFigure(phone, "moves", moves);
    await reloadAt(phone, `#daily/day:${date}`);
    await expectViewDrawn(phone);
    expect([phone.view.daily.date, phone.view.movesLeft]).toEqual([date, moves]);
    await expectBackThrough(phone, "daily", "home");
    await expect.poll(() => phone.fragment).toBe("");
  },
);

test("a reload comes back to the same month of the calendar, also under another screen", async () => {
  const phone = await start({ time, prepare: (lab) => lab.playDay("2027-02-10", 5) });
  const month = phone.page.locator(".month h2");
  await phone.load("#daily");
  await phone.page.locator(".month-head button").first().tap();
  await reloadAt(phone, "#daily:2027-02");
  await expectText(month, "February 2027");
  await phone.press("February 10, Continue");
  await reloadAt(phone, "#daily:2027-02/day:2027-02-10");
  await expectBackThrough(phone, "daily");
  await expectText(month, "February 2027");
});

test.each([
  ["classic", "classicReview", (lab) => lab.playUntil("classic", 1, (view) => view.result)],
  [
    `daily/day:${TODAY}`,
    `dayReview:${TODAY}`,
    async (lab) => {
      await lab.playDay("2027-03-16", 5);
      await lab.playDay(TODAY, 0);
    },
  ],
])("a reload comes back to the same step of the review of %s", async (game, review, prepare) => {
  const phone = await start({ time, prepare });
  const slider = phone.page.getByRole("slider");
  await phone.load(`#${game}`);
  await phone.press("Review");
  await slider.press("Home");
  for (const _ of [1, 2, 3]) await slider.press("ArrowRight");
  await reloadAt(phone, `#${game}/${review}:3`);
  expect(await slider.inputValue()).toBe("3");
  await expectBackThrough(phone, game.startsWith("daily") ? "day" : game);
  await phone.dialog.getByRole("button", { name: "Review" }).waitFor();
});

test("a faulty address opens the nearest good screen, and is corrected", async () => {
  const prepare = (lab) =>
    newGame(lab, { kind: "pasted", text: "red cat d7 blue cat a5 d7d8 a5a4" });
  const phone = await start({ time, prepare });
  for (const [fragment, screen, corrected] of [
    ["#journey/level:x", "journey", "#journey"],
    ["#<b>", "home", ""],
    ["#daily:2027-13", "daily", "#daily"],
    ["#daily:1999-01", "daily", "#daily:2027-03"],
    ["#daily:2027-04", "daily", "#daily:2027-03"],
    ["#pastedReview:99", "pastedReview", "#pastedReview:2"],
  ]) {
    await phone.load(fragment);
    expect(await phone.screen()).toBe(screen);
    await expect.poll(() => phone.fragment).toBe(corrected);
  }
});

test("the address of another level asks before it gives up the one in progress", async () => {
  const phone = await start({ prepare: (lab) => reachMove(lab, 2, 1) });
  const before = await viewIn(phone.lab, "journey", "level");
  await phone.load("#journey/level:1");
  await expectText(phone.dialog, "Give up level 2?");
  await phone.press("Cancel");
  await expect.poll(() => phone.screen()).toBe("journey");
  expect(await viewIn(phone.lab, "journey", "level")).toEqual(before);

  await phone.load("#journey/level:1");
  await expectText(phone.dialog, "Give up level 2?");
  await phone.press("Give up");
  await expectViewDrawn(phone);
  expect(phone.view).toMatchObject({ level: 1, movesPlayed: 0 });
});

test("the address of another puzzle asks before it replaces a half-solved one", async () => {
  async function prepare(lab) {
    const view = await newGame(lab, { kind: "puzzle", number: 1 });
    return makeMove(lab, view, view.moves[0]);
  }
  const phone = await start({ prepare });
  await phone.load("#jungle/puzzles/puzzle:2");
  await expectText(phone.dialog, "Leave puzzle 1?");
  expect(await viewIn(phone.lab, "jungle", "puzzle")).toEqual(phone.prepared);
});

test("neither a finished day's address nor its Practise replaces practice on another day unasked", async () => {
  async function prepare(lab) {
    for (const day of ["2027-03-15", "2027-03-16"]) await lab.playDay(day, 0);
    await lab.playDay("2027-03-16", 28);
    await lab.playDay(TODAY, 0);
    return viewIn(lab, "daily", "again");
  }
  const phone = await start({ time, prepare });
  await phone.load(`#daily/day:${TODAY}`);
  await phone.dialog.waitFor();
  await phone.press("Practise");
  await expectText(phone.dialog, "It is unfinished, and will be lost.");
  await phone.load("#daily/day:2027-03-15");
  await expectText(phone.dialog, "It is unfinished, and will be lost.");
  await phone.press("Cancel");
  await expect.poll(() => phone.screen()).toBe("daily");
  expect(await viewIn(phone.lab, "daily", "again")).toEqual(phone.prepared);
});

test("a day's address comes back to a later attempt at it", async () => {
  async function prepare(lab) {
    await lab.playDay(TODAY, 0);
    return lab.playDay(TODAY, 28);
  }
  const phone = await start({ time, prepare });
  await phone.load(`#daily/day:${TODAY}`);
  await expectViewDrawn(phone);
  expect(phone.view).toEqual(phone.prepared);
});

test("a reload comes back to a past game whose id has ten digits", async () => {
  async function prepare(lab) {
    for (;;) {
      const view = await replay(lab, 1);
      if (view.id >= 1e9) return view;
    }
  }
  const phone = await start({ prepare });
  await phone.open("records");
  await phone.page.locator(".game-list button").first().tap();
  await reloadAt(phone, `#games/records/pastLevel:${phone.prepared.id}`);
  await expectText(phone.dialog, "Level won!");
  expect(phone.view.id).toBe(phone.prepared.id);
});

test("the address of a game that is gone, or not yet open, leads quietly to the screen below", async () => {
  const prepare = (lab) => lab.playUntil("classic", 1, (view) => view.movesPlayed === 1);
  const phone = await start({ time, prepare });
  for (const [below, gone] of [
    ["records", "pastGame:7"],
    ["records", "pastLevelReview:7"],
    ["records", "practice"],
    ["records", "classicReview"],
    ["journey", "level:2"],
    ["journey", "level:151"],
    ["journey", "expedition:0"],
    ["journey", "levelPractice"],
    ["trails", "trail:week"],
    ["trails", "trailLevel:fresh"],
    ["trails", "trailReview:fresh"],
    ["friends", "trailRace:7"],
    ["journey", "ceremony:0"],
    ["journey", "ceremony:99"],
    ["jungle", "pastJungleReview:7"],
    ["jungle", "jungleGame:practice"],
    ["jungle", "puzzle:9999"],
    ["daily", "day:2027-03-18"],
  ]) {
    await phone.load(`#${below}/${gone}`);
    await expect.poll(() => phone.fragment, { message: gone }).toBe(`#${below}`);
    expect(await phone.page.locator(".toast").count(), gone).toBe(0);
  }
});
