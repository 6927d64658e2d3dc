import { expect, test } from "vitest";
import { SLIPS, slip } from "../support/mistakes.ts";
import { expectText, expectViewDrawn, freeze, phones } from "../support/phone-test.ts";

const start = phones();

const door = (phone) =>
  phone.page.locator("button", { has: phone.page.locator('[data-game="mistakes"]') });
const bubble = (phone) => phone.page.locator(".bubble");
const cards = (phone) => phone.page.locator(".page-cards");

async function withSlip(game) {
  const phone = await start({ time: "2027-03-17T12:00", prepare: (lab) => slip(lab, game) });
  await phone.load("#jungle");
  await expectText(door(phone), "1 to put right");
  await phone.open("mistakes");
  await phone.press("Start");
  await phone.settled();
  return phone;
}

test("a wrong move is refuted on the board, and its reason stays until the next move", async () => {
  const phone = await withSlip(SLIPS.openBlueDen);
  await expectText(bubble(phone), "Against the Wolf");
  await expectText(bubble(phone), "In the game you chose elephant to e7. Stop Red's attack.");
  expect(await phone.page.locator(".cell").first().getAttribute("data-cell")).toBe("g1");

  await phone.swipe({ from: "f7", to: "e7" });
  await expect.poll(() => phone.drawnMoves("played")).toHaveLength(1);
  await freeze(phone);
  await expectText(bubble(phone), "Red reaches your den in");
  await expectText(phone.page.getByRole("log"), "Red reaches your den in");
  await freeze(phone, false);
  await expectViewDrawn(phone);
  expect(phone.view.history).toEqual([]);

  await phone.press("Hint");
  await expect.poll(() => phone.drawnMoves("best")).toHaveLength(1);
  await expectText(bubble(phone), "Red reaches your den in");
  await phone.swipe(phone.view.advice.move);
  await expectText(phone.dialog, "It comes back tomorrow");
  await expectText(bubble(phone), "Solved!");
});

test("a puzzle comes back on its day, and a kind of mistake leads to its puzzles", async () => {
  const phone = await withSlip(SLIPS.openDen);
  await phone.press("Hint");
  await expect.poll(() => phone.drawnMoves("best")).toHaveLength(1);
  const right = phone.view.advice.move;
  await phone.press("Back");
  await expectText(cards(phone), "The next comes back tomorrow.");

  for (const [day, news] of [
    [18, "It comes back in 3 days."],
    [21, "this one is put right"],
  ]) {
    await phone.setTime(`2027-03-${day}T09:00`);
    await phone.relaunch("#jungle/mistakes");
    await phone.press("Start");
    await phone.settled();
    await phone.swipe(right);
    await expectText(phone.dialog, news);
    await phone.press("Done");
    await expectText(cards(phone), "Nothing to put right today");
  }
  await phone.press("Puzzles, Leaving the den open");
  await expect.poll(() => phone.page.locator("select").inputValue()).toBe("saveTheDen");
});

test("a newcomer is told where the puzzles will come from, and a little one has no door", async () => {
  const phone = await start();
  await phone.open("mistakes");
  await expectText(cards(phone), "Finish a game of Jungle.");
  await phone.lab.changeSettings({ littleOne: true });
  await phone.load("#jungle");
  await phone.page.locator('[data-game="puzzles"]').waitFor();
  expect(await door(phone).count()).toBe(0);
});
