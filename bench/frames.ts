// The frame rate of the real window through long cascades, and its memory after them.
import { describe, HEAVY_MODES, heaviestMoves } from "./cascades.ts";
import { pss } from "./processes.ts";
import { atLeast, percentile, report, sum, under } from "./report.ts";
import { playMove, startGame, withApp } from "./window.ts";

export async function frames() {
  for (const mode of HEAVY_MODES) {
    const moves = await heaviestMoves(mode, 10);
    await withApp({}, async (app) => {
      await startGame(app, mode);
      const gaps = [];
      for (const move of moves) gaps.push(...(await playMove(app, move)));
      const rate = gaps.length / (sum(gaps) / 1000);
      report(`Frame rate, ${mode} (${describe(moves)})`, rate, "fps", atLeast(58));
      report("  gap between frames, p99", percentile(gaps, 99), "ms");
      report("  PSS afterwards", pss(app.pid), "MB", under(320));
    });
  }
}
