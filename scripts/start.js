// `npm start`: opens the app from source, reloading as the code changes.
import { setUpDesktop } from "./lib/setup.js";
import { fail, tauri } from "./lib/shell.js";
import { CHINESE_FONT } from "./lib/system-packages.js";

setUpDesktop([CHINESE_FONT]);
if (process.platform === "linux" && !process.env.DISPLAY && !process.env.WAYLAND_DISPLAY) {
  fail("There is no display to open a window on. Start from a desktop, or under xvfb-run.");
}
tauri("dev", ...process.argv.slice(2));
