// What a player does and sees in the real window.
import { doorTo, tabBefore } from "./doors.ts";
import { newGame } from "./lab.ts";
import { until } from "./window-desktop";

export async function press(app, label) {
  const scope = (await app.page.$("dialog[open]").isExisting()) ? "//dialog" : "";
  await clickWhenStill(
    app,
    `${scope}//button[normalize-space()="${label}" or @aria-label="${label}"]`,
  );
}

/** Goes to a tab, or from a tab or a lobby into a game. */
export async function openGame(app, game) {
  await app.page.$("[data-tab], [data-game]").waitForExist();
  if (await app.page.$(tabBefore(game)).isExisting()) await clickWhenStill(app, tabBefore(game));
  await clickWhenStill(app, doorTo(game));
}

async function clickWhenStill(app, selector) {
  await app.page.$(selector).waitForExist();
  await stillness(app);
  await app.page.$(selector).click();
}

/** Waits for the screen, its dialog and its board to stop moving and take clicks. */
export function stillness(app) {
  return until(() =>
    app.page.execute(() => {
      const movers = [...document.querySelectorAll("main, dialog, .dialog-card, .sprite")];
      const moving = (element) => element.getAnimations().some((a) => a.playState === "running");
      return (
        !document.querySelector(".board[data-busy], dialog.opening, .tap-shield") &&
        !movers.some(moving)
      );
    }),
  );
}

/** Clicks one cell and then any other, and waits until the board has played the move. */
export async function move(app, { from, to }) {
  await app.page.$(`[data-cell="${from}"]`).waitForExist();
  await stillness(app);
  const before = await playingState(app);
  if (to) await app.page.$(`[data-cell="${from}"]`).click();
  const labels = await cellLabels(app);
  await app.page.$(`[data-cell="${to ?? from}"]`).click();
  await until(async () => (await playingState(app)) !== before);
  // The page may hear of the move later than we do.
  await until(async () => (await cellLabels(app)) !== labels);
  await stillness(app);
}

/** Changes with every move of any game. */
async function playingState(app) {
  return JSON.stringify(await app.ask({ type: "overview" }));
}

function cellLabels(app) {
  return app.page.execute(() =>
    [...document.querySelectorAll("[data-cell]")].map((cell) => cell.ariaLabel).join(),
  );
}

/** The mode's unfinished game, or else a new one. */
export function match3View(app, mode) {
  return newGame(app, { kind: "mode", mode }, { ifExists: "continue" });
}

export async function playSwaps(app, mode, count) {
  for (let played = 0; played < count; played++) {
    await move(app, (await match3View(app, mode)).wiggle);
  }
}

export function textOf(app, selector) {
  return app.page.execute((selector) => document.querySelector(selector)?.textContent, selector);
}

/** The tile or piece on each cell, read from where the sprites are on screen. */
export function drawn(app) {
  return app.page.execute(() => {
    const things = {};
    for (const sprite of document.querySelectorAll(".sprite:not([hidden])")) {
      const { x, y, width, height } = sprite.getBoundingClientRect();
      const under = document.elementsFromPoint(x + width / 2, y + height / 2);
      const { tile, piece } = sprite.querySelector("[data-tile], [data-piece]").dataset;
      things[under.find((element) => element.dataset.cell)?.dataset.cell] = tile ?? piece;
    }
    return things;
  });
}

/** What `drawn` should find for a view. */
export function depicted(view) {
  const name = ({ kind, colour, side, animal }) =>
    side ? `${side} ${animal}` : `${colour ?? kind}`;
  const things = Object.entries(view.tiles ?? view.pieces);
  return Object.fromEntries(things.map(([cell, thing]) => [cell, name(thing)]));
}
