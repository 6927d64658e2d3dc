import { expect, test } from "vitest";
import { act, arcadeWith, makeMove, newGame } from "../support/lab.ts";
import { watchParticles } from "../support/particles.ts";
import {
  expectFigure,
  expectText,
  expectViewDrawn,
  phones,
  watchAnimations,
} from "../support/phone-test.ts";

const start = phones();
const fast = { speed: "fast" };
const seeded =
  (mode, moves = 0) =>
  (lab) =>
    lab.playUntil(mode, 7, (view) => view.movesPlayed === moves);

test("Classic is played by touch to its result card, and its best outlives a relaunch", async () => {
  const phone = await start({ settings: fast, prepare: seeded("classic") });
  await phone.open("classic");
  for (let move = 0; move < 30; move++) {
    await expectFigure(phone, "moves", 30 - move);
    const swap = phone.view.swaps[0];
    if (move % 2 === 0) await phone.swipe(swap);
    else for (const cell of [swap.from, swap.to]) await phone.tap(cell);
    await expectViewDrawn(phone);
  }
  const { score } = phone.view;
  await expectText(phone.dialog, "Out of moves");
  await expectFigure(phone, "final", score);
  // A first game beats no best, and no hint was used.
  expect(await phone.dialog.textContent()).not.toMatch(/best|hint/i);

  await phone.press("Play again");
  await expectViewDrawn(phone);
  await expectFigure(phone, "moves", 30);
  await phone.press("Back");
  await phone.relaunch();
  await phone.open("games");
  await expectText(phone.page.locator(".game-cards"), `Best ${score.toLocaleString("en")}`);
});

test("Arcade levels up, and ends when the player says so", async () => {
  const phone = await start({ settings: fast, prepare: seeded("arcade") });
  await phone.open("arcade");
  const animations = await watchAnimations(phone);
  while (phone.view.level.number < 3) {
    await phone.swipe(phone.view.swaps[0]);
    await expectViewDrawn(phone);
  }
  await expectFigure(phone, "level", phone.view.level.number);
  await expectFigure(phone, "score", phone.view.score);
  expect((await animations()).map(({ text }) => text)).toContain("Level 2!");

  await phone.press("End run");
  await phone.press("End run");
  await expectText(phone.dialog, "Run ended");
  await expectFigure(phone, "final", phone.view.score);
});

test("Endless opens on its rules card, and plays from Start", async () => {
  const phone = await start({ settings: fast });
  await phone.open("endless");
  await expectText(phone.dialog, "no clock");
  await phone.press("Start");
  expect((await phone.drawn()).a5).toBe("1");
  for (let move = 0; move < 4; move++) {
    await phone.swipe(phone.view.swaps[0]);
    await expectViewDrawn(phone);
  }
  await expectFigure(phone, "score", phone.view.score);
  // A first game has no best but its own score.
  expect(await phone.page.locator('[data-figure="best"]').count()).toBe(0);
  const { score } = phone.view;
  await phone.press("End run");
  await phone.press("End run");
  await expectText(phone.dialog, "Run ended");
  await phone.press("Play again");
  await expectFigure(phone, "best", score);
});

test.each([
  ["stripe", "colour", "fx-rocket", /(Row|Column) cleared!/],
  ["bomb", "colour", "fx-bolt", /Rainbow ball!/],
  ["stripe", "stripe", "fx-beam", /Column cleared!/],
  ["stripe", "bomb", "fx-rocket", /Rainbow ball!/],
  ["bomb", "bomb", "fx-paper-1", /BOOM!/],
])("%s with %s previews its blast, then shows it", async (first, second, effect, callOut) => {
  const phone = await start({ prepare: (lab) => arcadeWith(lab, first, second) });
  const { view, swap } = phone.prepared;
  await phone.open("arcade");
  const animations = await watchAnimations(phone);
  const thrown = await watchParticles(phone);

  await phone.drag(swap.from, swap.to, 0.7);
  const preview = view.previews.find(({ from, to }) => from === swap.from && to === swap.to);
  await expect.poll(() => phone.marked("previewed")).toEqual([...preview.cells].sort());
  expect(phone.view.revision).toBe(view.revision);

  await phone.lift();
  await expectViewDrawn(phone);
  const started = await animations();
  const names = started.map(({ name }) => name);
  const paired = second !== "colour";
  expect([names.includes("orbit"), names.includes("shake")]).toEqual([paired, paired]);
  await expect.poll(thrown).toContain(effect);
  expect(started.find(({ on }) => on === "praise").text).toMatch(callOut);
  expect(await phone.marked("previewed")).toEqual([]);
});

