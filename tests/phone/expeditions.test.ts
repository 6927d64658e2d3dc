import { expect, test } from "vitest";
import { meetAnimals, nearlyEnd, reach, touchMove } from "../support/journey.ts";
import { expectText, expectViewDrawn, phones } from "../support/phone-test.ts";

const start = phones();

/** Plays an expedition by the wiggle, to the move before it is won. */
function nearlyWin(lab, number) {
  const isWon = (ending) => ending === "won";
  return nearlyEnd(lab, { kind: "expedition", number }, isWon, ({ wiggle }) => wiggle);
}

test("an expedition is made, says how often it is won, resumes, and leads to the next", async () => {
  const prepare = async (lab) => {
    await reach(lab, 16);
    await meetAnimals(lab);
  };
  const phone = await start({ settings: { speed: "fast" }, prepare });
  await phone.open("map");
  await phone.press("Expedition 1");
  await expectText(phone.dialog, "A simulated casual player wins");
  await expectText(phone.dialog, `${phone.view.expedition.winPercent}%`);
  await phone.press("Play");
  await touchMove(phone, phone.view.wiggle);
  await expectViewDrawn(phone);

  await phone.relaunch();
  await phone.open("map");
  await phone.page.getByRole("button", { name: "Expedition 1" }).waitFor();
  const { wiggle, movesPlayed } = await nearlyWin(phone.lab, 1);
  await phone.press("Expedition 1 Continue");
  await expect.poll(() => phone.view?.movesPlayed).toBe(movesPlayed);
  await phone.settled();
  await touchMove(phone, wiggle);
  await expectText(phone.dialog, "Onward");
  expect(await phone.dialog.innerText()).not.toContain("to free");
  expect(await phone.page.locator(".star").count()).toBe(0);
  await phone.press("Onward");
  await expectText(phone.dialog, "Expedition 2");
});
