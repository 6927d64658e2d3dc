import { expect, test } from "vitest";
import { LEVELS, reachMove } from "../support/journey.ts";
import { AS_WEBKIT } from "../support/particles.ts";
import { expectViewDrawn, phones } from "../support/phone-test.ts";

const start = phones();

/** The different pictures on the board: a bitmap as its width in pixels, a file as "file". */
function pictures(phone) {
  return phone.page.evaluate(async () => {
    const backgrounds = [...document.querySelectorAll(".board [data-picture]")].map(
      (element) => getComputedStyle(element).backgroundImage,
    );
    const urls = new Set(backgrounds.join().match(/(?<=url\(")[^"]+/g));
    const describe = async (src) => {
      const image = Object.assign(new Image(), { src });
      await image.decode();
      return src.startsWith("blob:") ? image.naturalWidth : "file";
    };
    return [...new Set(await Promise.all([...urls].map(describe)))];
  });
}

async function expectBitmaps(phone, pixelRatio = 1) {
  const { width } = await phone.cell("a1").boundingBox();
  await expect.poll(() => pictures(phone)).toEqual([Math.round(width * pixelRatio)]);
  return width;
}

test.each([false, true])(
  "with plain tiles %s, tiles are bitmaps of one cell in device pixels, at any size",
  async (plainTiles) => {
    const phone = await start({ ...AS_WEBKIT, deviceScaleFactor: 3, settings: { plainTiles } });
    await phone.open("arcade");
    const width = await expectBitmaps(phone, 3);
    await phone.page.setViewportSize({ width: 320, height: 568 });
    await expect.poll(async () => (await phone.cell("a1").boundingBox()).width).toBeLessThan(width);
    await expectBitmaps(phone, 3);
  },
);

test("a level's obstacles are bitmaps too", async () => {
  const level = LEVELS.length;
  const phone = await start({ ...AS_WEBKIT, prepare: (lab) => reachMove(lab, level, 1) });
  await phone.open("journey");
  await expectBitmaps(phone);
});

test("a canvas that only served to make a bitmap or to shade a backdrop is freed", async () => {
  const phone = await start(AS_WEBKIT);
  await phone.page.evaluate(() => {
    const { getContext } = HTMLCanvasElement.prototype;
    window.canvases = new Set();
    HTMLCanvasElement.prototype.getContext = function (...args) {
      canvases.add(this);
      return getContext.apply(this, args);
    };
  });
  await phone.page.emulateMedia({ colorScheme: "dark" });
  await phone.open("classic");
  await phone.page.locator("[data-place=farm].painted").waitFor();
  await expectBitmaps(phone);
  const widths = await phone.page.evaluate(() =>
    [...canvases].filter((canvas) => !canvas.isConnected).map((canvas) => canvas.width),
  );
  expect(new Set(widths)).toEqual(new Set([0]));
});

test("where no bitmap can be made, play goes on with the files", async () => {
  const phone = await start(AS_WEBKIT);
  await phone.page.evaluate(() => {
    HTMLCanvasElement.prototype.getContext = () => {
      window.refused = true;
      return null;
    };
  });
  await phone.open("classic");
  await phone.page.waitForFunction(() => window.refused);
  await phone.swipe(phone.view.swaps[0]);
  await expectViewDrawn(phone);
  expect(await pictures(phone)).toEqual(["file"]);
});
