// `npm run package`: builds this system's installer. Further arguments go to `tauri build`.
import { setUpDesktop } from "./lib/setup.js";
import { tauri } from "./lib/shell.js";

const INSTALLER = { linux: "deb", darwin: "dmg", win32: "nsis" };

setUpDesktop();
const args = process.argv.slice(2);
const bundles = args.includes("--bundles") ? [] : ["--bundles", INSTALLER[process.platform]];
tauri("build", ...bundles, ...args);
