import { describe, expect, test } from "vitest";
import { PICTURES } from "../../ui/art/pictures/index.ts";
import { rasterise } from "../../ui/art/render.ts";
import { BOARD_LOOKS } from "../../ui/src/kit/board/floor/looks.ts";
import { channelsOf } from "../../ui/src/kit/scenery/moonlight.ts";
import { apart, seen, VISIONS } from "../support/vision.ts";

const COLOURS = [1, 2, 3, 4, 5, 6];
const ANIMALS = COLOURS.map((colour) => `tile-${colour}`);
const SHAPES = COLOURS.map((colour) => `plain-${colour}`);
const SPECIALS = ["stripe", "bomb", "burst", "bee"].map((name) => `tile-${name}`);
const OBSTACLES = [
  "crate-1",
  "crate-2",
  "crate-3",
  "coconut",
  "moss",
  "egg-1",
  "hive",
  "vine-rim",
].map((name) => `tile-${name}`);
const GROUNDS = ["ice-1", "ice-2", "grass-1", "grass-2", "water", "threat"];

/** A plain navy floor suits bright tiles well, and so sets the standard for the others. */
const NAVY = { squares: ["#24346f", "#2d4184"] };

/** In the units of `apart`, of which 2 can just be noticed. */
const LEAST_FROM_FLOOR = 18;
const LEAST_BETWEEN_TILES = 8;

/** The colours of a picture's opaque pixels. */
async function pixelsOf(name) {
  const picture = await rasterise({ ...PICTURES[name], pixels: 32 });
  const bytes = await picture.ensureAlpha().raw().toBuffer();
  return Array.from({ length: bytes.length / 4 }, (_, index) => [
    ...bytes.subarray(4 * index, 4 * index + 4),
  ])
    .filter(([, , , alpha]) => alpha > 200)
    .map((pixel) => pixel.slice(0, 3));
}

const names = [...ANIMALS, ...SHAPES, ...SPECIALS, ...OBSTACLES, ...GROUNDS];
const PIXELS = new Map(await Promise.all(names.map(async (name) => [name, await pixelsOf(name)])));

/** Both squares of a floor, in the shade and where its light is brightest. */
function coloursOf({ squares, light: [light] = ["#0000"] }) {
  const tint = channelsOf(light);
  const lit = (square) =>
    square.map((part, index) => part + ((tint[index] - part) * tint[3]) / 255);
  return squares.map(channelsOf).flatMap((square) => [square, lit(square)]);
}

describe.each(Object.entries(VISIONS))("with %s vision", (_, vision) => {
  const pictures = new Map(
    names.map((name) => [name, PIXELS.get(name).map((pixel) => seen(pixel, vision))]),
  );

  /** How far a picture's pixels are from a floor on average, where it is hardest to see. */
  function contrast(name, look) {
    const pixels = pictures.get(name);
    const from = (floor) =>
      pixels.reduce((sum, pixel) => sum + apart(pixel, floor), 0) / pixels.length;
    return Math.min(...coloursOf(look).map((colour) => from(seen(colour, vision))));
  }

  /** The median, which an outline or a pair of eyes does not move. */
  function mainColourOf(name) {
    const pixels = pictures.get(name);
    return [0, 1, 2].map(
      (axis) => pixels.map((pixel) => pixel[axis]).sort((a, b) => a - b)[pixels.length >> 1],
    );
  }

  function fainterThan(least, kind) {
    return Object.entries(BOARD_LOOKS).flatMap(([place, look]) =>
      kind
        .filter((name) => contrast(name, look) < least)
        .map((name) => `${name} on ${place}: ${contrast(name, look).toFixed(1)}`),
    );
  }

  test("no tile is fainter on any floor than the faintest animal is on navy", () => {
    const least = Math.min(...ANIMALS.map((name) => contrast(name, NAVY)));
    expect(fainterThan(least, [...ANIMALS, ...SHAPES, ...SPECIALS])).toEqual([]);
  });

  test("every obstacle and ground stands out on every floor", () => {
    expect(fainterThan(LEAST_FROM_FLOOR, [...OBSTACLES, ...GROUNDS])).toEqual([]);
  });

  test.each([
    ["animals", ANIMALS],
    ["plain shapes", SHAPES],
  ])("any two %s differ in colour, as well as in outline", (_, kind) => {
    const alike = kind.flatMap((one, index) =>
      kind.slice(0, index).flatMap((other) => {
        const distance = apart(mainColourOf(one), mainColourOf(other));
        return distance < LEAST_BETWEEN_TILES
          ? [`${other} and ${one}: ${distance.toFixed(1)}`]
          : [];
      }),
    );
    expect(alike).toEqual([]);
  });
});
