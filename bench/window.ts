// The release app in a real window, as a returning player has it.
import { startLab } from "../tests/support/lab.ts";
import { AppWindow } from "../tests/support/window-app.ts";
import { Desktop, RELEASE_BINARY } from "../tests/support/window-desktop.ts";
import { openGame, press, stillness } from "../tests/support/window-player.ts";
import { deal, HEAVY_MODES } from "./cascades.ts";

export function withApp(settings, work) {
  return Desktop.use(async (desktop) => {
    const lab = startLab(desktop.saves, "release");
    await lab.changeSettings(settings);
    for (const lesson of HEAVY_MODES) await lab.ask({ type: "finishLesson", lesson });
    await lab.stop();
    return work(await AppWindow.launch(desktop, { application: RELEASE_BINARY }));
  });
}

/** Goes from Home to a newly dealt board. Its real clicks also start the sound. */
export async function startGame(app, mode) {
  await deal(app, mode);
  await openGame(app, mode);
  if (mode === "endless") await press(app, "Start");
  await app.page.$(".board").waitForExist();
  await stillness(app);
}

/**
 * Runs in the page, so that the driver is silent meanwhile. Swipes, and reports the time of each
 * frame until the board has played the move.
 */
function swipeAndWatch(from, to, done) {
  const cell = (name) => document.querySelector(`[data-cell="${name}"]`);
  for (const [type, name] of [
    ["pointerdown", from],
    ["pointermove", to],
    ["pointerup", to],
  ]) {
    const { x, y } = cell(name).getBoundingClientRect();
    cell(from).dispatchEvent(new PointerEvent(type, { bubbles: true, clientX: x, clientY: y }));
  }

  const board = document.querySelector(".board");
  const times = [];
  requestAnimationFrame(function onFrame() {
    const busy = board.hasAttribute("data-busy");
    if (busy || times.length > 0) times.push(performance.now());
    if (busy || times.length === 0) requestAnimationFrame(onFrame);
    else done(times);
  });
}

/** Plays a legal swap, and returns the gaps between the frames of its cascade, in milliseconds. */
export async function playMove(app, { from, to }) {
  const times = await app.page.executeAsync(swipeAndWatch, from, to);
  return times.slice(1).map((time, index) => time - times[index]);
}
