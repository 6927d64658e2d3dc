// Whether memory grows over a very long run. Every effect is made, though drawn for only a frame.
import { deal } from "./cascades.ts";
import { pss } from "./processes.ts";
import { median, repeat, report, under } from "./report.ts";
import { startGame, withApp } from "./window.ts";

const MOVES_A_SAMPLE = 100;
/** The collector's ebb and flow moves PSS by about this share. */
const NOISE_PERCENT = 2;

/** Runs in the page. */
function hurryAnimations() {
  const sheet = new CSSStyleSheet();
  sheet.replaceSync("* { animation-duration: 10ms !important; animation-delay: 0s !important }");
  document.adoptedStyleSheets = [sheet];
  // A fall is scripted, and no style sheet reaches it.
  const { updateTiming } = AnimationEffect.prototype;
  AnimationEffect.prototype.updateTiming = function (timing) {
    updateTiming.call(this, { ...timing, duration: 10, delay: 0 });
  };
}

/** Runs in the page. */
function playWiggles(count, done) {
  const request = { type: "open", game: { kind: "match3", slot: "arcade" } };
  async function playOn(left) {
    if (left === 0) return done();
    const { ok } = await window.__TAURI_INTERNALS__.invoke("request", { request });
    await window.play(ok.view.wiggle);
    playOn(left - 1);
  }
  playOn(count);
}

export function growth() {
  return withApp({ prepare: (lab) => deal(lab, "arcade") }, async (app) => {
    await startGame(app, "arcade");
    await app.page.execute(hurryAnimations);
    async function sample() {
      await app.page.executeAsync(playWiggles, MOVES_A_SAMPLE);
      return pss(app.pid);
    }
    const thousand = async () => median(await repeat(1000 / MOVES_A_SAMPLE, sample));
    const [, second, , , fifth] = await repeat(5, thousand);
    const percent = (fifth / second - 1) * 100;
    report("PSS after 5,000 Arcade moves", fifth, "MB", under(320));
    report("Growth from the second thousand to the fifth", percent, "%", under(NOISE_PERCENT));
  });
}
