// WebKit keeps what other engines would free, so a long evening's play must leave nothing behind.
import { expect, test } from "vitest";
import { touchMove } from "../support/journey.ts";
import { AS_WEBKIT } from "../support/particles.ts";
import { phones, watchAnimations } from "../support/phone-test.ts";

const start = phones();

async function playOn(phone) {
  await touchMove(phone, phone.view.wiggle);
  await phone.settled();
}

test("praise plays afresh each time, and always on the same element", async () => {
  const phone = await start();
  await phone.open("arcade");
  const lines = await phone.page.locator(".praise-stage > p").elementHandles();
  const animations = await watchAnimations(phone);
  const praises = async () => (await animations()).filter(({ on }) => on === "praise").length;
  for (let moves = 0; moves < 30 && (await praises()) < 3; moves++) await playOn(phone);

  expect(await praises()).toBeGreaterThanOrEqual(3);
  const areKept = lines.map((line) => line.evaluate(({ isConnected }) => isConnected));
  expect(await Promise.all(areKept)).toEqual([true, true]);
});

test("in WebKit the falls of a board that was left are taken off their timeline", async () => {
  const phone = await start(AS_WEBKIT);
  await phone.page.evaluate(() => {
    window.played = new Set();
    const { play } = Animation.prototype;
    Animation.prototype.play = function () {
      window.played.add(this);
      play.call(this);
    };
  });
  await phone.open("arcade");
  await playOn(phone);
  await phone.page.evaluate(() => {
    window.firstFalls = [...window.played];
  });
  const timed = () =>
    phone.page.evaluate(() => window.firstFalls.filter(({ timeline }) => timeline).length);
  expect(await timed()).toBeGreaterThan(0);

  await phone.press("Back");
  await phone.open("arcade");
  await playOn(phone);
  await expect.poll(timed).toBe(0);
});
