import { expect, test } from "vitest";
import { LEVELS, reachMove, touchMove } from "../support/journey.ts";
import { arcadeWith } from "../support/lab.ts";
import { AS_WEBKIT, watchParticles } from "../support/particles.ts";
import { expectFigure, expectViewDrawn, phones, watchAnimations } from "../support/phone-test.ts";

const start = phones();

test("a rocket turns to face the drag, and back if it is let go", async () => {
  const phone = await start({ prepare: (lab) => arcadeWith(lab, "stripe", "colour") });
  const { from } = phone.prepared.swap;
  const upright = phone.page.locator('[data-picture="tile-stripe-upright"]');
  await phone.open("arcade");
  await phone.drag(from, `${from[0]}${from[1] === "1" ? 2 : from[1] - 1}`, 0.4);
  await expect.poll(() => upright.count()).toBeGreaterThan(0);
  await phone.touch("touchCancel");
  await expect.poll(() => upright.count()).toBe(0);
});

/** From now on the page's longer timers wait a minute, so that no flight lands. */
async function holdFlights(phone) {
  await phone.page.evaluate(() => {
    const { setTimeout } = window;
    window.setTimeout = (run, delay) => setTimeout(run, delay >= 400 ? 60_000 : delay);
  });
}

test("matched animals hop with delight, and their points fly to the score", async () => {
  const phone = await start({ prepare: (lab) => lab.playUntil("classic", 7, () => true) });
  await phone.open("classic");
  const [animations, thrown] = [await watchAnimations(phone), await watchParticles(phone)];
  const { tiles, swaps } = phone.view;
  await phone.play(swaps[0]);
  const unmoved = phone.script[1].cells.find((cell) => !Object.values(swaps[0]).includes(cell));
  const { colour } = tiles[unmoved];
  await expect
    .poll(thrown)
    .toEqual(expect.arrayContaining([`delighted-${colour}`, `fx-bit-${colour}`, "fx-star"]));
  await expectFigure(phone, "score", phone.view.score);
  expect((await animations()).map(({ name }) => name)).toContain("catch");
});

test("a move ends before its goals' things land, and they count at once if it is cut short", async () => {
  const phone = await start({ prepare: (lab) => reachMove(lab, 1, 0) });
  const counts = () => phone.page.locator(".hud .goal-left").allTextContents();
  const left = () => phone.view.goals.map(({ left }) => String(left || ""));
  await phone.open("journey");
  await phone.settled();
  const before = left();
  await holdFlights(phone);
  await phone.play(LEVELS[0].moves[0]);
  expect(left()).not.toEqual(before);
  expect(await counts()).toEqual(before);

  await phone.emit("tauri://suspended");
  await expect.poll(counts).toEqual(left());
});

test("praise stands clear of the board, on a tall screen, a short one and a wide one", async () => {
  const phone = await start();
  await phone.open("arcade");
  const overlaps = async () => {
    const praise = await phone.page.locator(".praise-stage").boundingBox();
    const board = await phone.page.locator(".board").boundingBox();
    return (
      praise.height < 40 ||
      (praise.y + praise.height > board.y && praise.x + praise.width > board.x)
    );
  };
  for (const [width, height] of [
    [390, 844],
    [320, 568],
    [568, 320],
    [1280, 800],
  ]) {
    await phone.resize(width, height, 100);
    await expect.poll(overlaps).toBe(false);
  }
});

test("the companion worries at the last moves", async () => {
  const phone = await start({
    prepare: (lab) => lab.playUntil("classic", 7, (view) => view.movesLeft === 4),
  });
  const mood = () => phone.page.locator(".companion .actor").getAttribute("data-mood");
  await phone.open("classic");
  expect(await mood()).toBe("calm");
  await phone.play(phone.view.swaps[0]);
  await expect.poll(mood).toBe("worry");
});

test("a win spends its spare moves one by one, to a cheer, and its stars land in turn", async () => {
  const phone = await start({ prepare: (lab) => reachMove(lab, 1, -1) });
  await phone.open("journey");
  const spare = phone.view.movesLeft - 1;
  const animations = await watchAnimations(phone);
  await phone.page.evaluate(() => {
    window.counts = new Set();
    new MutationObserver(() =>
      window.counts.add(Number(document.querySelector('[data-figure="moves"]').textContent)),
    ).observe(document.querySelector(".hud-badge"), { subtree: true, childList: true });
  });
  // At its true pace, since a hurried finale spends all that is left at once.
  await phone.setPace(1);
  await touchMove(phone, LEVELS[0].moves.at(-1));
  await phone.page.waitForFunction(() => window.counts.has(0));
  await phone.setPace(20);
  await phone.dialog.waitFor();

  const counts = await phone.page.evaluate(() => [...window.counts]);
  expect(counts).toEqual(Array.from({ length: spare + 1 }, (_, spent) => spare - spent));
  const names = async () => (await animations()).map(({ name }) => name);
  expect(await names()).toContain("actor-cheer");
  await expect
    .poll(async () => (await names()).filter((name) => name === "star-lands").length)
    .toBe(phone.view.result.stars);
});

test("where the page paints its own particles, they are drawn, and then drawing stops", async () => {
  const phone = await start(AS_WEBKIT);
  await phone.open("classic");
  await phone.page.evaluate(() => {
    const { resetTransform } = CanvasRenderingContext2D.prototype;
    window.painted = 0;
    CanvasRenderingContext2D.prototype.resetTransform = function () {
      window.painted++;
      resetTransform.call(this);
    };
  });
  await phone.swipe(phone.view.swaps[0]);
  await expectViewDrawn(phone);
  await phone.page.locator(".particles").waitFor({ state: "hidden" });
  const painted = await phone.page.evaluate(() => window.painted);
  await phone.answered();
  expect(painted).toBeGreaterThan(0);
  expect(await phone.page.evaluate(() => window.painted)).toBe(painted);
});
