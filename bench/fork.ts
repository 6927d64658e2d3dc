// On the site, in phone-sized Chromium: how long after a trail's win its next fork is ready.

import { setTimeout as sleep } from "node:timers/promises";
import { wiggleByTaps } from "../tests/support/journey.ts";
import { actionOf, newGame } from "../tests/support/lab.ts";
import { easierWay, inPhase, openRun, openTrails, walkOn } from "../tests/support/trail.ts";
import { withLab } from "./lab.ts";
import { median, report, under } from "./report.ts";
import { withSite } from "./site.ts";
import { openHome } from "./web.ts";

const TRAILS = 5;
/** A brisk player's look at the board, after it has come to rest. */
const THINKING_MS = 1500;
/** For so many moves, a tip may stand in the Hint button's place. */
const TIP_MOVES = 2;

const BY_TAPS = { move: (view) => actionOf(view, wiggleByTaps(view)) };
const startOn = (core, seed) => newGame(core, { kind: "trail", rank: 1, seed });

export async function fork() {
  const seeds = await withLab(winningSeeds);
  await withSite({}, async (withProfile, server) => {
    for (const hints of [false, true]) {
      const waits = [];
      // Each has a new profile, so nothing is prepared before its level opens.
      for (const seed of seeds)
        waits.push(await withProfile((profile) => waitAfterWin(profile, server, seed, hints)));
      const figure = `Web: from a win to a ready fork${hints ? ", after a hint" : ""}`;
      report(`${figure}, median`, median(waits), "ms", under(1000));
      report(`${figure}, slowest`, Math.max(...waits), "ms", under(1000));
    }
  });
}

/** The first trails whose first level is won by tapping what wiggles, and in how many moves. */
async function winningSeeds(lab) {
  await openTrails(lab);
  const found = [];
  for (let seed = 1; found.length < TRAILS; seed++) {
    const hasNoSwap = ({ phase }) => !phase.level?.wiggle;
    const playing = await walkOn(lab, await startOn(lab, seed), inPhase("playing"));
    const { run, steps } = await walkOn(lab, playing.run, hasNoSwap, BY_TAPS);
    if (run.stopsPassed === 1 && steps > TIP_MOVES) found.push({ seed, moves: steps });
  }
  return found;
}

/** Plays a first level through the UI. With `hints`, a hint is asked for before the last move. */
async function waitAfterWin(profile, server, { seed, moves }, hints) {
  const site = await openHome(profile, server);
  const { page } = site;
  await openTrails(site);
  const { phase, game, revision } = await startOn(site, seed);
  const action = { type: "setOut", animal: phase.animals[0].animal };
  await site.ask({ type: "act", game, revision, action });
  // Coming back to Home makes the UI read the overview again, and its door then leads to the run.
  for (const name of ["Settings", "Back", "Trails Continue"])
    await page.getByRole("button", { name, exact: true }).click();
  await page.locator('.fork[aria-busy="false"]').waitFor({ timeout: 120_000 });
  await page
    .locator(".fork > button")
    .nth(easierWay((await openRun(site)).phase))
    .click();
  await page.locator(".dialog-actions > .primary").click();

  for (let left = moves; left > 0; left--) {
    await page.waitForFunction((made) => window.spy.view?.movesPlayed === made, moves - left);
    await page.locator(".board:not([data-busy])").waitFor();
    await sleep(THINKING_MS);
    const { from, to } = wiggleByTaps((await openRun(site)).phase.level);
    if (left === 1 && hints) {
      await page.getByRole("button", { name: /^Hint/ }).click();
      await page.waitForFunction(() => window.spy.view.advice);
      await page.locator(".board:not([data-busy])").waitFor();
    }
    if (to) await page.locator(`[data-cell="${from}"]`).click();
    if (left === 1) await page.evaluate(timeFromNextTouch);
    await page.locator(`[data-cell="${to ?? from}"]`).click();
  }
  return page.evaluate(() => window.took);
}

/**
 * Runs in the page. It times from the touch that wins until every gift's chances are known, so the
 * win's own animation and card, which hide a few seconds, are not taken off.
 */
function timeFromNextTouch() {
  const open = { type: "open", game: { kind: "trail", slot: "fresh" } };
  async function timeUntilReady() {
    const start = performance.now();
    while (performance.now() - start < 60_000) {
      const { phase, needsPreparing } = (await window.spy.send(open)).reply.ok.view;
      if (phase.kind === "pick" && !needsPreparing) return performance.now() - start;
      await new Promise((resolve) => setTimeout(resolve, 10));
    }
    throw new Error("The level was not won, or its next fork never came.");
  }
  window.took = new Promise((resolve) =>
    addEventListener("pointerdown", () => resolve(timeUntilReady()), { once: true, capture: true }),
  );
}
