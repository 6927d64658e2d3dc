import { expect, test } from "vitest";
import { newGame } from "../support/lab.ts";
import { AS_WEBKIT } from "../support/particles.ts";
import { phones } from "../support/phone-test.ts";

const start = phones();

/** What is emulated here stays with a tab, and any option of the device gets a tab of its own. */
const OWN_TAB = { deviceScaleFactor: 1 };

const footOf = (locator) => locator.evaluate((element) => element.getBoundingClientRect().bottom);

/** Makes `100vh` so many pixels more than `100%`, as a browser's toolbars do. */
async function showToolbars(phone, difference) {
  await phone.devtools.send("Emulation.setSmallViewportHeightDifferenceOverride", { difference });
  return phone.page.evaluate(async () => {
    for (const _ of [1, 2, 3]) await window.shell.nextFrame();
    const probe = document.body.appendChild(document.createElement("div"));
    const [visible, whole] = ["100svh", "100vh"].map((height) => {
      probe.style.height = height;
      return probe.offsetHeight;
    });
    probe.remove();
    return { visible, whole };
  });
}

test("under a browser's toolbars, Home and the zoo are laid out as in a window of what shows", async () => {
  const phone = await start({ ...OWN_TAB, height: 664, settings: { reducedMotion: "on" } });
  async function measure() {
    const home = await footOf(phone.page.locator(".home-doors"));
    await phone.open("zoo");
    const animal = await footOf(phone.page.locator(".resident").first());
    await phone.open("home");
    return [home, animal];
  }
  const { visible, whole } = await showToolbars(phone, 110);
  expect(whole - visible).toBe(110);
  const underToolbars = await measure();
  await phone.resize(390, visible);
  await showToolbars(phone, 0);
  expect(underToolbars).toEqual(await measure());
});

test("installed on iOS, where 100% leaves out the status bar, the scene and a dialog fill the screen", async () => {
  const phone = await start(OWN_TAB);
  await phone.devtools.send("Emulation.setSafeAreaInsetsOverride", { insets: { top: 59 } });
  const { visible, whole } = await showToolbars(phone, 59);
  expect(whole - visible).toBe(59);
  await phone.open("classic");
  await phone.press("Rules");
  expect(await footOf(phone.page.locator("[data-place]"))).toBe(whole);
  expect(await footOf(phone.dialog)).toBeCloseTo(whole, 1);
});

/** Whether a finger would find it from top to bottom: nothing covers it, and nothing clips it. */
const isInView = (locator) =>
  locator.evaluate((element) => {
    const { x, width, top, bottom } = element.getBoundingClientRect();
    return [top + 3, bottom - 3].every((y) =>
      element.contains(document.elementFromPoint(x + width / 2, y)),
    );
  });

test("turning the phone keeps the player's level in view on the map", async () => {
  const phone = await start({ height: 664 });
  await phone.open("map");
  const level = phone.page.locator(".here button");
  await expect.poll(() => isInView(level)).toBe(true);
  await phone.resize(844, 290);
  expect(await isInView(level)).toBe(true);
});

test("on a phone's side, a paste sheet shows its warning, and then its fault", async () => {
  const prepare = (lab) => newGame(lab, { kind: "text", text: "a3a4" });
  const phone = await start({ width: 844, height: 290, prepare });
  await phone.openPasteSheet();
  await expect.poll(() => isInView(phone.page.getByText("Playing on replaces"))).toBe(true);
  await phone.page.getByRole("textbox").fill("1. a3a9");
  await phone.press("Play on");
  await expect.poll(() => isInView(phone.dialog.getByText("can't be played"))).toBe(true);
});

test("a browser's forced dark mode changes no pixel", async () => {
  const phone = await start({ colorScheme: "dark" });
  await phone.press("Settings");
  const card = phone.page.locator(".page-cards .card").first();
  await card.waitFor();
  await phone.finishAnimations();
  const clip = { x: 60, y: (await card.boundingBox()).y + 10, width: 270, height: 150 };
  const light = await phone.page.screenshot({ clip });
  await phone.devtools.send("Emulation.setAutoDarkModeOverride", { enabled: true });
  expect(light.equals(await phone.page.screenshot({ clip }))).toBe(true);
});

test("a board's frame, which hangs over its margin, gives the screen nothing to scroll", async () => {
  const phone = await start();
  await phone.open("classic");
  for (const size of [
    [320, 568],
    [1280, 800],
  ]) {
    await phone.resize(...size);
    const spare = await phone.page
      .locator(".screen")
      .evaluate((screen) => [
        screen.scrollWidth - screen.clientWidth,
        screen.scrollHeight - screen.clientHeight,
      ]);
    expect(spare).toEqual([0, 0]);
  }
});

test("the floor and the backdrop follow the density, though no size changes", async () => {
  const phone = await start(OWN_TAB);
  await phone.open("classic");
  const densities = () =>
    phone.page
      .locator(".board-floor, [data-place]")
      .evaluateAll((all) => all.map(({ width, clientWidth }) => (width / clientWidth).toFixed(1)));
  for (const [deviceScaleFactor, media] of [
    [2, "screen"],
    [1.5, ""],
  ]) {
    const metrics = { width: 390, height: 844, mobile: true, deviceScaleFactor };
    await phone.devtools.send("Emulation.setDeviceMetricsOverride", metrics);
    // A real change has the media queries asked again, and an emulated one does not.
    await phone.devtools.send("Emulation.setEmulatedMedia", { media });
    await expect.poll(densities).toEqual(Array(2).fill(deviceScaleFactor.toFixed(1)));
  }
});

test.each(["contextrestored", "visibilitychange"])(
  "a floor and a backdrop that have lost their pixels are painted again at %s",
  async (event) => {
    const phone = await start(AS_WEBKIT);
    await phone.open("classic");
    const canvases = phone.page.locator(".board-floor, [data-place]");
    const painted = () =>
      canvases.evaluateAll((all) =>
        all.map((canvas) => canvas.getContext("2d").getImageData(99, 99, 1, 1).data[2] > 0),
      );
    await expect.poll(painted).toEqual([true, true]);
    await canvases.evaluateAll((all, event) => {
      for (const canvas of all) canvas.getContext("2d").reset();
      all[0].dispatchEvent(new Event(event, { bubbles: event === "visibilitychange" }));
    }, event);
    await expect.poll(painted).toEqual([true, true]);
  },
);

test("particles in the air follow a change in the insets", async () => {
  const phone = await start({ ...AS_WEBKIT, pace: 1 });
  await phone.open("classic");
  await phone.page.evaluate(() => {
    // Frames that all tell the same time keep every particle in the air.
    const requestFrame = requestAnimationFrame.bind(window);
    window.requestAnimationFrame = (draw) => requestFrame(() => draw(0));
  });
  await phone.play(phone.view.swaps[0]);
  const shape = () =>
    phone.page
      .locator(".particles")
      .evaluate((canvas) => [canvas.clientHeight, (canvas.height / canvas.width).toFixed(2)]);
  expect(await shape()).toEqual([844, (844 / 390).toFixed(2)]);
  await phone.setInsets({ bottom: 44 });
  await expect.poll(shape).toEqual([800, (800 / 390).toFixed(2)]);
});
