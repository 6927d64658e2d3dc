// A game of each kind in the two other browser engines. With WHOLE_GAMES=1 every move is clicked,
// from a new profile. Otherwise the core is asked directly for all but the last few, which is much
// quicker.

import { expect, test } from "vitest";
import { zooOf } from "../support/building.ts";
import { greedyTurn, playFlip } from "../support/flip.ts";
import { LEVELS, replay, wiggleByTaps } from "../support/journey.ts";
import { makeMove, newGame, playOn } from "../support/lab.ts";
import { easierWay, openRun, openTrails } from "../support/trail.ts";
import { serve } from "./support/chromium.ts";
import { inFirefox, inWebKit } from "./support/others.ts";

const { WHOLE_GAMES } = process.env;
const CLICKED = WHOLE_GAMES ? 30 : 1;

async function startNearTheEnd(player, spec, more = {}) {
  await playOn(player, await newGame(player, spec, more), ({ movesLeft }) => movesLeft <= CLICKED);
}

/** Plays the first legal move until the game ends. */
async function finish(player) {
  while (!(await player.view()).result) {
    const { wiggle, moves } = await player.view();
    await player.move(wiggle ?? moves[0]);
    await expect.poll(async () => (await player.view()).awaitsComputer).toBeFalsy();
  }
  await player.sees("dialog");
}

async function enter(player, game) {
  await player.open(game);
  await player.sees("[data-cell]");
}

async function goHome(player) {
  await expect
    .poll(
      async () => {
        await player.run(() => history.state && history.back());
        return player.screen();
      },
      { interval: 300 },
    )
    .toBe("home");
}

/** Arcade and Endless go on for as long as the player likes. */
const openEnded = (mode) => async (player) => {
  await enter(player, mode);
  if (mode === "endless") await player.press("Start");
  for (let made = 0; made < CLICKED; made++) await player.move((await player.view()).wiggle);
};

const GAMES = {
  async classic(player) {
    await startNearTheEnd(player, { kind: "mode", mode: "classic", seed: 7 });
    await enter(player, "classic");
    await finish(player);
    await player.press("Review");
    await expect.poll(() => player.run(() => window.spy.jobResult?.type)).toBe("review");
  },
  arcade: openEnded("arcade"),
  endless: openEnded("endless"),
  async daily(player) {
    const date = await player.run(() => new Date().toLocaleDateString("sv"));
    await startNearTheEnd(player, { kind: "daily", date }, { today: { date } });
    await enter(player, "daily");
    await finish(player);
  },
  async journey(player) {
    const { moves } = LEVELS[0];
    const asked = Math.max(1, moves.length - CLICKED);
    await replay(player, 1, asked);
    await enter(player, "journey");
    let view = await player.view();
    while (!view.result) view = await player.move(wiggleByTaps(view));
    await player.sees("dialog");
  },
  async jungle(player) {
    const options = { jumps: "sideways", noChasing: false, faceToFace: false };
    const position = WHOLE_GAMES ? undefined : "7/7/7/7/7/7/R2l3/7/7 w";
    const opponent = { level: "elephant", side: "blue" };
    const view = await newGame(player, { kind: "jungle", options, position, opponent });
    await makeMove(player, view, { from: "a3", to: "a4" });
    await enter(player, "computer");
    await expect.poll(async () => (await player.view()).awaitsComputer).toBe(false);
    await finish(player);
    expect(await player.view()).toMatchObject({ opponent, result: { winner: "blue" } });
  },
  async flip(player) {
    await playFlip(player, { level: "owl", turns: "b2" });
    await enter(player, "flipComputer");
    for (let made = 0; ; made++) {
      await expect.poll(async () => (await player.view()).awaitsComputer).toBe(false);
      const view = await player.view();
      if (view.result || made === (WHOLE_GAMES ? Infinity : 1)) break;
      const { from, to } = greedyTurn(view);
      await player.move(from === to ? { from } : { from, to });
    }
  },
};

const inEachBrowser = test.runIf(process.platform === "linux").each([
  ["Firefox", inFirefox],
  ["WebKitGTK", inWebKit],
]);

async function visit(open, saves) {
  const player = await open((await serve(saves)).url);
  await player.run(() => localStorage.setItem("menagerie-advised", "yes"));
  await player.refresh();
  await player.sees("main");
  return player;
}

inEachBrowser("%s plays a game of each kind, and keeps the results", async (_, open) => {
  const player = await visit(open, WHOLE_GAMES ? null : undefined);
  const records = async () => (await player.ask({ type: "records" })).records;

  for (const play of Object.values(GAMES)) {
    await play(player);
    await goHome(player);
  }
  const played = await records();
  expect(played).toMatchObject({
    modes: { classic: { played: 1 } },
    daily: { played: 1 },
    journey: { levelsWon: 1 },
  });
  expect(await player.run(() => window.spy.problems)).toEqual([]);

  await player.refresh();
  await player.sees("main");
  expect(await records()).toEqual(played);
});

inEachBrowser("%s builds in the zoo, and uses a power on a trail", async (_, open) => {
  const player = await visit(open);
  await openTrails(player);
  await newGame(player, { kind: "trail", rank: 1, seed: 1 });
  const { game, revision, phase } = await openRun(player);
  const { animal } = phase.animals.find(({ power }) => power === "dive");
  await player.ask({ type: "act", game, revision, action: { type: "setOut", animal } });
  // The UI has not heard of all that, and reads the overview again on coming back to Home.
  await player.press("Settings");
  await player.press("Back");
  await player.sees(".tab-bar .waiting-badge");

  await player.open("zoo");
  await player.press("Build");
  await player.press("Build the");
  await expect
    .poll(async () => (await zooOf(player)).grounds.flatMap(({ built }) => built))
    .toHaveLength(1);

  await player.open("home");
  await player.open("trails");
  await player.sees('.fork[aria-busy="false"]');
  await player.click(`.fork > button:nth-child(${1 + easierWay((await openRun(player)).phase)})`);
  await player.press("Play");
  await player.sees(".team-bar");
  let view = await player.view();
  while (!view.team[0].suggested) view = await player.move(wiggleByTaps(view));
  await player.click(".team-seat");
  await player.sees(".board.aiming");
  const used = await player.move({ from: view.team[0].suggested.from });
  expect([used.movesLeft, used.score > view.score]).toEqual([view.movesLeft, true]);
  expect(await player.run(() => window.spy.problems)).toEqual([]);
});
