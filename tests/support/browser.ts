import { once } from "node:events";
import { existsSync, readFileSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { delimiter, extname, join } from "node:path";
import { chromium } from "playwright-core";
import { BUNDLE, CHECKOUT } from "./checkout.ts";

export const ORIGIN = "http://tauri.localhost";

/** What the Linux app's web view calls itself. The UI then speaks as Orca needs. */
export const WEBKIT_GTK =
  "Mozilla/5.0 (X11; Linux x86_64) AppleWebKit/605.1.15 (KHTML, like Gecko)";

/** The headless shell comes first, since it takes a quarter less CPU than the whole browser. */
const BROWSERS = ["chromium-headless-shell", "chromium", "chromium-browser", "google-chrome"];

/** The types that a browser will not guess from a file's contents. */
const CONTENT_TYPES = {
  ".html": "text/html",
  ".js": "text/javascript",
  ".css": "text/css",
  ".svg": "image/svg+xml",
};

export function findChromium() {
  const folders = (process.env.PATH ?? "").split(delimiter);
  const candidates = BROWSERS.flatMap((name) => folders.map((folder) => join(folder, name)));
  const found = process.env.CHROMIUM ?? candidates.find((path) => existsSync(path));
  if (!found) throw new Error("Chromium is not on PATH. Install it, or set CHROMIUM to its path.");
  return found;
}

/** A browser that finds the production bundle at `ORIGIN`, and no host beyond this machine. */
export async function launchBrowser(bundle = BUNDLE, flags = []) {
  const server = await serve(bundle);
  const hosts = [
    `MAP ${new URL(ORIGIN).host} 127.0.0.1:${server.address().port}`,
    "MAP * ~NOTFOUND",
    "EXCLUDE localhost",
    "EXCLUDE 127.0.0.1",
  ];
  const browser = await chromium.launch({
    executablePath: findChromium(),
    args: ["--disable-quic", `--host-resolver-rules=${hosts.join(", ")}`, ...flags],
  });
  browser.on("disconnected", () => server.close());
  return browser;
}

function contentSecurityPolicy() {
  const { csp } = JSON.parse(readFileSync(join(CHECKOUT, "src-tauri/tauri.conf.json"), "utf8")).app
    .security;
  if (typeof csp === "string") return csp;
  return Object.entries(csp)
    .map(([directive, sources]) => [directive, sources].flat().join(" "))
    .join("; ");
}

/** Serves a bundle under the app's own policy. */
async function serve(bundle) {
  const policy = contentSecurityPolicy();
  const server = createServer(async (request, response) => {
    const { pathname } = new URL(request.url, ORIGIN);
    const path = join(bundle, pathname === "/" ? "index.html" : pathname);
    const body = await readFile(path).catch(() => null);
    response.writeHead(body ? 200 : 404, {
      "content-security-policy": policy,
      "content-type": CONTENT_TYPES[extname(path)] ?? "application/octet-stream",
      "cache-control": "max-age=3600",
    });
    response.end(body);
  });
  await once(server.listen(0, "127.0.0.1").unref(), "listening");
  return server;
}

/** Runs in the page: stands in for Tauri's bridge and for the Android activity's. */
export function installBridges() {
  const callbacks = [];
  const listeners = [];
  // A test's clock replaces this function with a timer, which says nothing of what has been drawn.
  const requestFrame = requestAnimationFrame.bind(window);
  window.__TAURI_INTERNALS__ = {
    transformCallback: (callback) => callbacks.push(callback) - 1,
    async invoke(command, args) {
      if (command === "plugin:event|listen") return listeners.push(args);
      window.shell.asked++;
      try {
        // Playwright carries a string far more cheaply than an object.
        return JSON.parse(await window.toShell(JSON.stringify([command, args])));
      } finally {
        window.shell.answered++;
      }
    },
  };
  window.shell = {
    asked: 0,
    answered: 0,
    nextFrame: () => new Promise(requestFrame),
    async screenLoaded() {
      while (document.querySelector('main[aria-busy="true"]')) await new Promise(requestFrame);
    },
    insets: {},
    interceptsBack: false,
    /** The offline voices, all that they were asked to say, and whether one is speaking. */
    voices: [],
    said: [],
    isSpeaking: false,
    /** The texts that went to the share sheet, and the one that Paste finds. */
    shared: [],
    clipboard: "",
    /** The pictures that went to the share sheet. */
    pictures: [],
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
    voices: () => JSON.stringify(window.shell.voices),
    speak(text, voice) {
      window.shell.said.push({ text, voice });
      window.shell.isSpeaking = true;
    },
    isSpeaking: () => window.shell.isSpeaking,
    stopSpeaking() {
      window.shell.isSpeaking = false;
    },
    share: (text) => void window.shell.shared.push(text),
    sharePicture: (name, base64) => window.shell.pictures.push({ name, base64 }) > 0,
    paste: () => window.shell.clipboard,
  };
}
