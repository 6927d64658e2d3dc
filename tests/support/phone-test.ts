import { afterAll, afterEach, beforeAll, beforeEach, expect } from "vitest";
import { launchBrowser } from "./browser.ts";
import { BUNDLE } from "./checkout.ts";
import { resetSeeds } from "./lab.ts";
import { Phone, TEST_PACE } from "./phone.ts";

/** Nobody listens, so sound may come late, and it costs less in long pieces. */
const LONG_AUDIO_BUFFERS = "--audio-buffer-size=8192";

/**
 * Gives a test file a function that starts phones. They are closed after each test, which fails
 * if one of them logged an error, broke the content security policy or reached for the network.
 * A test that looks at the middle of an animation starts its phone with `pace: 1`, or freezes it.
 */
export function phones() {
  let browser = null;
  const started = [];
  const spareTabs = [];
  beforeAll(async () => {
    browser = await launchBrowser(BUNDLE, [LONG_AUDIO_BUFFERS]);
  });
  beforeEach(resetSeeds);
  afterEach(async () => {
    const closing = started.splice(0);
    await Promise.all(closing.map((phone) => phone.close()));
    expect(closing.flatMap((phone) => phone.problems)).toEqual([]);
  });
  afterAll(() => browser.close());

  return async (options = {}) => {
    const phone = await Phone.start(browser, { pace: TEST_PACE, spareTabs, ...options });
    started.push(phone);
    return phone;
  };
}

export async function expectViewDrawn(phone) {
  await phone.settled();
  expect(await phone.drawn()).toEqual(phone.expected());
}

export function expectText(locator, text) {
  return expect.poll(() => locator.textContent()).toContain(text);
}

/** Waits for a figure on the panel or the result card, such as "score", to reach a value. */
export function expectFigure(phone, figure, value) {
  const shown = phone.page.locator(`[data-figure="${figure}"]`);
  return expect
    .poll(async () => (await shown.textContent()).replace(/\D/g, ""))
    .toBe(String(value));
}

/** Holds every animation still, or lets them run again. */
export function freeze(phone, frozen = true) {
  return phone.setPace(frozen ? 0 : phone.pace);
}

/** From now on, notes each CSS animation that starts. The returned function lists them. */
export async function watchAnimations(phone) {
  await phone.page.evaluate(() => {
    window.started = [];
    addEventListener("animationstart", ({ animationName, target }) => {
      window.started.push({ name: animationName, on: target.className, text: target.textContent });
    });
  });
  return () => phone.page.evaluate(() => window.started);
}

/** Expects a boss's bar to be as full as its goal says. */
export function expectHealth(phone, { left, total }) {
  const fill = phone.page.locator(".boss-health .meter > div").last();
  const percentGone = () => fill.evaluate(({ style }) => -style.transform.match(/-?[\d.]+/)[0]);
  return expect.poll(percentGone).toBeCloseTo(100 - (100 * left) / total, 1);
}
