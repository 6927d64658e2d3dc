import { expect, test } from "vitest";
import { phones } from "../support/phone-test.ts";

const start = phones();

const systemBack = (phone) => phone.page.evaluate(() => dispatchEvent(new Event("androidback")));

/** From now on, notes whether the page cancels each such event. The returned function lists that. */
async function watchCancelling(phone, type) {
  await phone.page.evaluate((type) => {
    window.cancelled = [];
    addEventListener(type, (event) => window.cancelled.push(event.defaultPrevented));
  }, type);
  return async () => {
    await phone.answered();
    return phone.page.evaluate(() => [...new Set(window.cancelled.splice(0))]);
  };
}

test("a swipe that the system takes from the board does not leave the game, and the next Back does", async () => {
  const phone = await start();
  await phone.open("classic");
  // However slow the machine is, Back comes straight after the swipe.
  await phone.page.evaluate(() =>
    addEventListener("pointercancel", () => dispatchEvent(new Event("androidback"))),
  );
  await phone.drag("a4", "b4", 0.2);
  await phone.touch("touchCancel");
  await phone.answered();
  expect(await phone.screen()).toBe("classic");
  await systemBack(phone);
  await expect.poll(() => phone.screen()).toBe("games");
});

test("a touch on the board is refused to Safari's edge swipe, and still chooses its tile", async () => {
  const phone = await start();
  await phone.open("classic");
  const cancelled = await watchCancelling(phone, "touchstart");
  for (const cell of ["a4", "d4", "h4"]) {
    await phone.tap(cell);
    expect(await cancelled()).toEqual([true]);
    expect(await phone.page.locator(`[aria-selected="true"]`).getAttribute("data-cell")).toBe(cell);
  }
});

test("nothing takes a double tap's zoom or a pull's reload, and a pinch is left to all but a board", async () => {
  const phone = await start();
  await phone.open("classic");
  await phone.press("Rules");
  const styles = await phone.page.evaluate(() => {
    const all = [...document.querySelectorAll("html, body, body :not(.board)")];
    return {
      touch: [...new Set(all.map((element) => getComputedStyle(element).touchAction))],
      pull: all.slice(0, 2).map((element) => getComputedStyle(element).overscrollBehaviorY),
    };
  });
  expect(styles).toEqual({ touch: ["manipulation"], pull: ["none", "none"] });
});

test("without overscroll-behavior, a pull is cancelled unless a list can follow it", async () => {
  const phone = await start({ height: 500, deviceScaleFactor: 1 });
  await phone.page.addInitScript(() => {
    const { supports } = CSS;
    CSS.supports = (...asked) => asked[0] !== "overscroll-behavior" && supports(...asked);
  });
  await phone.load();
  await phone.press("Settings");
  await phone.page.locator(".page-scroll").waitFor();
  const cancelled = await watchCancelling(phone, "touchmove");
  const [high, low] = [200, 300].map((y) => ({ x: 40, y }));
  await phone.flick(high, low);
  expect(await cancelled()).toEqual([true]);
  await phone.page.locator(".page-scroll").evaluate((list) => list.scrollTo(0, 9999));
  await phone.flick(high, low);
  expect(await cancelled()).toEqual([false]);
});
