// The release app in a real window, as a returning player with no GPU has it.
import { markSeen, startLab } from "../tests/support/lab.ts";
import { AppWindow } from "../tests/support/window-app.ts";
import { Desktop, RELEASE_BINARY } from "../tests/support/window-desktop.ts";
import { openGame, press, stillness } from "../tests/support/window-player.ts";

/** WebKit's own timer runs faster, but a display would show no more frames than this. */
export const DISPLAY_HZ = 60;

const LESSONS = ["arcade", "endless", "jungle"];

/** `prepare` talks to Rust before the app starts. */
export function withApp({ settings, prepare, composited = false, maximised = false }, work) {
  return Desktop.use(async (desktop) => {
    const lab = startLab(desktop.saves, "release");
    await lab.changeSettings(settings);
    for (const lesson of LESSONS) await markSeen(lab, "lesson", { lesson });
    await prepare?.(lab);
    await lab.stop();
    const app = await AppWindow.launch(desktop, { application: RELEASE_BINARY, composited });
    if (maximised) await app.maximise();
    await app.page.execute(installPlayer);
    return work(app);
  });
}

/** Goes from Home to a board. Its real clicks also start the sound. */
export async function startGame(app, game) {
  await openGame(app, game);
  await app.page.$(".board").waitForExist();
  if (game === "endless") await press(app, "Start");
  await stillness(app);
}

/** Plays a legal move, and returns the gaps between the frames of its cascade, in milliseconds. */
export async function playMove(app, move) {
  const times = await app.page.executeAsync((move, done) => window.play(move).then(done), move);
  return times.slice(1).map((time, index) => time - times[index]);
}

/** Runs in the page, so that the driver is silent while a move is timed. */
function installPlayer() {
  const cell = (name) => document.querySelector(`[data-cell="${name}"]`);
  const nextFrame = () => new Promise(requestAnimationFrame);

  function stroke(from, to) {
    const path = { pointerdown: from, pointermove: to, pointerup: to };
    for (const [type, name] of Object.entries(path)) {
      const { x, y } = cell(name).getBoundingClientRect();
      cell(from).dispatchEvent(new PointerEvent(type, { bubbles: true, clientX: x, clientY: y }));
    }
  }

  const turnsBusy = (board) =>
    new Promise((resolve) => {
      const observer = new MutationObserver(() => resolve(observer.disconnect()));
      observer.observe(board, { attributeFilter: ["data-busy"] });
    });

  /** A swipe, or with no `to` a tap. Gives the time of each frame until the board rests. */
  window.play = async ({ from, to }) => {
    const board = document.querySelector(".board");
    const begun = turnsBusy(board);
    stroke(from, to ?? from);
    await begun;
    const times = [];
    do {
      await nextFrame();
      times.push(performance.now());
    } while (board.hasAttribute("data-busy"));
    return times;
  };
}
