import { expect, test } from "vitest";
import { replay, wiggleByTaps } from "../support/journey";
import { newGame, playOn, viewIn } from "../support/lab.ts";
import { AppWindow } from "../support/window-app";
import { Desktop } from "../support/window-desktop";
import {
  depicted,
  drawn,
  match3View,
  move,
  openGame,
  playSwaps,
  press,
  textOf,
} from "../support/window-player";

test("Classic is played to its result card, and its score is the best after a relaunch", async () => {
  const desktop = await Desktop.open();
  const first = await AppWindow.launch(desktop);
  // A random deal can run out of swaps early.
  const dealt = await newGame(first, { kind: "mode", mode: "classic", seed: 7 });
  await playOn(
    first,
    dealt,
    (view) => view.movesLeft === 5,
    (view) => view.wiggle,
  );
  await openGame(first, "classic");
  await playSwaps(first, "classic", 4);
  await expect.poll(() => drawn(first)).toEqual(depicted(await match3View(first, "classic")));
  await playSwaps(first, "classic", 1);

  const { best } = (await first.ask({ type: "overview" })).overview.modes.classic;
  const score = best.toLocaleString("en");
  expect(best).toBeGreaterThanOrEqual(30 * 30);
  await expect.poll(() => textOf(first, '[data-figure="final"] .counter')).toBe(score);
  await first.quit();

  const second = await AppWindow.launch(desktop);
  await openGame(second, "games");
  await expect.poll(() => textOf(second, "main")).toContain(`Best ${score}`);
});

test("with no GPU, a board is drawn from bitmaps and played", async () => {
  const app = await AppWindow.launch(await Desktop.open(), { composited: false });
  await openGame(app, "arcade");
  await playSwaps(app, "arcade", 2);
  await expect.poll(() => drawn(app)).toEqual(depicted(await match3View(app, "arcade")));
  const picture = () => getComputedStyle(document.querySelector(".face")).backgroundImage;
  await expect.poll(() => app.page.execute(picture)).toContain("blob:");
});

test("a Journey level is won, and its stars are kept after a relaunch", async () => {
  const desktop = await Desktop.open();
  const first = await AppWindow.launch(desktop);
  // With a move made, Home leads straight to the board.
  await replay(first, 1, 1);
  await first.page.refresh();
  await openGame(first, "journey");
  let view = await viewIn(first, "journey", "level");
  while (!view.result) {
    await move(first, wiggleByTaps(view));
    view = await viewIn(first, "journey", "level");
  }
  await expect.poll(() => textOf(first, "dialog h2")).toBe("Level won!");
  await first.quit();

  const second = await AppWindow.launch(desktop);
  const { journey } = (await second.ask({ type: "overview" })).overview;
  expect(journey).toMatchObject({ current: 2, stars: view.result.stars });
});

test("Jungle takes a move from each side, and Escape goes back a screen", async () => {
  const app = await AppWindow.launch(await Desktop.open());
  await openGame(app, "friend");
  await press(app, "Start");
  await move(app, { from: "g3", to: "g4" });
  await move(app, { from: "a7", to: "a6" });

  const view = await viewIn(app, "jungle", "friend");
  expect(view.position).toBe("l5t/1d3c1/2p1w1e/r6/7/6R/E1W1P2/1C3D1/T5L w");
  await expect.poll(() => drawn(app)).toEqual(depicted(view));

  await app.page.keys("Escape");
  await expect.poll(() => textOf(app, "main")).toContain("A friendContinue");
  await app.page.keys("Escape");
  await expect.poll(() => textOf(app, "h1")).toBe("Menagerie");
});

test("the computer answers a move in Jungle", async () => {
  const app = await AppWindow.launch(await Desktop.open());
  await openGame(app, "computer");
  await move(app, { from: "g3", to: "g4" });

  const view = () => viewIn(app, "jungle", "computer");
  await expect.poll(async () => (await view()).history).toHaveLength(2);
  await expect.poll(() => drawn(app)).toEqual(depicted(await view()));
});

test("the computer answers a flip in Flip Jungle", async () => {
  const app = await AppWindow.launch(await Desktop.open());
  await openGame(app, "flipComputer");
  await move(app, { from: "b2" });

  const view = () => viewIn(app, "flip", "computer");
  await expect.poll(async () => (await view()).history).toHaveLength(2);
  const { pieces, faceDown } = await view();
  const backs = Object.fromEntries(faceDown.map((cell) => [cell, "faceDown"]));
  await expect.poll(() => drawn(app)).toEqual({ ...backs, ...depicted({ pieces }) });
});
