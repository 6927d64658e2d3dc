import { once } from "node:events";
import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { AppWindow } from "../support/window-app";
import { BINARY, Desktop } from "../support/window-desktop";

test("a second launch brings the first window forward, and ends", async () => {
  const desktop = await Desktop.open();
  const app = await AppWindow.launch(desktop);
  desktop.xdotool("windowminimize", "--sync", app.id);
  await expect.poll(() => desktop.windows("^Menagerie$")).toEqual([]);

  const [exitCode] = await once(desktop.start(BINARY), "exit");
  expect(exitCode).toBe(0);
  await expect.poll(() => desktop.xdotool("getactivewindow")).toBe(app.id);
  expect(desktop.windows("^Menagerie$")).toEqual([app.id]);
});

test("the window has a minimum size, and remembers its size and place", async () => {
  const desktop = await Desktop.open();
  const first = await AppWindow.launch(desktop);
  desktop.xdotool("windowsize", first.id, 100, 100);
  await expect.poll(() => first.bounds()).toMatchObject({ width: 320, height: 568 });

  desktop.xdotool("windowmove", "--sync", first.id, 150, 90);
  desktop.xdotool("windowsize", "--sync", first.id, 900, 640);
  await expect.poll(() => first.page.execute(() => innerWidth)).toBe(900);
  const chosen = first.bounds();
  await first.quit();

  const second = await AppWindow.launch(desktop);
  await expect.poll(() => second.bounds()).toEqual(chosen);
});

test("the page is dark on a dark desktop with no GPU", async () => {
  const desktop = await Desktop.open();
  const folder = join(desktop.home, ".config/gtk-3.0");
  mkdirSync(folder, { recursive: true });
  writeFileSync(join(folder, "settings.ini"), "[Settings]\ngtk-application-prefer-dark-theme=1\n");
  const { page } = await AppWindow.launch(desktop, { composited: false });
  expect(await page.execute(() => matchMedia("(prefers-color-scheme: dark)").matches)).toBe(true);
});
