import { expect, test } from "vitest";
import { playFlip } from "../support/flip.ts";
import { LEVELS, meetAnimals, reach, replay } from "../support/journey.ts";
import { newGame, playOn } from "../support/lab.ts";
import { expectViewDrawn, freeze, phones } from "../support/phone-test.ts";

const start = phones();

const fingers = (phone, type, touchPoints) =>
  phone.devtools.send("Input.dispatchTouchEvent", { type, touchPoints });

/** Drags the cat from b2 most of the way to b3, and keeps hold of it. */
async function holdCat(phone) {
  const [from, to] = [await phone.centreOf("b2"), await phone.centreOf("b3")];
  const held = { x: to.x, y: to.y + 5, id: 0 };
  await fingers(phone, "touchStart", [{ ...from, id: 0 }]);
  await fingers(phone, "touchMove", [held]);
  return held;
}

test("a drag that is cut short plays nothing, and leaves nothing for the next touch to play", async () => {
  const phone = await start({ prepare: (lab) => lab.playJungle({ moves: "g3g4 g7g6" }) });
  await phone.open("friend");

  const held = await holdCat(phone);
  await fingers(phone, "touchStart", [held, { ...(await phone.centreOf("a2")), id: 1 }]);
  await fingers(phone, "touchEnd", []);

  await holdCat(phone);
  await fingers(phone, "touchCancel", []);
  await phone.tap("a2");

  await holdCat(phone);
  await phone.page.keyboard.press("l");
  await phone.dialog.waitFor();
  await phone.lift();
  await phone.page.keyboard.press("Escape");

  await holdCat(phone);
  await phone.page.setViewportSize({ width: 844, height: 390 });
  await phone.lift();

  await expectViewDrawn(phone);
  expect(phone.asked("act")).toEqual([]);
  await phone.play({ from: "b2", to: "b3" });
  expect(phone.asked("act")).toHaveLength(1);
});

/** Takes a finger from a cell to a point some cells away, and lifts it at the last one. */
async function wander(phone, cell, ...offsets) {
  const { x, y } = await phone.centreOf(cell);
  const { width } = await phone.cell(cell).boundingBox();
  await phone.touch("touchStart", { x, y });
  for (const [across, down] of offsets) {
    await phone.touch("touchMove", { x: x + across * width, y: y + down * width });
    await phone.page.evaluate(() => window.shell.nextFrame());
  }
  await phone.lift();
  await phone.settled();
}

const chosenCells = (phone) => phone.page.locator('.cell[aria-selected="true"]').count();
const HOME = [0, 0];

test("a Jungle piece is let go wherever its drag ends, but a clumsy tap chooses it", async () => {
  const phone = await start({ prepare: (lab) => lab.playJungle({ moves: "g3g4 g7g6" }) });
  await phone.open("friend");
  for (const [end, path] of Object.entries({
    "put back": [[0, -1], HOME],
    "put back from nearby": [[0, -0.4], HOME],
    "off the board": [[0, 2.2]],
    "out of reach": [[2, 0]],
  })) {
    await wander(phone, "b2", ...path);
    expect(await chosenCells(phone), end).toBe(0);
    await phone.tap("a2");
  }
  await expectViewDrawn(phone);
  expect(phone.view.history).toHaveLength(2);

  await wander(phone, "b2", [0.35, 0]);
  await phone.tap("a2");
  await expect.poll(() => phone.view.history).toHaveLength(3);
});

test("a Flip Jungle tile stays face down if the finger leaves it and comes back", async () => {
  const phone = await start({ prepare: (lab) => playFlip(lab) });
  await phone.load("#flipGame:friend");
  await phone.settled();
  await wander(phone, "b2", [1, 0], HOME);
  expect(phone.asked("act")).toEqual([]);
  await wander(phone, "b2", [0.35, 0]);
  expect(phone.view.history).toHaveLength(1);
});

test("a match-3 tile that is pulled and put back is no longer chosen", async () => {
  const phone = await start();
  await phone.open("classic");
  await phone.settled();
  const { from, to } = phone.view.swaps[0];
  await phone.tap(from);
  await wander(phone, from, [0.4, 0], HOME);
  await phone.tap(to);
  await expectViewDrawn(phone);
  expect(phone.asked("act")).toEqual([]);
});

test("a second finger does not finish a swap that a tap began", async () => {
  const phone = await start();
  await phone.open("classic");
  await phone.settled();
  const { from, to } = phone.view.swaps[0];
  await phone.tap(from);
  const first = { ...(await phone.centreOf(from)), id: 0 };
  await fingers(phone, "touchStart", [first]);
  await fingers(phone, "touchStart", [first, { ...(await phone.centreOf(to)), id: 1 }]);
  await fingers(phone, "touchEnd", []);
  await expectViewDrawn(phone);
  expect(phone.asked("act")).toEqual([]);
});

