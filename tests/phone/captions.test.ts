import { expect, test } from "vitest";
import { reach, reachMove, teaching } from "../support/journey.ts";
import { newGame, playOn } from "../support/lab.ts";
import { expectText, phones } from "../support/phone-test.ts";

const start = phones();

test("Arcade's bar says how far the next level is, and its rules have Rust's numbers", async () => {
  const prepare = (lab) => lab.playUntil("arcade", 1, (view) => view.movesPlayed === 13);
  const phone = await start({ prepare });
  await phone.open("arcade");
  const { level, score, rules } = phone.view;
  await expectText(
    phone.page.locator(".hud"),
    `${level.nextAt - score} to level ${level.number + 1}`,
  );
  await phone.press("Rules");
  await expectText(phone.dialog, `${rules.pointsPerLevel} more with each level`);
  await expectText(phone.dialog, `by move ${rules.milestoneMove}.`);
});

test("the level that teaches ice says nothing of thick ice, which it does not have", async () => {
  const phone = await start({ prepare: (lab) => reachMove(lab, teaching("ice"), 1) });
  await phone.open("journey");
  await phone.page.locator(".lesson").waitFor();
  await phone.press("Rules");
  await expectText(phone.dialog, "Match on ice");
  expect(Math.max(...Object.values(phone.view.ice))).toBe(1);
  expect(await phone.page.locator("main").textContent()).not.toMatch(/thick/i);
});

test("the loss card lists only the goals that are still to do", async () => {
  const level = 7;
  async function prepare(lab) {
    await reach(lab, level);
    for (let seed = 1; seed < 100; seed++) {
      const first = await newGame(lab, { kind: "level", number: level, seed });
      const view = await playOn(lab, first, (view) => view.result || view.movesLeft <= 1);
      const [least, most] = view.goals.map(({ left }) => left).sort((a, b) => a - b);
      if (!view.result && least === 0 && most > 1) return;
    }
  }
  const phone = await start({ prepare });
  await phone.open("journey");
  await phone.swipe(phone.view.swaps[0]);
  await expectText(phone.dialog, "Still to do");
  expect(phone.view.goals.map(({ left }) => left > 0).sort()).toEqual([false, true]);
  expect(await phone.dialog.locator(".goal").count()).toBe(1);
});

test("Jungle's rules give the limit on moves without a capture", async () => {
  const phone = await start();
  await phone.open("jungle");
  await phone.page.getByRole("button", { name: "How to play" }).tap();
  await expectText(phone.page.locator("main"), "after 50 moves each with no capture");
});
