// Builds the static site: the UI with the browser as its host, as docs/dev/web.md describes.
import { createHash } from "node:crypto";
import { mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { build, defaultClientConditions, type Rolldown } from "vite";
import { INSTALLATION_TAGS, icons, manifestOf } from "./installation.ts";
import { offlinePlugin } from "./offline.ts";

type Files = Map<string, Uint8Array | string>;

const BOOT = "ui/web/boot.ts";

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
  app.set("boot.css", read("ui/web/boot.css"));
  const pageFor = (version: string): string =>
    pageOf(html, version, description, read("ui/web/boot.html"));
  const version = hashOf(new Map([...app, ["boot", read(BOOT)], ["page", pageFor("")]]));
  app.set("page.html", pageFor(version));

  const site: Files = new Map(await icons(root));
  for (const [name, contents] of app) site.set(`${version}/${name}`, contents);
  site.set("index.html", pageFor(version));
  rmSync(folder, { recursive: true, force: true });
  for (const [name, contents] of site) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), contents);
  }

  // The service worker lists the finished site, so its plugin goes with the last file to be built.
  const colour = html.match(/name="theme-color" content="(.+?)"/)?.[1] ?? "";
  await build({
    root,
    configFile: false,
    logLevel: "warn",
    base: "./",
    plugins: [offlinePlugin(version, manifestOf(description, colour))],
    build: {
      outDir: folder,
      emptyOutDir: false,
      target: "es2020",
      lib: { entry: BOOT, formats: ["iife"], name: "boot", fileName: () => `${version}/boot.js` },
    },
  });
}

async function bundleApp(root: string): Promise<Files> {
  const { output } = (await build({
    configFile: join(root, "vite.config.ts"),
    root: join(root, "ui"),
    logLevel: "warn",
    base: "./",
    resolve: { conditions: ["web", ...defaultClientConditions] },
    build: { write: false },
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

function hashOf(files: Files): string {
  const hash = createHash("sha256");
  for (const name of [...files.keys()].sort()) hash.update(name).update(files.get(name) ?? "");
  return hash.digest("hex").slice(0, 12);
}

function pageOf(html: string, version: string, description: string, boot: string): string {
  const head = `
    <meta http-equiv="Content-Security-Policy" content="${POLICY}" />
    <meta name="description" content="${description}" />${INSTALLATION_TAGS}
    <link rel="stylesheet" href="${version}/boot.css" />
    <script src="${version}/boot.js"></script>`;
  return html
    .replace(/\s*<link rel="icon".*?>/, "")
    .replace(/(src|href)="\.?\//g, `$1="${version}/`)
    .replace(/<meta charset.*?>/, `$&${head}`)
    .replace("</body>", `${boot}</body>`);
}
