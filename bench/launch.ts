// From starting the program until Home is on the display. No driver is attached.
import { closeSync, cpSync, openSync, readSync } from "node:fs";
import { startLab, WELL_USED } from "../tests/support/lab.ts";
import { Desktop, RELEASE_BINARY, SCREEN, until } from "../tests/support/window-desktop.ts";
import { median, repeat, report, under } from "./report.ts";

/** A blank window has a few sharp edges, and Home's lettering and pictures have over this many. */
const HOME_EDGES = 400;
/** Home counts as painted once it shows this share of its final detail. */
const PAINTED = 0.75;
const STILL_MS = 700;

const strip = Buffer.alloc(4 * SCREEN.width);

/** How much detail the display holds: the sharp edges in one colour, along every 16th row. */
function countEdges(framebuffer) {
  let edges = 0;
  for (let row = 16; row < SCREEN.height; row += 16) {
    readSync(framebuffer, strip, { position: 4 * SCREEN.width * row });
    for (let at = 5; at < strip.length; at += 4)
      if (Math.abs(strip[at] - strip[at - 4]) > 48) edges++;
  }
  return edges;
}

async function timeLaunch(desktop) {
  const framebuffer = openSync(desktop.framebuffer);
  await until(() => countEdges(framebuffer) < HOME_EDGES);
  const start = performance.now();
  const app = desktop.start(RELEASE_BINARY);
  const changes = [{ ms: 0, edges: 0 }];
  await until(() => {
    const [edges, ms] = [countEdges(framebuffer), performance.now() - start];
    if (edges !== changes.at(-1).edges) changes.push({ ms, edges });
    return edges > HOME_EDGES && ms - changes.at(-1).ms > STILL_MS;
  }, 10);
  closeSync(framebuffer);
  await desktop.stop(app);
  return changes.find(({ edges }) => edges >= PAINTED * changes.at(-1).edges).ms / 1000;
}

export function launch() {
  return Desktop.use(async (desktop) => {
    cpSync(WELL_USED, desktop.saves, { recursive: true });
    const lab = startLab(desktop.saves, "release");
    await lab.changeSettings({ language: "system", highContrast: false, music: true });
    await lab.stop();
    const first = await timeLaunch(desktop);
    const later = await repeat(7, () => timeLaunch(desktop));
    report("Launch to Home painted", median(later), "s", under(0.8));
    report("The first launch, with no caches", first, "s");
  });
}
