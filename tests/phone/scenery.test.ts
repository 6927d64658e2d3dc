import { expect, test } from "vitest";
import { reach } from "../support/journey.ts";
import { phones } from "../support/phone-test.ts";

const start = phones();

/** The colours of a painted canvas at its four corners, which are black where paint has missed. */
function cornersOf(canvas) {
  const pen = new OffscreenCanvas(canvas.width, canvas.height).getContext("2d", {
    willReadFrequently: true,
  });
  pen.drawImage(canvas, 0, 0);
  return [0, canvas.width - 1].flatMap((x) =>
    [0, canvas.height - 1].map((y) => pen.getImageData(x, y, 1, 1).data.slice(0, 3).join()),
  );
}

test("each game has its own backdrop, which fills a window of any shape", async () => {
  const phone = await start({ prepare: (lab) => reach(lab, 16) });
  const backdrop = phone.page.locator("[data-place]");
  const seen = new Set();
  for (const [game, place] of [
    ["journey", "lake"],
    ["classic", "farm"],
    ["jungle", "jungle"],
  ]) {
    await phone.open(game);
    await expect.poll(() => backdrop.getAttribute("data-place")).toBe(place);
    await expect.poll(async () => seen.has(String(await backdrop.evaluate(cornersOf)))).toBe(false);
    seen.add(String(await backdrop.evaluate(cornersOf)));
    await phone.relaunch();
  }
  for (const [width, height] of [
    [1900, 400],
    [320, 1100],
  ]) {
    await phone.resize(width, height);
    await expect
      .poll(() => backdrop.evaluate((canvas) => [canvas.width, canvas.height]))
      .toEqual([width, height]);
    await expect.poll(() => backdrop.evaluate(cornersOf)).not.toContain("0,0,0");
  }
});

test("a backdrop stays until the next has faded in over it, and is then freed", async () => {
  const phone = await start();
  const home = await phone.page.locator("[data-place].painted").elementHandle();
  await phone.page.evaluate(() => {
    addEventListener("animationstart", ({ target }) => {
      if (target.matches("[data-place]"))
        window.fadedOver = target.previousElementSibling?.matches(".painted");
    });
  });
  await phone.setPace(1);
  await phone.open("jungle");
  await expect.poll(() => home.evaluate((canvas) => canvas.width)).toBe(0);
  expect(await phone.page.evaluate(() => window.fadedOver)).toBe(true);
  expect(await phone.page.locator(".scene").count()).toBe(1);
});

test("night falls on the backdrop when the system turns dark, and lifts again", async () => {
  const phone = await start({ colorScheme: "light" });
  const backdrop = phone.page.locator("[data-place].painted");
  const brightest = async () => Math.max(...String(await backdrop.evaluate(cornersOf)).split(","));
  await expect.poll(brightest).toBeGreaterThan(200);
  const day = await backdrop.evaluate(cornersOf);
  await phone.page.emulateMedia({ colorScheme: "dark" });
  await expect.poll(brightest).toBeLessThan(110);
  await phone.page.emulateMedia({ colorScheme: "light" });
  await expect.poll(() => backdrop.evaluate(cornersOf)).toEqual(day);
});

test("a phone that is turned never shows its backdrop stretched", async () => {
  const phone = await start();
  const backdrop = phone.page.locator("[data-place].painted");
  await backdrop.waitFor();
  await phone.resize(844, 390);
  expect(await backdrop.evaluate(({ width, height }) => [width, height])).toEqual([844, 390]);
});

test("the backdrop is not painted again while a game is played", async () => {
  const phone = await start();
  await phone.open("classic");
  await phone.play(phone.view.swaps[0]);
  await phone.page.locator("[data-place]").evaluate((canvas) => {
    window.paintings = 0;
    new MutationObserver(() => window.paintings++).observe(canvas, { attributeFilter: ["width"] });
  });
  await phone.play(phone.view.swaps[0]);
  expect(await phone.page.evaluate(() => window.paintings)).toBe(0);
});

test("the map holds only the pictures near the window, and ends at a summit", async () => {
  const phone = await start();
  await phone.open("map");
  const held = () =>
    phone.page
      .locator(".region")
      .evaluateAll((all) =>
        all.flatMap((section, region) => (section.querySelector("canvas") ? [region] : [])),
      );
  await expect.poll(held).toEqual([0]);
  const first = await phone.page.locator(".region canvas.painted").elementHandle();
  await phone.page.locator(".summit").scrollIntoViewIfNeeded();
  await expect.poll(held).toEqual([9]);
  expect(await first.evaluate((canvas) => canvas.width)).toBe(0);
});

test("the map stays on the player's level when the window changes size", async () => {
  const phone = await start({ prepare: (lab) => reach(lab, 8) });
  await phone.open("map");
  await phone.page.locator(".region canvas.painted").first().waitFor();
  for (const [width, height] of [
    [844, 390],
    [1920, 1080],
  ]) {
    await phone.resize(width, height);
    const { y } = await phone.page.locator(".here button").boundingBox();
    expect(Math.abs(y / height - 0.5)).toBeLessThan(0.185);
  }
});
