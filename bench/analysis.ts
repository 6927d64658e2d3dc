// On the site, in phone-sized Chromium: how soon the analysis board has its first lines.

import { setTimeout as sleep } from "node:timers/promises";
import { doorTo } from "../tests/support/doors.ts";
import { studyOfPosition } from "../tests/support/lines.ts";
import { makeStudy } from "../tests/support/study.ts";
import { atMost, median, report, sum, under } from "./report.ts";
import { withSite } from "./site.ts";
import { openHome } from "./web.ts";

const OPENINGS = 5;
const GAME = "g3g4 a7a6 g4f4 a6b6 c3d3 e7d7 d3d4 d7d6 g1g2 a9a8 g2g3 a8a7";
const FOUR_ANIMALS = "7/1t5/4e2/7/7/7/2L4/5R1/7 w";
/** How long each position is looked at. Most moves so fall in the middle of a round. */
const LOOKS_MS = [450, 470, 490, 510, 530, 550, 1000, 1020, 1040, 6000];
/** A tap so soon after a screen has opened would be taken for the second half of a double tap. */
const REST_MS = 700;

export function analysis() {
  return withSite({}, async (withProfile, server) => {
    const visit = (prepare, looks) =>
      withProfile(async (profile) => {
        const site = await openHome(profile, server);
        await prepare(site);
        return measureStudy(site.page, looks);
      });
    // Each has a new profile, so that nothing has been analysed or drawn before.
    const visits = [await visit((site) => studyOfPosition(site, FOUR_ANIMALS), [200, 220, 3000])];
    while (visits.length < OPENINGS)
      visits.push(await visit((site) => makeStudy(site, [GAME]), LOOKS_MS));

    const openings = visits.map(({ opening }) => opening);
    const moves = visits.flatMap(({ moves }) => moves);
    for (const [from, waits] of Object.entries({ "opening analysis": openings, "a move": moves })) {
      const [figure, times] = [`Web: from ${from} to its first lines`, waits.map(({ ms }) => ms)];
      report(`${figure}, median`, median(times), "ms", under(300));
      report(`${figure}, slowest`, Math.max(...times), "ms", under(300));
      report(`${figure}, frames lost`, sum(waits.map(({ lost }) => lost)), "frames", atMost(0));
    }
    const total = (name) => sum(visits.map((each) => each[name]));
    report("Web: frames lost while the lines deepen", total("lostLooking"), "frames", atMost(0));
    report("Web: workers started by moves in analysis", total("workers"), "workers", atMost(0));
  });
}

/** From Home, opens the only study, and plays its best line after each of these looks. */
async function measureStudy(page, looks) {
  await page.evaluate(watchLines);
  for (const door of ["jungle", "studies"]) await page.locator(doorTo(door)).tap();

  async function tapAndWait(selector) {
    await page.evaluate(() => window.lines.awaitTap());
    await page.locator(selector).first().tap();
    return page.evaluate(() => window.lines.waited);
  }

  await sleep(REST_MS);
  const opening = await tapAndWait(".study-list .row");
  let workers = 0;
  page.on("worker", () => workers++);
  const moves = [];
  for (const look of looks) {
    await sleep(look);
    moves.push(await tapAndWait(".engine-line[data-move]"));
  }
  const lostLooking = await page.evaluate(() => window.lines.lostLooking);
  return { opening, moves, workers, lostLooking };
}

/**
 * Runs in the page. A wait lasts from a finger lifting until the end of the first frame that has
 * lines for the other side, so an old position's lines cannot end it.
 */
function watchLines() {
  const mover = () => document.querySelector(".engine-line .token")?.dataset.piece.split(" ")[0];
  let [wait, last, wasDrawn] = [null, performance.now(), false];
  window.lines = {
    lostLooking: 0,
    awaitTap() {
      this.waited = new Promise((resolve, reject) => {
        const begin = ({ timeStamp }) => {
          wait = { since: timeStamp, before: mover(), lost: 0, resolve };
        };
        addEventListener("pointerup", begin, { once: true, capture: true });
        setTimeout(() => reject(new Error("No lines came.")), 30_000);
      });
    },
  };
  requestAnimationFrame(function frame(now) {
    const lost = Math.max(0, Math.round(((now - last) * 60) / 1000) - 1);
    last = now;
    if (wait) wait.lost += lost;
    else if (mover()) window.lines.lostLooking += lost;
    if (wasDrawn) {
      wait.resolve({ ms: performance.now() - wait.since, lost: wait.lost });
      wait = null;
    }
    wasDrawn = wait !== null && ![undefined, wait.before].includes(mover());
    requestAnimationFrame(frame);
  });
}
