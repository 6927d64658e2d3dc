import { emoji, sticker, svg } from "./emoji.ts";

interface Look {
  animal: string;
  /** The plate's top, bottom and edge. Lightness differs too, for players who can't use hue. */
  plate: [string, string, string];
  rim: string;
  /** The plain tile set's outline. */
  shape: string;
}

const LOOKS: Look[] = [
  {
    animal: "pig-face",
    plate: ["#dc1638", "#a80a26", "#6b0518"],
    rim: "#fff",
    shape: "M24 42C9 31 5 24 5 17a10 10 0 0 1 19-4a10 10 0 0 1 19 4c0 7-4 14-19 25z",
  },
  {
    animal: "frog",
    plate: ["#b4f26b", "#7fd644", "#3f8f22"],
    rim: "#0b3d14",
    shape: "M24 6l19 34H5z",
  },
  {
    animal: "whale",
    plate: ["#1b52dc", "#0f32a3", "#081e66"],
    rim: "#fff",
    shape: "M24 6a18 18 0 1 0 .01 0z",
  },
  {
    animal: "front-facing-baby-chick",
    plate: ["#ff9410", "#e86a00", "#9c4400"],
    rim: "#5a2c00",
    shape: "M24 5l6 12.5 13.5 2-9.8 9.5 2.3 13.500L24 36l-12 6.500L14.3 29l-9.8-9.5 13.5-2z",
  },
  {
    animal: "panda",
    plate: ["#b56cf7", "#9142e0", "#5c2499"],
    rim: "#2c1050",
    shape: "M24 4l19 20-19 20L5 24z",
  },
  {
    animal: "owl",
    plate: ["#ffffff", "#dfe9ee", "#93a7b2"],
    rim: "#33200f",
    shape: "M8 8h32v32H8z",
  },
];

function animalTile({ animal, plate: [top, bottom, edge], rim }: Look): string {
  return `<linearGradient id="plate" x2="0" y2="1"><stop stop-color="${top}"/><stop offset="1" stop-color="${bottom}"/></linearGradient>
<rect x="1.5" y="4" width="45" height="43" rx="11" fill="${edge}"/>
<rect x="1.5" y="1" width="45" height="43" rx="11" fill="url(#plate)"/>
<path d="M4.5 13a9 9 0 0 1 9-9" fill="none" stroke="#fff" stroke-opacity=".5" stroke-width="1.8" stroke-linecap="round"/>
<g transform="translate(6.4 5) scale(1.1)">${sticker(animal, rim)}</g>`;
}

function plainTile({ plate: [top], shape }: Look): string {
  return `<path d="${shape}" fill="${top}" stroke="#fff" stroke-width="2.5" stroke-linejoin="round"/>`;
}

const STRIPE = `<clipPath id="sweet"><circle cx="24" cy="24" r="21"/></clipPath>
<circle cx="24" cy="24" r="23.5" fill="#fff"/>
<g clip-path="url(#sweet)"><path d="M0 0h48v48H0z" fill="#ffe3f3"/>
<path d="M-4 20L20-4M-4 36L36-4M-4 52L52-4M12 52l40-40M28 52l24-24" stroke="#ff8ccb" stroke-width="5.5"/></g>
<path d="M24 5l7.5 8.500h-4.700v7.700h7.700v-4.700L43 24l-8.5 7.500v-4.700h-7.700v7.700h4.700L24 43l-7.5-8.500h4.700v-7.700h-7.700v4.700L5 24l8.5-7.500v4.700h7.700v-7.700h-4.700z" fill="#a1075f" stroke="#fff" stroke-width="2.6" stroke-linejoin="round" paint-order="stroke"/>`;

function bomb(): string {
  const wedges = LOOKS.map(({ plate: [top] }, index) => {
    const fill = index === 5 ? "#22d3ee" : top;
    return `<path d="M24 24V3a21 21 0 0 1 18.19 10.500z" fill="${fill}" transform="rotate(${index * 60} 24 24)"/>`;
  });
  return `<circle cx="24" cy="24" r="23.5" fill="#fff"/>${wedges.join("")}
<circle cx="24" cy="24" r="14" fill="#24123f"/><g transform="translate(11.2 10.8) scale(.8)">${emoji("star")}</g>`;
}

/** Every match-3 tile as one flat picture, which is cheaper to move than layered elements. */
export function tilePictures(): [string, string][] {
  return [
    ...LOOKS.flatMap((look, index): [string, string][] => [
      [`tile-${index + 1}`, svg(animalTile(look), 48)],
      [`plain-${index + 1}`, svg(plainTile(look), 48)],
    ]),
    ["tile-stripe", svg(STRIPE, 48)],
    ["tile-bomb", svg(bomb(), 48)],
  ];
}
