import { emoji, sticker, svg } from "./emoji.ts";

/** A round special: an emoji on a glowing disc. */
function medal(name: string, inner: string, outer: string): string {
  return `<radialGradient id="glow"><stop offset=".3" stop-color="${inner}"/><stop offset="1" stop-color="${outer}"/></radialGradient>
<circle cx="24" cy="24" r="23.5" fill="#fff"/><circle cx="24" cy="24" r="21" fill="url(#glow)"/>
<g transform="translate(7.2 7) scale(1.05)">${sticker(name, "#fff")}</g>`;
}

/** Each layer adds something to break: a cross of planks, then iron corners. */
function crate(layers: number): string {
  const [wood, frame] = layers === 1 ? ["#e5b072", "#a86f35"] : ["#a8692c", "#6b3f16"];
  const planks = `<path d="M17 5v38M31 5v38" stroke="${frame}" stroke-width="1.4"/>`;
  const cross = `<path d="M7 7l34 34M41 7L7 41" stroke="#4a2a0c" stroke-width="9"/><path d="M7 7l34 34M41 7L7 41" stroke="#dba463" stroke-width="6"/>`;
  const iron = [0, 90, 180, 270].map(
    (turn) =>
      `<g transform="rotate(${turn} 24 24)"><path d="M1.5 1.5h18v8h-10v10h-8z" fill="#c5ced6" stroke="#39434b" stroke-width="1.4" stroke-linejoin="round"/><circle cx="6" cy="6" r="1.7" fill="#39434b"/></g>`,
  );
  return `<rect x="4" y="4" width="40" height="40" fill="${wood}"/>${planks}${layers > 1 ? cross : ""}
<rect x="4" y="4" width="40" height="40" rx="2" fill="none" stroke="${frame}" stroke-width="5.5"/>${layers > 2 ? iron.join("") : ""}`;
}

function moss(): string {
  const clumps = [
    [12, 12, 11],
    [35, 11, 10],
    [24, 22, 13],
    [11, 35, 10],
    [36, 34, 11.5],
    [24, 38, 9],
  ];
  const layer = (fill: string, shrink: number, lift: number): string =>
    `<g fill="${fill}">${clumps.map(([x, y = 0, r = 0]) => `<circle cx="${x}" cy="${y - lift}" r="${r - shrink}"/>`).join("")}</g>`;
  return `${layer("#1f3308", 0, 0)}${layer("#4d6b16", 1.6, 0.6)}${layer("#6f8f24", 5.5, 2.5)}
<path d="M10 9h.1M36 8h.1M21 17h.1M28 21h.1M9 32h.1M38 30h.1M25 35h.1" stroke="#d3e87a" stroke-width="2.6" stroke-linecap="round"/>`;
}

const STEMS = "M8 2C1 16 13 30 6 46M40 2c7 14-5 28 2 44M2 30c14 14 30 14 44 2M2 12C16 2 32 2 46 11";
const VINE = `<g fill="none" stroke-linecap="round"><path d="${STEMS}" stroke="#0d2a08" stroke-width="5.6"/><path d="${STEMS}" stroke="#3fae2a" stroke-width="3"/></g>
<g fill="#7fe04a" stroke="#0d2a08" stroke-width="1.3"><path d="M7 8q1-8 11-7q-1 9-11 7zM41 22q7 2 6 11q-9-2-6-11zM9 38q9-1 12 8q-10 2-12-8z"/></g>`;

const ICE_1 = `<rect x=".5" y=".5" width="47" height="47" rx="6" fill="#8fdcfb"/><path d="M1 15L15 1M33 47l14-14M1 22L22 1" stroke="#e4f8ff" stroke-width="2.5"/>`;
const ICE_2 = `<rect x=".5" y=".5" width="47" height="47" rx="6" fill="#f3fcff"/>`;
/** The corners of thick ice, which reach over the tile. */
const FROST = [0, 90, 180, 270]
  .map(
    (turn) =>
      `<path d="M1 1h17l-5 5-3-.5-.5 4L5.5 10 6 13l-5 5z" fill="#f3fcff" stroke="#58b7e6" stroke-width="1.1" stroke-linejoin="round" transform="rotate(${turn} 24 24)"/>`,
  )
  .join("");

function fitted(body: string): string {
  return `<g transform="translate(3.2 3.2) scale(1.3)">${body}</g>`;
}

/** Journey's specials and obstacles. */
export function journeyPictures(): [string, string][] {
  const pictures = {
    "tile-burst": medal("collision", "#7a1fa8", "#2a0a4a"),
    "tile-bee": medal("honeybee", "#bff0ff", "#2fb4e8"),
    "tile-coconut": fitted(sticker("coconut", "#ffe9b8")),
    "tile-crate-1": crate(1),
    "tile-crate-2": crate(2),
    "tile-crate-3": crate(3),
    "tile-moss": moss(),
    "tile-vine": VINE,
    "tile-ice": fitted(sticker("ice", "#1668a8")),
    "tile-fuse": fitted(sticker("bomb", "#fff")),
    "ice-1": ICE_1,
    "ice-2": ICE_2,
    frost: FROST,
    bee: fitted(emoji("honeybee")),
  };
  return Object.entries(pictures).map(([name, body]) => [name, svg(body, 48)]);
}