test("every tile of a cascade is seen to slide, pop, splash, fall and land", async () => {
  const phone = await start({ prepare: seeded("classic") });
  await phone.open("classic");
  for (let move = 0; move < 4; move++) {
    await phone.load();
    const animations = await watchAnimations(phone);
    const thrown = await watchParticles(phone);
    await phone.page.evaluate(() => {
      const { setKeyframes } = KeyframeEffect.prototype;
      window.squashed = 0;
      KeyframeEffect.prototype.setKeyframes = function (frames) {
        if (frames.some(({ transform }) => /scale\(1\.\d+, 0\.\d+\)/.test(transform)))
          window.squashed++;
        setKeyframes.call(this, frames);
      };
    });
    await phone.settled();
    await phone.play(phone.view.swaps[0]);
    const total = (type, count) =>
      phone.script
        .filter((event) => event.type === type)
        .reduce((sum, event) => sum + count(event), 0);
    const cleared = total("clear", ({ cells }) => cells.length);
    const fell = total("fall", ({ moves, spawns }) => moves.length + spawns.length);
    const started = await animations();
    const count = (name) => started.filter((animation) => animation.name === name).length;
    expect([count("slide"), count("crouch") + count("pop")]).toEqual([2, cleared]);
    expect(await phone.page.evaluate(() => window.squashed)).toBe(fell);
    await expect.poll(thrown).toContainEqual(expect.stringMatching(/^fx-bit/));
  }
});

test("an illegal swap slides back and costs nothing", async () => {
  const phone = await start({ prepare: seeded("classic") });
  const { swaps } = phone.prepared;
  const illegal = [..."abcdefgh"]
    .map((column) => ({ from: `${column}1`, to: `${column}2` }))
    .find(({ from, to }) => !swaps.some((swap) => swap.from === from && swap.to === to));
  await phone.open("classic");
  const animations = await watchAnimations(phone);
  await phone.swipe(illegal);
  await expectViewDrawn(phone);
  expect((await animations()).filter(({ name }) => name === "slide")).toHaveLength(4);
  expect(phone.haptics).toEqual(["refusal"]);
  await expectFigure(phone, "moves", 30);
});

test("a tap selects, a second lets go, and a distant one selects that tile", async () => {
  const phone = await start();
  await phone.open("classic");
  const selected = () =>
    phone.page
      .locator('[aria-selected="true"]')
      .evaluateAll((cells) => cells.map((cell) => cell.dataset.cell));
  for (const [cell, expected] of [
    ["a1", ["a1"]],
    ["a1", []],
    ["a1", ["a1"]],
    ["b2", ["b2"]],
    ["h8", ["h8"]],
  ]) {
    await phone.tap(cell);
    await expect.poll(selected).toEqual(expected);
  }
  expect(phone.asked("act")).toEqual([]);
});

test("Restart asks only when it would throw a game away", async () => {
  const phone = await start({ prepare: seeded("classic", 2) });
  await phone.open("classic");
  await phone.press("Restart");
  await phone.press("Cancel");
  await expectFigure(phone, "moves", 28);
  await phone.press("Restart");
  await phone.press("Restart");
  await expectFigure(phone, "moves", 30);

  const { revision } = phone.view;
  await phone.press("Restart");
  await expect.poll(() => phone.view.revision).not.toBe(revision);
  await expectViewDrawn(phone);
});

test("a legal swap gives a light tap, and a haptics failure disturbs nothing", async () => {
  const phone = await start({ prepare: seeded("classic") });
  phone.hapticsFail = true;
  await phone.open("classic");
  await phone.swipe(phone.view.swaps[0]);
  await expectViewDrawn(phone);
  expect(phone.haptics[0]).toBe("match");
  await expectFigure(phone, "moves", 29);
});

test("a stale board catches up with Rust instead of playing", async () => {
  const phone = await start({ prepare: seeded("classic") });
  await phone.open("classic");
  const { swaps } = phone.view;
  await makeMove(phone.lab, phone.view, swaps[1]);
  await phone.swipe(swaps[0]);
  await expectFigure(phone, "moves", 29);
  await expectViewDrawn(phone);
});

test("a dead Arcade board is reshuffled before the player's eyes", async () => {
  async function prepare(lab) {
    // Finds the first reshuffle of a run, then replays the run up to the move before it.
    for (let seed = 1; ; seed++) {
      let view = await newGame(lab, { kind: "mode", mode: "arcade", seed });
      while (view.movesPlayed < 300) {
        const reply = await act(lab, view, { type: "swap", ...view.swaps[0] });
        const { movesPlayed } = view;
        if (reply.script.some(({ type }) => type === "reshuffle"))
          return lab.playUntil("arcade", seed, (at) => at.movesPlayed === movesPlayed);
        view = reply.view;
      }
    }
  }
  const phone = await start({ prepare });
  await phone.open("arcade");
  const animations = await watchAnimations(phone);
  await phone.swipe(phone.view.swaps[0]);
  await expectViewDrawn(phone);
  expect((await animations()).map(({ text }) => text)).toContain("No swaps: shuffling!");
});
