// What lets a browser install the site: its manifest and icons.
import { join } from "node:path";
import sharp from "sharp";

/** The app's own icons, which `npm run icons` draws. The square one fills its corners. */
const ROUNDED = "src-tauri/icons/icon.png";
const SQUARE = "src-tauri/gen/apple/Assets.xcassets/AppIcon.appiconset/AppIcon-512@2x.png";

const ICONS = [
  { src: "icon-192.png", from: ROUNDED, size: 192, purpose: "any" },
  { src: "icon-512.png", from: ROUNDED, size: 512, purpose: "any" },
  { src: "icon-maskable.png", from: SQUARE, size: 512, purpose: "maskable" },
  { src: "apple-touch-icon.png", from: SQUARE, size: 180 },
];

export const INSTALLATION_TAGS = `
    <link rel="apple-touch-icon" href="apple-touch-icon.png" />
    <link rel="manifest" href="manifest.json" />
    <meta name="apple-mobile-web-app-status-bar-style" content="black-translucent" />`;

/** An installed site is known by its `start_url`, which therefore never changes. */
export function manifestOf(description: string, colour: string): string {
  return JSON.stringify({
    name: "Menagerie 百兽园",
    short_name: "Menagerie",
    short_name_localized: { "zh-Hans": "百兽园", "zh-Hant": "百獸園" },
    description,
    categories: ["games"],
    lang: "en",
    start_url: "./",
    scope: "./",
    display: "fullscreen",
    theme_color: colour,
    // A manifest has one colour for both themes, and a dark launch dazzles nobody.
    background_color: "#14264f",
    icons: ICONS.filter(({ purpose }) => purpose).map(({ src, size, purpose }) => ({
      src,
      purpose,
      sizes: `${size}x${size}`,
      type: "image/png",
    })),
  });
}

/** The icons by name. They keep their addresses from version to version, as launchers expect. */
export async function icons(root: string): Promise<Map<string, Buffer>> {
  const files = new Map<string, Buffer>();
  for (const { src, from, size } of ICONS) {
    files.set(src, await sharp(join(root, from)).resize(size).png({ palette: true }).toBuffer());
  }
  return files;
}
