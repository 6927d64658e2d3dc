import { existsSync, readFileSync } from "node:fs";
import { delimiter, join, resolve } from "node:path";
import { chromium } from "playwright-core";

const ROOT = resolve(import.meta.dirname, "../..");
const BUNDLE = process.env.MENAGERIE_BUNDLE ?? join(ROOT, "dist");
export const ORIGIN = "http://tauri.localhost";

function findChromium() {
  const candidates = (process.env.PATH ?? "")
    .split(delimiter)
    .flatMap((folder) =>
      ["chromium", "chromium-browser", "google-chrome"].map((name) => join(folder, name)),
    );
  const found = process.env.CHROMIUM ?? candidates.find((path) => existsSync(path));
  if (!found) throw new Error("Chromium is not on PATH. Install it, or set CHROMIUM to its path.");
  return found;
}

export function launchBrowser() {
  return chromium.launch({ executablePath: findChromium(), args: ["--disable-quic"] });
}

function contentSecurityPolicy() {
  const { csp } = JSON.parse(readFileSync(join(ROOT, "src-tauri/tauri.conf.json"), "utf8")).app
    .security;
  if (typeof csp === "string") return csp;
  return Object.entries(csp)
    .map(([directive, sources]) => [directive, sources].flat().join(" "))
    .join("; ");
}

/** Serves the production bundle under the app's own policy. Any other request goes to `onStray`. */
export function serveBundle(context, onStray) {
  const headers = { "content-security-policy": contentSecurityPolicy() };
  return context.route("**/*", (route) => {
    const url = new URL(route.request().url());
    const path = join(BUNDLE, url.pathname === "/" ? "index.html" : url.pathname);
    if (url.origin === ORIGIN && existsSync(path)) return route.fulfill({ path, headers });
    onStray(url.href);
    return route.abort();
  });
}

/** Runs in the page: stands in for Tauri's bridge and for the Android activity's. */
export function installBridges() {
  const callbacks = [];
  const listeners = [];
  window.__TAURI_INTERNALS__ = {
    transformCallback: (callback) => callbacks.push(callback) - 1,
    invoke: async (command, args) =>
      command === "plugin:event|listen" ? listeners.push(args) : window.toShell(command, args),
  };
  window.shell = {
    insets: {},
    interceptsBack: false,
    emit(event) {
      for (const listener of listeners.filter((listener) => listener.event === event)) {
        callbacks[listener.handler]({ event });
      }
    },
  };
  window.androidBridge = {
    insets: () => JSON.stringify(window.shell.insets),
    interceptBack(intercepts) {
      window.shell.interceptsBack = intercepts;
    },
  };
}
