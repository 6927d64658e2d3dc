// The effects scale to what the device can draw.
import { expect, test } from "vitest";
import { arcadeWith } from "../support/lab.ts";
import { watchParticles } from "../support/particles.ts";
import { expectFigure, expectViewDrawn, phones, watchAnimations } from "../support/phone-test.ts";

const start = phones();
const twoBombs = (lab) => arcadeWith(lab, "bomb", "bomb");

/** Runs in the particles' worker: after two frames on time, each takes as long as three. */
function fallBehind() {
  let frames = 0;
  self.requestAnimationFrame = (draw) =>
    setTimeout(() => draw(Math.max(++frames * 16, frames * 48 - 64)));
}

const isSparing = (phone) => phone.page.locator("html.sparing .board > .particles").count();

test("late frames lower the detail in mid-blast, and a smaller window brings it back", async () => {
  const phone = await start({ scalesEffects: true, pace: 1, prepare: twoBombs });
  await phone.open("arcade");
  expect(await isSparing(phone)).toBe(0);
  await expect
    .poll(() => phone.page.workers().some((each) => /painter/.test(each.url())))
    .toBe(true);
  await phone.page
    .workers()
    .find((worker) => /painter/.test(worker.url()))
    .evaluate(fallBehind);

  await phone.play(phone.prepared.swap);
  await expect.poll(() => isSparing(phone)).toBe(1);
  await expectViewDrawn(phone);
  await expectFigure(phone, "score", phone.view.score);
  // What was said and cheered still goes away.
  await phone.page.locator(".praise").waitFor({ state: "detached" });
  await phone.page.locator('.companion [data-mood="calm"]').waitFor();

  await phone.resize(320, 568);
  expect(await isSparing(phone)).toBe(0);
});

test("a large window with no GPU is sparing from its first move, and still tells all", async () => {
  const phone = await start({ width: 1920, height: 1080, prepare: twoBombs });
  await phone.page.evaluate(() => {
    const ask = matchMedia;
    window.matchMedia = (query) => ask(query.includes("transform-3d") ? "not all" : query);
  });
  await phone.open("arcade");
  expect(await isSparing(phone)).toBe(1);
  const [animations, thrown] = [await watchAnimations(phone), await watchParticles(phone)];

  await phone.play(phone.prepared.swap);
  await expectViewDrawn(phone);
  const started = await animations();
  const names = started.map(({ name }) => name);
  expect(names).toEqual(expect.arrayContaining(["orbit", "pop", "points-rise"]));
  for (const costly of ["shake", "praise", "actor-cheer", "points"])
    expect(names).not.toContain(costly);
  expect(started.some(({ on }) => on === "praise")).toBe(true);
  await expect.poll(thrown).toContain("fx-paper-1");
});
