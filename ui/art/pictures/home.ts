import { cutOut, emoji, outlined, picture, placed, shaded, shadowed, washed } from "../draw.ts";

function pillar(x: number): string {
  const stones = [38, 45, 52, 59].map(
    (y, row) => `M${x - 6} ${y}h12M${x + (row % 2 ? -2 : 2)} ${y}v7`,
  );
  return `${shaded(`<rect x="${x - 6}" y="30" width="12" height="36" rx="1"/>`, ["#fff0d0", "#e0b478"])}
<path d="${stones.join("")}" stroke="#b8844a" stroke-opacity=".55" stroke-width=".5"/>
<rect x="${x + 3}" y="30" width="3" height="36" fill="#7a4520" opacity=".14"/>
${shaded(`<rect x="${x - 7.5}" y="64" width="15" height="4.5" rx="1.4"/><rect x="${x - 7.5}" y="27" width="15" height="4.5" rx="1.4"/>`, ["#fff8e4", "#d4a262"])}
${shaded(`<path d="M${x - 9} 28q5-5 9-13q4 8 9 13q-9 2-18 0z"/>`, ["#ff7070", "#d02040"])}
<path d="M${x} 15V7" stroke="#7a4520" stroke-width=".7" stroke-linecap="round"/><path d="M${x} 7l6.5 2.2L${x} 11.6z" fill="#ffd23a"/>`;
}

const ARCH = "M20 40Q22 13 50 13T80 40";
const BULBS = [
  [22.3, 30],
  [27, 21.8],
  [35.2, 15.7],
  [64.8, 15.7],
  [73, 21.8],
  [77.7, 30],
];

const GATE = `<g fill="none"><path d="${ARCH}" stroke="#b8690a" stroke-width="8.5" transform="translate(0 .7)"/>
<path d="${ARCH}" stroke="#ffd25e" stroke-width="8"/><path d="${ARCH}" stroke="#1f72e8" stroke-width="5.4"/></g>
${BULBS.map(([x, y]) => `<circle cx="${x}" cy="${y}" r="1.3" fill="#fff6c4"/>`).join("")}
${pillar(18)}${pillar(82)}
<circle cx="50" cy="12.7" r="9.5" fill="#b8690a"/>${shaded('<circle cx="50" cy="12" r="9.5"/>', ["#ffe96b", "#ffa812"])}
<circle cx="50" cy="12" r="7.4" fill="#fff6e3"/>${emoji("🐾", { y: 12, size: 11.5 })}
${emoji("🌿", { x: 9, y: 61, size: 17, flip: true })}${emoji("🌿", { x: 91, y: 61, size: 17 })}`;

function pair(left: string, right: string): string {
  return (
    placed(left, { x: 32, y: 56, size: 66, turn: -10 }) +
    shadowed(placed(right, { x: 66, y: 50, size: 72, turn: 8 }))
  );
}

export const HOME = {
  gate: picture(GATE, 560, 70),
  house: cutOut(emoji("🏠"), 128),
  compass: cutOut(emoji("🧭"), 128),
  padlock: cutOut(outlined(emoji("🔒", { size: 90 }), "#50290d", 3), 64),
  map: picture(emoji("🗺️"), 128),
  paws: cutOut(outlined(washed(emoji("🐾", { size: 92 }), "#ffd25e", 0.9), "#8a4c08", 2), 128),
  classic: picture(pair(emoji("🐥"), emoji("🐷"))),
  arcade: picture(emoji("🚀")),
  endless: picture(pair(emoji("🐳"), emoji("🐸"))),
  jungle: picture(pair(emoji("🐺"), emoji("🐯"))),
  chick: picture(emoji("🐥")),
};
