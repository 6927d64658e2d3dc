// What a screen costs while nobody touches it, with music off and sound effects on.
import { setTimeout as sleep } from "node:timers/promises";
import { match3View } from "../tests/support/window-player.ts";
import { FRAMES, named, trace, withPhone } from "./chromium.ts";
import { cpuSeconds } from "./processes.ts";
import { atMost, report, under } from "./report.ts";
import { playMove, startGame, withApp } from "./window.ts";

const WATCH_MS = 5000;
const AFTER_LAUNCH_MS = 3000;
/** Long enough for the sound to go to sleep, and for the hint's one wiggle. */
const AFTER_MOVE_MS = 9000;

async function cpuPercent(app, waitMs) {
  await sleep(waitMs);
  const before = cpuSeconds(app.pid);
  await sleep(WATCH_MS);
  return ((cpuSeconds(app.pid) - before) / (WATCH_MS / 1000)) * 100;
}

async function framesDrawn(phone, waitMs) {
  await sleep(waitMs);
  return named(await trace(phone, [FRAMES], () => sleep(WATCH_MS)), "DrawFrame").length;
}

export async function idle() {
  await withApp({ settings: { music: false } }, async (app) => {
    report("Idle CPU, Home", await cpuPercent(app, AFTER_LAUNCH_MS), "% of a core", under(1));
    await startGame(app, "arcade");
    await playMove(app, (await match3View(app, "arcade")).hint);
    report("Idle CPU, after a move", await cpuPercent(app, AFTER_MOVE_MS), "% of a core", under(1));
  });
  await withPhone({}, async (phone) => {
    report("Idle frames, Home", await framesDrawn(phone, AFTER_LAUNCH_MS), "", atMost(0));
    await phone.open("arcade");
    const moving = await trace(phone, [FRAMES], () => phone.play(phone.view.hint));
    if (named(moving, "DrawFrame").length === 0) throw new Error("The trace shows no frames.");
    report("Idle frames, after a move", await framesDrawn(phone, AFTER_MOVE_MS), "", atMost(0));
  });
}
