import type { Figure } from "../../../kit/actor/figure";

interface Row {
  /** The head's centre and its size, on the body's square. */
  neck: [x: number, y: number, size: number];
  /** On the head's square: how far each eye is from the middle, how far down, and its radius. */
  eyes: [apart: number, y: number, radius: number];
  /** How far down the mouth starts, and half its width. */
  mouth: [y: number, radius: number];
  lash?: string;
  white?: string;
}

// biome-ignore format: a table
const ROWS = {
  lion: { neck: [34, 37, 64], eyes: [14, 43, 8], mouth: [63, 12] },
  polarBear: { neck: [29, 42, 56], eyes: [16, 46, 8.5], mouth: [65, 11] },
  panda: { neck: [52, 30, 60], eyes: [16.5, 52, 7.5], mouth: [68, 11], lash: "#fff" },
  raccoon: { neck: [31, 48, 60], eyes: [16, 62, 7.5], mouth: [76, 10], lash: "#fff" },
  fox: { neck: [31, 35, 60], eyes: [14.5, 55, 8], mouth: [75, 10] },
  koala: { neck: [48, 32, 64], eyes: [21, 49, 8], mouth: [79, 8] },
  frog: { neck: [50, 41, 62], eyes: [20.5, 26, 11], mouth: [54, 18], white: "#ffe14a" },
  hamster: { neck: [50, 35, 64], eyes: [15, 58, 8], mouth: [76, 9] },
  rat: { neck: [44, 32, 66], eyes: [13, 59, 8], mouth: [79, 7] },
  cat: { neck: [44, 32, 60], eyes: [15.5, 55, 8.5], mouth: [69, 12] },
  dog: { neck: [44, 31, 60], eyes: [12, 40, 8], mouth: [62, 13] },
  wolf: { neck: [42, 31, 62], eyes: [14, 47, 8], mouth: [76, 10] },
  tiger: { neck: [34, 37, 62], eyes: [14.5, 45, 8], mouth: [68, 12] },
  rabbit: { neck: [48, 34, 68], eyes: [13, 55, 7.5], mouth: [71, 10] },
} satisfies Record<string, Row>;

type Puppet = keyof typeof ROWS;

function figureOf(animal: Puppet): Figure {
  const { neck, eyes, mouth, ...colours }: Row = ROWS[animal];
  const [apart, y, radius] = eyes;
  return {
    picture: `body-${animal}`,
    head: { picture: `head-${animal}`, neck, mouth },
    eyes: [
      [50 - apart, y, radius],
      [50 + apart, y, radius],
    ],
    ...colours,
  };
}

/** The animals that face the player, with a head that turns and a mouth that moves. */
export const PUPPETS = Object.fromEntries(
  Object.keys(ROWS).map((animal) => [animal, figureOf(animal as Puppet)]),
) as Record<Puppet, Figure>;
