// From starting the program until Home's cards are on the display. No driver is attached.
import { closeSync, cpSync, openSync, readSync } from "node:fs";
import { startLab, WELL_USED } from "../tests/support/lab.ts";
import { Desktop, RELEASE_BINARY, until } from "../tests/support/window-desktop.ts";
import { median, repeat, report, under } from "./report.ts";

/** The CSS colours `--paper` and `--ink`, as the display stores them. */
const PAPER = Buffer.from("e0f6ff", "hex");
const INK = Buffer.from("0f2333", "hex");

/** True once a band across the middle of the display holds cards with writing on them. */
function showsHome(framebuffer, band) {
  readSync(framebuffer, band, { position: 1280 * 4 * 400 });
  return band.includes(PAPER) && band.includes(INK);
}

async function timeLaunch(desktop) {
  const framebuffer = openSync(desktop.framebuffer);
  const band = Buffer.alloc(1280 * 4 * 120);
  await until(() => !showsHome(framebuffer, band));
  const start = performance.now();
  const app = desktop.start(RELEASE_BINARY);
  await until(() => showsHome(framebuffer, band), 10);
  const seconds = (performance.now() - start) / 1000;
  closeSync(framebuffer);
  await desktop.stop(app);
  return seconds;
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