test("the second half of a double tap is not given to what comes next, however long it is held", async () => {
  const prepare = (lab) => lab.playUntil("classic", 1, (view) => view.movesLeft === 1);
  // On a screen this short, the zoo's tab lies under the foot of the button.
  const phone = await start({ prepare, height: 568 });
  await phone.open("classic");
  await phone.swipe(phone.view.swaps[0]);
  const back = phone.dialog.getByRole("button", { name: "Back" });
  await back.tap({ trial: true });
  const { x, y, width, height } = await back.boundingBox();
  const spot = { x: x + width * 0.2, y: y + height * 0.85 };

  // The page's clock stands still between the taps, so that a slow machine cannot part them.
  await phone.page.clock.install();
  await phone.page.clock.pauseAt(Date.now() + 600_000);
  await phone.touch("touchStart", spot);
  await phone.lift();
  await expect.poll(() => phone.screen()).toBe("games");
  await phone.page.clock.runFor(300);
  await phone.touch("touchStart", spot);
  await phone.page.clock.runFor(300);
  await phone.lift();
  await phone.page.clock.resume();
  await phone.page.locator(".tap-shield").waitFor({ state: "detached" });
  expect(await phone.screen()).toBe("games");

  await phone.touch("touchStart", spot);
  await phone.lift();
  await expect.poll(() => phone.screen()).not.toBe("games");
});

/** Taps a control twice with the page's clock held still, so that a slow machine cannot part them. */
async function doubleTap(phone, control) {
  await control.tap({ trial: true });
  const { x, y, width, height } = await control.boundingBox();
  await phone.page.clock.pauseAt((await phone.page.evaluate(() => Date.now())) + 60_000);
  for (const _ of [1, 2]) {
    await phone.touch("touchStart", { x: x + width / 2, y: y + height / 2 });
    await phone.lift();
    await phone.answered();
    await phone.page.clock.runFor(150);
  }
  await phone.page.clock.resume();
}

test("a double tap counts once on a toggle, in a dialog or out of one, and twice on Undo", async () => {
  async function prepare(lab) {
    await reach(lab, 6);
    await meetAnimals(lab);
    await lab.playJungle({ moves: "a3a4 a7a6 a4a5" });
  }
  const phone = await start({ prepare });
  const { page } = phone;
  await page.clock.install();

  await phone.load("#zoo");
  await page.locator("[data-animal]").first().press("Enter");
  await doubleTap(phone, page.getByRole("button", { name: "Take along" }));
  expect(phone.asked("change")).toHaveLength(1);

  await phone.load("#settings");
  await doubleTap(phone, page.getByRole("switch", { name: "Plain shapes" }));
  expect(await page.getByRole("switch", { name: "Plain shapes" }).isChecked()).toBe(true);

  await phone.load("#puzzles");
  await doubleTap(phone, page.locator("summary").first());
  expect(await page.locator("details[open]").count()).toBe(0);

  await phone.load("#flipGame:friend");
  await doubleTap(phone, page.getByRole("switch"));
  expect(await page.getByRole("switch").isChecked()).toBe(true);

  await phone.load("#jungleGame:friend");
  await doubleTap(phone, page.getByRole("button", { name: "Undo" }));
  expect(phone.view.history).toHaveLength(1);
});

/** Runs in the page: the class of each thing on the board, other than a cell, that takes input. */
function findTouchableDecorations() {
  const drawn = document.querySelectorAll(".board :not(.grid, .grid-row, .cell)");
  const touchable = [...drawn].filter((thing) => getComputedStyle(thing).pointerEvents !== "none");
  return [...new Set(touchable.map((thing) => thing.getAttribute("class")))];
}

test("a boss's marks, however large as they come, take no swipe from the tiles under them", async () => {
  async function prepare(lab) {
    await reach(lab, 15);
    const view = await newGame(lab, { kind: "level", number: 15, seed: 2 });
    return playOn(lab, view, ({ boss }) => boss.threat.length > 0);
  }
  const phone = await start({ prepare });
  await freeze(phone);
  await phone.page.evaluate(() => document.querySelector('[data-game="journey"]').click());
  await phone.page.locator(".layer-threat").first().waitFor({ state: "attached" });
  await phone.page.evaluate(() => document.querySelector("main").getAnimations()[0]?.finish());
  const { swaps, boss } = phone.prepared;
  const isBeside = (one, other) =>
    Math.hypot(one.charCodeAt(0) - other.charCodeAt(0), one[1] - other[1]) === 1;
  const swap = swaps
    .flatMap(({ from, to }) => [
      { from, to },
      { from: to, to: from },
    ])
    .find(({ from }) => boss.threat.some((marked) => isBeside(marked, from)));
  await phone.swipe(swap);
  await phone.answered();
  expect(phone.asked("act").map(({ action }) => action)).toEqual([{ type: "swap", ...swap }]);
  await freeze(phone, false);
});

test("nothing that a level lays on its board takes input", async () => {
  const phone = await start({ prepare: (lab) => reach(lab, LEVELS.length) });
  const lying = ["ice", "vine", "coconut", "grass", "burrow", "stream"];
  for (const { level } of LEVELS.filter(({ teaches }) => lying.includes(teaches))) {
    await replay(phone.lab, level, 2);
    await phone.load(`#level:${level}`);
    await phone.settled();
    expect(await phone.page.evaluate(findTouchableDecorations), `level ${level}`).toEqual([]);
  }
});
