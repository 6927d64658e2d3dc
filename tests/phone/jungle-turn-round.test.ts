import { expect, test } from "vitest";
import { against } from "../support/jungle.ts";
import { expectViewDrawn, phones } from "../support/phone-test.ts";

const start = phones();

/** The first and last squares on the screen, which a screen reader must meet in the same order. */
async function corners(phone) {
  const cells = phone.page.locator(".cell");
  const [first, last] = [cells.first(), cells.last()];
  expect((await first.boundingBox()).y).toBeLessThan((await last.boundingBox()).y);
  return [await first.getAttribute("data-cell"), await last.getAttribute("data-cell")];
}

test("a board that is turned round is played by touch and keys, and reviewed the same way up", async () => {
  const phone = await against(start, "rat");
  expect(await corners(phone)).toEqual(["a9", "g1"]);
  await phone.press("More");
  await phone.press("Turn round");
  await expect.poll(() => corners(phone)).toEqual(["g1", "a9"]);
  await expectViewDrawn(phone);
  const rows = await phone.page
    .locator(".of-row")
    .evaluateAll((all) => all.map((one) => one.dataset.name));
  expect(rows.join("")).toBe("123456789");

  await phone.swipe({ from: "a3", to: "a4" });
  await expect.poll(() => phone.view.history.length).toBe(2);
  await expectViewDrawn(phone);
  await phone.page.locator('[data-cell="g3"]').focus();
  await phone.page.keyboard.press("Shift+ArrowDown");
  await expect.poll(() => phone.view.history[2]?.to).toBe("g4");
  await expect.poll(() => phone.view.history.length).toBe(4);

  await phone.press("More");
  await phone.press("Resign");
  await phone.press("Resign");
  await phone.press("Review");
  await phone.page.locator(".review-coach").waitFor();
  expect(await corners(phone)).toEqual(["g1", "a9"]);
  await phone.page.keyboard.press("f");
  await expect.poll(() => corners(phone)).toEqual(["a9", "g1"]);
});

test("two friends change places when their board is turned round", async () => {
  const phone = await start({
    async prepare(lab) {
      await lab.playJungle({ moves: "a3a4" });
      await lab.ask({ type: "visit", place: "jungle/jungleGame:friend" });
    },
  });
  await phone.page.locator(".player.red.below").waitFor();
  await phone.page.locator('[data-cell="a7"]').focus();
  await phone.page.keyboard.press("Enter");
  await phone.page.keyboard.press("f");
  await phone.page.locator(".player.blue.below").waitFor();
  await expectViewDrawn(phone);
  expect(await phone.page.locator(".reachable").count()).toBe(0);
  expect(await phone.page.evaluate(() => document.activeElement.dataset.cell)).toBe("a7");
});
