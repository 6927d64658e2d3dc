import { expect, test } from "vitest";
import { reach } from "../support/journey.ts";
import { expectText, phones } from "../support/phone-test.ts";

const start = phones();

test("a boss is seen from afar with its captive, and a tap goes to it and then into its level", async () => {
  const phone = await start({ prepare: (lab) => reach(lab, 15) });
  const { page } = phone;
  await phone.open("map");
  await page.locator(".region-sign").first().scrollIntoViewIfNeeded();
  await phone.press("Ahead: The Boar has caged the fox.");
  await page.locator(".far-boss").waitFor({ state: "detached" });
  const lair = page.getByRole("img", { name: "The Boar has caged the fox." });
  expect(await lair.evaluate((element) => element === document.activeElement)).toBe(true);

  await lair.scrollIntoViewIfNeeded();
  const { x, y, width, height } = await lair.boundingBox();
  await page.touchscreen.tap(x + width / 3, y + height / 2);
  await expectText(phone.dialog, "Win, and the fox goes free!");
  expect(await phone.dialog.locator(".cage .picture-zoo-fox").count()).toBe(1);
});

test("a beaten boss has no cage, and nothing scrolls under the title", async () => {
  const phone = await start({ prepare: (lab) => reach(lab, 16) });
  const { page } = phone;
  await phone.open("map");
  const lair = page.getByRole("img", { name: "The Boar is beaten, and the fox is free." });
  await lair.locator(".picture-zoo-fox").waitFor();
  expect(await lair.locator(".cage").count()).toBe(0);
  for (const size of [
    [320, 568],
    [844, 390],
  ]) {
    await phone.resize(...size);
    const header = await page.locator(".header").boundingBox();
    const land = await page.locator(".page-scroll").boundingBox();
    expect(land.y).toBeGreaterThanOrEqual(header.y + header.height);
  }
});
