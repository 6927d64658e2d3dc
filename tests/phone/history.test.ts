import { expect, test } from "vitest";
import { replay } from "../support/journey.ts";
import { expectFigure, expectText, phones } from "../support/phone-test.ts";

const start = phones();
const TODAY = "2027-03-17";
const row = (phone, name) => phone.page.locator(".game-list").getByRole("button", { name });

test("Records opens a past game's result and review, after a restart and a newer game", async () => {
  async function prepare(lab) {
    const classic = await lab.playUntil("classic", 1, (view) => view.result);
    await lab.playUntil("classic", 2, (view) => view.movesPlayed === 1);
    await replay(lab, 1);
    await replay(lab, 2);
    await lab.playDay("2026-03-16", 0);
    return classic;
  }
  const phone = await start({ prepare });
  await phone.relaunch();
  await phone.open("records");
  await phone.press("All recent games");
  await row(phone, /^Level 1/).tap();
  await expectText(phone.dialog, "Level won!");
  await phone.press("Back");

  await row(phone, /^Classic/).tap();
  await expectFigure(phone, "final", phone.prepared.score);
  await phone.press("Review");
  await phone.page.locator(".board").waitFor();
  await expect.poll(() => phone.jobResult?.review.moves.length, { timeout: 60_000 }).toBe(30);
  await phone.press("Back");
  await phone.dialog.waitFor();
  await phone.press("Back");
  await expect
    .poll(() => phone.page.evaluate(() => document.activeElement.textContent))
    .toMatch(/^Classic/);
  const { overview } = await phone.lab.ask({ type: "overview" });
  expect(overview.modes.classic.inProgress.movesLeft).toBe(29);
});

test("a finished day opens its result, and the calendar copies what the card copies", async () => {
  const phone = await start({
    time: `${TODAY}T12:00`,
    permissions: ["clipboard-read", "clipboard-write"],
    prepare: (lab) => lab.playDay(TODAY, 0),
  });
  async function copy() {
    await phone.page.evaluate(() => navigator.clipboard.writeText(""));
    await phone.press("Copy result");
    await expectText(phone.page.locator("main"), "Copied");
    return phone.page.evaluate(() => navigator.clipboard.readText());
  }
  await phone.open("daily");
  const fromCalendar = await copy();
  await phone.page.getByRole("button", { name: /^March 17/ }).tap();
  await expectFigure(phone, "final", phone.prepared.score);
  expect(await copy()).toBe(fromCalendar);
  expect(fromCalendar).toMatch(/[▁-█]{10}/);
  expect(phone.asked("start")).toEqual([]);
});
