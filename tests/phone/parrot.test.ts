// The ninth opponent, which stands beside the ladder.

import { expect, test } from "vitest";
import { against } from "../support/jungle.ts";
import { expectText, expectViewDrawn, phones } from "../support/phone-test.ts";

const start = phones();

test("the Parrot is open from the start, has no crown, and waits behind the tab's door", async () => {
  const phone = await start();
  await phone.open("ladder");
  await phone.page.getByRole("radio", { name: /^Parrot/ }).tap();
  await expectText(phone.page.locator(".ladder-line"), "gets to know you");
  await phone.press("Play the Parrot");
  await expectText(phone.page.locator(".table-head .bubble"), "Squawk!");
  expect(await phone.page.locator(".rival-crown").count()).toBe(0);

  await expectViewDrawn(phone);
  await phone.swipe({ from: "a3", to: "a4" });
  await expect.poll(() => phone.view.history.length).toBe(2);
  await phone.press("Back");
  await expectText(phone.page.locator(".ladder-actions"), "Continue");
  await phone.press("Back");
  await expectText(phone.page.locator('[data-game="computer"]'), "Play the Parrot");
});

test("a win against the Parrot leads to another game with it, and into the history", async () => {
  const phone = await against(start, "parrot", { position: "7/3L3/7/7/7/7/7/7/r6 w" });
  await phone.swipe({ from: "d8", to: "d9" });
  await expectText(phone.dialog, "I must copy that");
  await phone.press("Play again");
  await expect.poll(() => phone.view.history).toEqual([]);
  expect(phone.view.opponent.level).toBe("parrot");
  await phone.press("Back");
  await phone.open("ladder");
  await expectText(phone.page.locator(".game-list"), "Jungle against the Parrot");
});
