import { expect, test } from "vitest";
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
  const phone = await start();
  for (const [fragment, screen, corrected] of [
    ["#journey/level:x", "journey", "#journey"],
    ["#<b>", "home", ""],
  ]) {
    await phone.load(fragment);
    expect(await phone.screen()).toBe(screen);
    await expect.poll(() => phone.fragment).toBe(corrected);
  }
});

test("an old address does not replace the level in progress", async () => {
  async function prepare(lab) {
    const { view } = await lab.ask({ type: "journeyOpen", level: 1 });
    await lab.ask({
      type: "journeySwap",
      slot: "level",
      revision: view.revision,
      ...view.swaps[0],
    });
  }
  const phone = await start({ prepare });
  await phone.load("#journey/level:2");
  await expect.poll(() => phone.screen()).toBe("journey");
  expect(phone.requests.map(({ type }) => type)).not.toContain("journeyOpen");
});
