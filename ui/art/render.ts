import { createHash } from "node:crypto";
import { existsSync } from "node:fs";
import { mkdir, readFile, writeFile } from "node:fs/promises";
import { join } from "node:path";
import sharp, { type Sharp } from "sharp";
import type { Drawing } from "./draw.ts";
import { withVectorEmoji } from "./vector-emoji.ts";

const MODULES = join(import.meta.dirname, "../../node_modules");
const EMOJI = join(MODULES, "@lobehub/fluent-emoji-3d/assets");
const CACHE = join(MODULES, ".cache/menagerie-art");
const WEBP = { quality: 78, alphaQuality: 60, effort: 5, smartSubsample: true };
const CUT_OUT_WEBP = { ...WEBP, quality: 70, alphaQuality: 16 };
const SOFT_WEBP = { ...WEBP, quality: 52, alphaQuality: 10, effort: 6 };

async function dataUrlOf(character: string): Promise<string> {
  const codePoints = [...character].map((part) => part.codePointAt(0)?.toString(16));
  const file = join(EMOJI, `${codePoints.join("-")}.webp`);
  if (!existsSync(file)) throw new Error(`There is no Fluent emoji for ${character} (${file}).`);
  const png = await sharp(file).png({ compressionLevel: 1 }).toBuffer();
  return `data:image/png;base64,${png.toString("base64")}`;
}

export async function rasterise({ shapes, pixels, height }: Drawing): Promise<Sharp> {
  const EMOJI_LINK = /<image href="emoji:([^"]+)" width="100" height="100"\/>/g;
  const used = [
    ...new Set([...shapes.matchAll(EMOJI_LINK)].map(([, character = ""]) => character)),
  ];
  const images = await Promise.all(
    used.map(
      async (character, index) =>
        `<image id="emoji${index}" href="${await dataUrlOf(character)}" width="100" height="100"/>`,
    ),
  );
  const body = withVectorEmoji(shapes).replace(
    EMOJI_LINK,
    (_, character) => `<use href="#emoji${used.indexOf(character)}"/>`,
  );
  const size = `width="${pixels}" height="${Math.round((pixels * height) / 100)}"`;
  return sharp(
    Buffer.from(
      `<svg xmlns="http://www.w3.org/2000/svg" ${size} viewBox="0 0 100 ${height}" preserveAspectRatio="none"><defs>${images.join("")}</defs>${body}</svg>`,
    ),
  );
}

/** A drawing as a WebP file. It is kept on disk, so a build draws only what has changed. */
export async function webpOf(drawing: Drawing): Promise<Buffer> {
  const options = drawing.isSoft ? SOFT_WEBP : drawing.isCutOut ? CUT_OUT_WEBP : WEBP;
  const recipe = JSON.stringify([drawing, options, sharp.versions]);
  const kept = join(CACHE, `${createHash("sha1").update(recipe).digest("hex")}.webp`);
  if (existsSync(kept)) return readFile(kept);
  const webp = await (await rasterise(drawing)).webp(options).toBuffer();
  await mkdir(CACHE, { recursive: true });
  await writeFile(kept, webp);
  return webp;
}
