// Redraws every app icon: the Fluent Emoji lion on jungle green.
import { cpSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { basename, join } from "node:path";
import { installNodeModules } from "./lib/setup.js";
import { ROOT, tauri } from "./lib/shell.js";

installNodeModules();

const readJson = (path) => JSON.parse(readFileSync(join(ROOT, path), "utf8"));
const LION = readJson("node_modules/@iconify-json/fluent-emoji-flat/icons.json").icons.lion.body;
const DARK_PARTS = ["#6d4534", "#d3883e", "#212121"]; // mane, ears, eyes and nose

const svg = (body) => `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 100">${body}</svg>`;

function lion(size, body = LION) {
  const margin = (100 - size) / 2;
  return `<g transform="translate(${margin} ${margin}) scale(${size / 32})">${body}</g>`;
}

function jungle({ margin = 0, radius = 0 } = {}) {
  const size = 100 - 2 * margin;
  return `<radialGradient id="glow" cy="0.35" r="0.8">
      <stop stop-color="#2fa57c"/><stop offset="1" stop-color="#0f5546"/>
    </radialGradient>
    <rect x="${margin}" y="${margin}" width="${size}" height="${size}" rx="${radius}" fill="url(#glow)"/>`;
}

/** Android tints a themed icon by its opacity alone, so the light parts become holes. */
function stencil(size) {
  const body = LION.replace(/#[0-9a-f]{6}/g, (fill) =>
    DARK_PARTS.includes(fill) ? "#fff" : "#000",
  );
  return `<mask id="lion">${lion(size, body)}</mask><rect width="100" height="100" mask="url(#lion)"/>`;
}

// A launcher may crop an adaptive icon to a circle 61% as wide as its layers.
const ADAPTIVE_SIZE = 51;
const SOURCES = {
  "desktop.svg": svg(jungle({ margin: 5, radius: 20 }) + lion(72)),
  "square.svg": svg(jungle() + lion(76)),
  "background.svg": svg(jungle()),
  "foreground.svg": svg(lion(ADAPTIVE_SIZE)),
  "monochrome.svg": svg(stencil(ADAPTIVE_SIZE)),
  "phones.json": JSON.stringify({
    default: "square.svg",
    bg_color: "#0b3b36",
    android_bg: "background.svg",
    android_fg: "foreground.svg",
    android_fg_scale: 62,
    android_monochrome: "monochrome.svg",
  }),
};

const scratch = mkdtempSync(join(tmpdir(), "menagerie-icons-"));
for (const [name, text] of Object.entries(SOURCES)) writeFileSync(join(scratch, name), text);
tauri("icon", join(scratch, "desktop.svg"), "--output", join(scratch, "desktop"));
tauri("icon", join(scratch, "phones.json"), "--output", join(scratch, "phones"));

// The App Store refuses an icon that has an alpha channel, even an opaque one.
const { PNG } = await import("pngjs");
for (const name of readdirSync(join(scratch, "phones/ios"))) {
  const path = join(scratch, "phones/ios", name);
  writeFileSync(path, PNG.sync.write(PNG.sync.read(readFileSync(path)), { colorType: 2 }));
}

const keep = (from, to) =>
  cpSync(join(scratch, from), join(ROOT, "src-tauri", to), { recursive: true });
for (const icon of readJson("src-tauri/tauri.conf.json").bundle.icon) {
  keep(join("desktop", basename(icon)), icon);
}
keep("phones/android", "gen/android/app/src/main/res");
keep("phones/ios", "gen/apple/Assets.xcassets/AppIcon.appiconset");
rmSync(scratch, { recursive: true });
