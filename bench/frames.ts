// The frame rate of the real window through long cascades, and its memory after them.
import { heavyGames } from "./cascades.ts";
import { pss } from "./processes.ts";
import { atLeast, report, sum, under } from "./report.ts";
import { playMove, startGame, withApp } from "./window.ts";

export async function frames() {
  for (const { name, game, prepare, moves } of await heavyGames()) {
    await withApp({ prepare }, async (app) => {
      await startGame(app, game);
      const gaps = [];
      for (const move of moves) gaps.push(...(await playMove(app, move)));
      report(`Window frame rate, ${name}`, gaps.length / (sum(gaps) / 1000), "fps", atLeast(58));
      report("PSS after that", pss(app.pid), "MB", under(320));
    });
  }
}
