// Builds the static site: the UI with the browser as its host, as docs/dev/web.md describes.
import { mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { build, defaultClientConditions, type Rolldown } from "vite";
import { fingerprintOf } from "./fingerprint.ts";
import { INSTALLATION_TAGS, icons, manifestOf } from "./installation.ts";
import { bundleScript } from "./script.ts";

type Files = Map<string, Uint8Array | string>;

const CORE = "crates/web/pkg/core.wasm";

/** A hash in one file's name would change every file that names it, and the folder has one. */
const NAMES = {
  entryFileNames: "assets/[name].js",
  chunkFileNames: "assets/[name].js",
  assetFileNames: "assets/[name][extname]",
};

/** As a script's first line, it has Chromium compile all of it on another thread, before it runs. */
const COMPILE_HINT = "//# allFunctionsCalledOnLoad";

/** The oldest browsers have no narrower word than 'unsafe-eval' for running WebAssembly. */
const POLICY = [
  "default-src 'self'",
  "script-src 'self' 'unsafe-eval'",
  "connect-src 'self' blob:",
  "img-src 'self' blob:",
  "base-uri 'none'",
  "form-action 'none'",
  "frame-src 'none'",
  "object-src 'none'",
].join("; ");

export async function buildSite(root: string, folder: string): Promise<void> {
  // Vite sets this to "development" as it loads this file, and its builds would follow.
  process.env.NODE_ENV = "production";
  const read = (path: string): string => readFileSync(join(root, path), "utf8");
  const { description } = JSON.parse(read("package.json"));

  const app = await bundleApp(root);
  const html = String(app.get("index.html"));
  app.delete("index.html");
  app.set("assets/index.js", `${COMPILE_HINT}\n${app.get("assets/index.js")}`);
  app.set("boot.css", read("ui/web/boot.css"));
  app.set("boot.js", await bundleScript(join(root, "ui/web/head-start.ts")));
  const pageFor = (version: string): string =>
    pageOf(html, version, description, read("ui/web/boot.html"));
  const contents = JSON.stringify([await fingerprintsOf(app), pageFor("")]);
  const version = await fingerprintOf(Buffer.from(contents));
  app.set("page.html", pageFor(version));

  const site: Files = new Map(await icons(root));
  for (const [name, contents] of app) site.set(`${version}/${name}`, contents);
  site.set("index.html", pageFor(version));
  // Installed copies look for updates under these two names.
  const colour = html.match(/name="theme-color" content="(.+?)"/)?.[1] ?? "";
  site.set("manifest.json", manifestOf(description, colour));
  // The service worker stores the core unpacked, and so knows it by that fingerprint.
  const stored: Files = new Map(app).set("assets/core.xz", readFileSync(join(root, CORE)));
  site.set(
    "service-worker.js",
    await bundleScript(join(root, "ui/web/service-worker.ts"), {
      SITE: JSON.stringify({ version, files: await fingerprintsOf(stored) }),
      "process.env.NODE_ENV": '"production"',
    }),
  );

  rmSync(folder, { recursive: true, force: true });
  for (const [name, contents] of site) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), contents);
  }
}

async function bundleApp(root: string): Promise<Files> {
  const { output } = (await build({
    configFile: join(root, "vite.config.ts"),
    root: join(root, "ui"),
    logLevel: "warn",
    base: "./",
    resolve: { conditions: ["web", ...defaultClientConditions] },
    worker: { rolldownOptions: { output: NAMES } },
    build: { write: false, rolldownOptions: { output: NAMES } },
  })) as Rolldown.RolldownOutput;
  const files: Files = new Map(
    output.map((file) => [file.fileName, "code" in file ? file.code : file.source]),
  );
  // Style sheets name pictures from the app's root, and the site may be in any sub-folder.
  for (const [name, contents] of files) {
    if (!name.endsWith(".css")) continue;
    files.set(name, String(contents).replace(/url\((["']?)\//g, "url($1../"));
  }
  return files;
}

async function fingerprintsOf(files: Files): Promise<Record<string, string>> {
  const prints: Record<string, string> = {};
  for (const name of [...files.keys()].sort())
    prints[name] = await fingerprintOf(Buffer.from(files.get(name) ?? ""));
  return prints;
}

function pageOf(html: string, version: string, description: string, boot: string): string {
  const head = `
    <meta http-equiv="Content-Security-Policy" content="${POLICY}" />
    <meta name="description" content="${description}" />${INSTALLATION_TAGS}`;
  // Chromium does not read ahead past a script here, so this one comes after all other files.
  const last = `
    <link rel="stylesheet" href="/boot.css" />
    <script src="/boot.js"></script>
  </head>`;
  return html
    .replace(/<meta charset.*?>/, `$&${head}`)
    .replace(/\s*<\/head>/, last)
    .replace("</body>", `${boot}</body>`)
    .replace(/(src|href)="\.?\/(?!")/g, `$1="${version}/`);
}
