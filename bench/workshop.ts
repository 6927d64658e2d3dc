// The Workshop on the site, in phone-sized Chromium: the prover's first figure, and a stroke's reply.

import { readdirSync, readFileSync } from "node:fs";
import { median, percentile, repeat, report, under } from "./report.ts";
import { withSite } from "./site.ts";
import { openHome, startWork } from "./web.ts";

const LEVELS = "crates/match3/levels";

/** The slowest kind that we know: four colours chain on and on, and no game ends before its moves. */
const WORST = `colours: 4
goals: 999 bee, 999 bomb
moves: 99
board:
${"E U E S E B E S\n".repeat(8)}`;

export function workshop() {
  return withSite({}, (withProfile, server) =>
    withProfile(async (profile) => {
      const site = await openHome(profile, server);
      const shipped = [];
      for (const name of readdirSync(LEVELS))
        shipped.push(await firstFigure(site, readFileSync(`${LEVELS}/${name}`, "utf8")));
      const worst = median(await repeat(3, () => firstFigure(site, WORST)));
      const figure = "Web: the prover's first figure";
      report(`${figure}, median of the levels`, median(shipped), "ms", under(1000));
      report(`${figure}, slowest of the levels`, Math.max(...shipped), "ms", under(1000));
      report(`${figure}, on the worst board`, worst, "ms", under(1000));
      report("Web: a stroke's reply, 95th percentile", percentile(await strokes(site), 95), "ms");
    }),
  );
}

/** It includes starting a worker, as after a stroke that has cancelled a job. */
async function firstFigure({ page, send, ask }, text) {
  const { id } = (
    await ask({ type: "change", change: { kind: "newDraft", source: { kind: "file", text } } })
  ).level;
  const { work } = await send({ type: "think", task: { type: "measure", id } });
  await page.evaluate(startWork, work);
  const took = await page.evaluate(() => window.took.finally(() => window.worker.terminate()));
  await ask({ type: "change", change: { kind: "deleteBuilt", id } });
  return took;
}

/** How long each piece of a stroke over the whole canvas waits for the core. */
async function strokes({ page, ask }) {
  const { id, board } = (
    await ask({ type: "change", change: { kind: "newDraft", source: { kind: "blank" } } })
  ).level;
  return page.evaluate(
    async ([id, cells]) => {
      const times = [];
      for (const cell of cells) {
        const brush = { kind: "grass", layers: 1 };
        const edit = { type: "stroke", brush, cells: [cell], continues: times.length > 0 };
        const start = performance.now();
        await window.spy.send({ type: "change", change: { kind: "editDraft", id, edit } });
        times.push(performance.now() - start);
      }
      return times;
    },
    [id, board.cells],
  );
}
