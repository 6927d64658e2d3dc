import { cpSync, readFileSync, truncateSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { AppWindow } from "../support/window-app";
import { Desktop, until } from "../support/window-desktop";
import { press, textOf } from "../support/window-player";

const FILE_DIALOG = "^(Open|Save) File$";

/** Presses a button that opens GTK's file dialog, and enters a path there, or cancels. */
async function chooseFile(app, button, path) {
  const { desktop } = app;
  await press(app, button);
  const dialog = await until(() => desktop.windows(FILE_DIALOG)[0]);
  // A key sent as the dialog closes reaches the page, where it must not press the button again.
  await app.page.execute(() => document.activeElement.blur());
  desktop.xdotool("windowactivate", "--sync", dialog);
  const isClosed = () => desktop.windows(FILE_DIALOG).length === 0;
  if (!path) {
    desktop.xdotool("key", "Escape");
    return until(isClosed);
  }
  desktop.xdotool("key", "ctrl+l", "ctrl+a");
  desktop.paste(path);
  // GTK ignores Return while it is still looking the path up.
  await until(() => isClosed() || void desktop.xdotool("key", "Return"), 500);
}

async function openSettings(desktop) {
  const app = await AppWindow.launch(desktop);
  await press(app, "Settings");
  return app;
}

test("a backup moves to another computer through the system's file dialog", async () => {
  const oldDesktop = await Desktop.open();
  cpSync("tests/fixtures/saves/v1", oldDesktop.saves, { recursive: true });
  const file = join(oldDesktop.home, "backup-without-extension");
  const oldApp = await AppWindow.launch(oldDesktop);
  const { settings } = (await oldApp.ask({ type: "overview" })).overview;
  await oldApp.ask({ type: "setSettings", settings: { ...settings, language: "en" } });
  await oldApp.page.refresh();
  await press(oldApp, "Settings");
  await chooseFile(oldApp, "Export", file);
  await expect.poll(() => textOf(oldApp, '[role="log"]')).toContain("Backup saved.");
  expect(readFileSync(file, "utf8")).toBe((await oldApp.ask({ type: "export" })).text);
  const records = await oldApp.ask({ type: "records" });
  await oldApp.quit();

  const newApp = await openSettings(await Desktop.open());
  await chooseFile(newApp, "Import", file);
  await expect.poll(() => textOf(newApp, "dialog h2")).toBe("Import this backup?");
  await press(newApp, "Import");
  await expect.poll(() => newApp.ask({ type: "records" })).toEqual(records);
});

test("cancelling does nothing, and a huge file is refused without being read", async () => {
  const desktop = await Desktop.open();
  const app = await openSettings(desktop);
  await chooseFile(app, "Import", null);
  expect(await textOf(app, "dialog")).toBeNull();

  const film = join(desktop.home, "film");
  writeFileSync(film, "");
  truncateSync(film, 200 * 2 ** 30); // Sparse, so it takes no disk.
  await chooseFile(app, "Import", film);
  await expect.poll(() => textOf(app, "dialog")).toContain("The limit is 8 MB");
});
