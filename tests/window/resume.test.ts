import { execFileSync } from "node:child_process";
import { readdirSync, statSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { newGame } from "../support/lab.ts";
import { AppWindow } from "../support/window-app";
import { Desktop } from "../support/window-desktop";
import { match3View, openGame, playSwaps } from "../support/window-player";

function webViewPid(app) {
  return Number(execFileSync("pgrep", ["--parent", app.pid, "WebKitWebProc"]));
}

function savedAt({ saves }) {
  const names = readdirSync(saves).filter((name) => name.startsWith("save-"));
  return Math.max(...names.map((name) => statSync(join(saves, name)).mtimeMs));
}

function centreOf(app, cell) {
  return app.page.execute((cell) => {
    const box = document.querySelector(`[data-cell="${cell}"]`).getBoundingClientRect();
    return [box.x + box.width / 2, box.y + box.height / 2].map(Math.round);
  }, cell);
}

test("when its web view is killed, the app comes back to the same board", async () => {
  const desktop = await Desktop.open();
  const app = await AppWindow.launch(desktop);
  await newGame(app, { kind: "mode", mode: "classic", seed: 7 });
  await openGame(app, "classic");
  await playSwaps(app, "classic", 1);
  const before = await match3View(app, "classic");
  await app.ask({ type: "flush" });
  const lastSaved = savedAt(desktop);

  // On a tab, clicks this far to the right would miss Classic's card.
  const { from, to } = before.swaps.find(({ from, to }) => from >= "f" && to >= "f");
  const centres = [await centreOf(app, from), await centreOf(app, to)];
  process.kill(webViewPid(app), "SIGKILL");

  // WebDriver ends with the web view, so the mouse tries the swap until the new page saves it.
  const trySwap = () => {
    if (savedAt(desktop) > lastSaved) return true;
    for (const [x, y] of centres)
      desktop.xdotool("mousemove", "--window", app.id, x, y, "click", 1);
    return false;
  };
  await expect.poll(trySwap, { interval: 1000 }).toBe(true);
  await app.quit();

  const after = await match3View(await AppWindow.launch(desktop), "classic");
  expect(after.movesPlayed).toBeGreaterThan(before.movesPlayed);
});
