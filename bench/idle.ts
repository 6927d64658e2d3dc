// What a screen costs while nobody touches it, with music off and sound effects on.
import { setTimeout as sleep } from "node:timers/promises";
import { LEVELS, reachMove, touchMove } from "../tests/support/journey.ts";
import { match3View } from "../tests/support/window-player.ts";
import { BOSS_LEVEL } from "./cascades.ts";
import { FRAMES, named, trace, withPhone } from "./chromium.ts";
import { cpuSeconds } from "./processes.ts";
import { atMost, report, under } from "./report.ts";
import { playMove, startGame, withApp } from "./window.ts";

const WATCH_MS = 5000;
/** A screen has this long to come to rest: for its confetti, its wiggle, and the sound to sleep. */
const RESTING_MS = 10_000;

async function cpuPercent(app) {
  await sleep(RESTING_MS);
  const before = cpuSeconds(app.pid);
  await sleep(WATCH_MS);
  return ((cpuSeconds(app.pid) - before) / (WATCH_MS / 1000)) * 100;
}

async function framesDrawn(phone) {
  await sleep(RESTING_MS);
  return named(await trace(phone, [FRAMES], () => sleep(WATCH_MS)), "DrawFrame").length;
}

export async function idle() {
  await withApp({ settings: { music: false } }, async (app) => {
    report("Idle CPU, Home", await cpuPercent(app), "% of a core", under(1));
    await startGame(app, "arcade");
    await playMove(app, (await match3View(app, "arcade")).wiggle);
    report("Idle CPU, after a move", await cpuPercent(app), "% of a core", under(1));
  });
  await withPhone({}, async (phone) => {
    report("Idle frames, Home", await framesDrawn(phone), "", atMost(0));
    await phone.open("arcade");
    const moving = await trace(phone, [FRAMES], () => phone.play(phone.view.wiggle));
    if (named(moving, "DrawFrame").length === 0) throw new Error("The trace shows no frames.");
    report("Idle frames, after a move", await framesDrawn(phone), "", atMost(0));
  });
  await withPhone({ prepare: (lab) => reachMove(lab, 2, -1) }, async (phone) => {
    await phone.open("journey");
    await touchMove(phone, LEVELS[1].moves.at(-1));
    await phone.dialog.waitFor();
    report("Idle frames, a level won", await framesDrawn(phone), "", atMost(0));
  });
  await withPhone({ prepare: (lab) => reachMove(lab, BOSS_LEVEL, 1) }, async (phone) => {
    await phone.open("journey");
    await touchMove(phone, LEVELS[BOSS_LEVEL - 1].moves[1]);
    report("Idle frames, a boss", await framesDrawn(phone), "", atMost(0));
  });
  await withPhone({ prepare: (lab) => lab.playJungle() }, async (phone) => {
    await phone.open("friend");
    await phone.play(phone.view.moves[0]);
    report("Idle frames, Jungle", await framesDrawn(phone), "", atMost(0));
  });
}
