// Installs an APK on the running emulator, starts it, and waits for Home to appear.
import { setTimeout as sleep } from "node:timers/promises";
import { attempt, fail, output, run } from "./lib/shell.js";

const ON_HOME = ["Level 1", "Zoo", "Games", "Jungle"];
const PATIENCE_MS = 120_000;

/** Android's accessibility tree, which includes the page's text. */
function screenText() {
  return output("adb", ["exec-out", "uiautomator", "dump", "/dev/tty"]) ?? "";
}

run("adb", ["install", "-r", process.argv[2] ?? fail("Usage: android-smoke.js FILE.apk")]);
run("adb", ["shell", "am", "start", "-W", "-n", "org.menagerie.game/.MainActivity"]);

const deadline = Date.now() + PATIENCE_MS;
while (Date.now() < deadline) {
  const text = screenText();
  if (ON_HOME.every((name) => text.includes(name))) {
    console.log("Home appeared.");
    process.exit(0);
  }
  await sleep(2000);
}
attempt("adb", ["logcat", "-d", "-t", "300"]);
fail(`Home did not appear. The screen holds:\n${screenText()}`);
