// Other versions of the site, for a server to publish.
import { execFile } from "node:child_process";
import { cpSync, readdirSync, readFileSync, statSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { promisify } from "node:util";
import { CHECKOUT } from "../../support/checkout.ts";
import { SITE, VERSION, versionFiles } from "./site.ts";

/** Builds the site under `root` from today's sources, with Home's "Daily" reworded. */
export async function buildNextSite(root, word) {
  for (const name of readdirSync(CHECKOUT).filter((name) => !/^(\.|dist)/.test(name))) {
    const [from, to] = [join(CHECKOUT, name), join(root, name)];
    if (name === "ui" || statSync(from).isFile()) cpSync(from, to, { recursive: true });
    else symlinkSync(from, to, "junction");
  }
  const words = join(root, "ui/src/i18n/en/home.ts");
  writeFileSync(words, readFileSync(words, "utf8").replace('"Daily"', `"${word}"`));

  // The build changes NODE_ENV, so it has a process of its own.
  const site = join(root, "dist-web");
  const build = `
    const { importTypeScript } = await import("${pathToFileURL(CHECKOUT)}/scripts/lib/release.js");
    await (await importTypeScript("ui/web/site.ts")).buildSite(...process.argv.slice(1));`;
  await promisify(execFile)(process.execPath, ["--input-type=module", "-e", build, root, site]);
  return site;
}

/** Today's site, with a service worker that stores and serves it as the first release's did. */
export function asFirstReleased(site) {
  cpSync(SITE, site, { recursive: true });
  const page = readFileSync(join(SITE, "index.html"), "utf8");
  const data = JSON.stringify({ version: VERSION, page, files: versionFiles() });
  writeFileSync(join(site, "service-worker.js"), `(${firstServiceWorker})(${data})`);
  return site;
}

function firstServiceWorker({ version, page, files }) {
  const store = async () => {
    await (await caches.open(`menagerie ${registration.scope} ${version}`)).addAll(files);
    await skipWaiting();
  };
  const answer = async (request) =>
    request.url === registration.scope
      ? new Response(page, { headers: { "Content-Type": "text/html" } })
      : ((await caches.match(request)) ?? fetch(request));
  addEventListener("install", (event) => event.waitUntil(store()));
  addEventListener("activate", (event) => event.waitUntil(clients.claim()));
  addEventListener("fetch", (event) => event.respondWith(answer(event.request)));
}
