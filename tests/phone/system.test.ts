import { expect, test } from "vitest";
import { expectViewDrawn, phones } from "../support/phone-test.ts";

const start = phones();

test.each([
  ["Android's Back", (phone) => phone.page.evaluate(() => dispatchEvent(new Event("androidback")))],
  ["Escape", (phone) => phone.page.keyboard.press("Escape")],
])("%s closes a dialog, then goes up a screen, and leaves only from Home", async (_, back) => {
  const phone = await start();
  const intercepted = () => phone.page.evaluate(() => window.shell.interceptsBack);
  expect(await intercepted()).toBe(false);
  await phone.open("classic");
  await phone.press("Settings");
  await back(phone);
  await phone.press("Rules");
  await phone.dialog.waitFor();

  await back(phone);
  await phone.dialog.waitFor({ state: "detached" });
  expect([await phone.screen(), await intercepted()]).toEqual(["classic", true]);
  await back(phone);
  await expect.poll(() => phone.screen()).toBe("games");
  expect(await intercepted()).toBe(true);
  await back(phone);
  await expect.poll(() => phone.screen()).toBe("home");
  expect(await intercepted()).toBe(false);
});

test.each([
  [390, 844, { top: 59, right: 0, bottom: 48, left: 0 }],
  [844, 390, { top: 24, right: 48, bottom: 20, left: 59 }],
  [800, 360, { top: 24, right: 0, bottom: 24, left: 32 }],
])("at %i×%i nothing sits under the insets that Android reports", async (width, height, insets) => {
  const phone = await start({ width, height });
  await phone.setInsets(insets);

  async function expectClear() {
    await expect.poll(() => phone.page.evaluate(() => document.getAnimations().length)).toBe(0);
    const parts = await phone.page
      .locator("h1, .button:not(.offstage):visible, .tab > *, .board, .dialog-card")
      .all();
    for (const box of await Promise.all(parts.map((part) => part.boundingBox()))) {
      expect(box.x).toBeGreaterThanOrEqual(insets.left);
      expect(box.y).toBeGreaterThanOrEqual(insets.top);
      expect(box.x + box.width).toBeLessThanOrEqual(width - insets.right);
      expect(box.y + box.height).toBeLessThanOrEqual(height - insets.bottom);
    }
  }
  await expectClear();
  const lines = await phone.page
    .locator("h1")
    .evaluate((name) => name.offsetHeight / Number.parseFloat(getComputedStyle(name).lineHeight));
  expect(Math.round(lines)).toBe(1);
  await phone.open("arcade");
  await expectClear();
  await phone.press("Rules");
  await expectClear();
});

test("the map runs under the insets, and its buttons keep clear of them", async () => {
  const phone = await start({ width: 844, height: 390 });
  await phone.setInsets({ top: 24, right: 48, bottom: 20, left: 59 });
  await phone.open("map");
  const land = await phone.page.locator(".map .page-scroll").boundingBox();
  expect(land).toMatchObject({ x: 0, width: 844, height: 390 - land.y });
  const sky = await phone.page.locator(".skies").boundingBox();
  expect(sky).toMatchObject({ x: 0, width: 844 });
  expect(sky.y).toBeLessThanOrEqual(0);
  const header = await phone.page.locator(".header").boundingBox();
  expect(header).toMatchObject({ x: 59, y: 24, width: 844 - 59 - 48 });
});

test("suspending saves, and a web view that was killed comes back to the same board", async () => {
  const phone = await start();
  await phone.open("arcade");
  await phone.play(phone.view.swaps[0]);
  const drawn = await phone.drawn();
  await phone.emit("tauri://suspended");
  await expect.poll(() => phone.requests.at(-1)).toEqual({ type: "flush" });

  await phone.load();
  await expectViewDrawn(phone);
  expect([await phone.screen(), await phone.drawn()]).toEqual(["arcade", drawn]);
});

test("focus resumes a suspend that has no matching resume", async () => {
  const phone = await start();
  await phone.open("classic");
  await phone.emit("tauri://suspended");
  await phone.emit("tauri://focus");
  await phone.cell("a1").press("Enter");
  await expect.poll(() => phone.haptics).toEqual(["select"]);
});
