// Whether memory grows over a very long run. Every effect is made and drawn, though only for a frame or two.
import { match3View } from "../tests/support/window-player.ts";
import { pss } from "./processes.ts";
import { median, report, under } from "./report.ts";
import { playMove, startGame, withApp } from "./window.ts";

const MOVES_A_SAMPLE = 100;
const SAMPLES_A_THOUSAND = 1000 / MOVES_A_SAMPLE;
/** The collector's ebb and flow moves PSS by about this share. */
const NOISE_PERCENT = 2;

/** Runs in the page. Finishing animations from here instead would itself make WebKit leak. */
function shortenAnimations() {
  const sheet = new CSSStyleSheet();
  sheet.replaceSync("* { animation-duration: 10ms !important; animation-delay: 0s !important }");
  document.adoptedStyleSheets = [sheet];
}

export function growth() {
  return withApp({}, async (app) => {
    await startGame(app, "arcade");
    await app.page.execute(shortenAnimations);
    const thousands = [];
    while (thousands.length < 5) {
      const samples = [];
      while (samples.length < SAMPLES_A_THOUSAND) {
        for (let played = 0; played < MOVES_A_SAMPLE; played++) {
          await playMove(app, (await match3View(app, "arcade")).hint);
        }
        samples.push(pss(app.pid));
      }
      thousands.push(median(samples));
      const { movesPlayed } = await match3View(app, "arcade");
      report(`PSS, the thousand moves up to ${movesPlayed}`, median(samples), "MB", under(320));
    }
    const percent = (thousands[4] / thousands[1] - 1) * 100;
    report("Growth from the second thousand to the fifth", percent, "%", under(NOISE_PERCENT));
  });
}
