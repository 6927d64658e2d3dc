import { expect, test } from "vitest";
import { partsOf } from "../../ui/art/pictures/bosses/index.ts";
import { rasterise } from "../../ui/art/render.ts";
import { RIGS, sheetOf } from "../../ui/src/games/journey/boss/puppet-rigs.ts";

/** A drawing may reach this far beyond the square. */
const MARGIN = 10;
const SIDE = 100 + 2 * MARGIN;

/** The edges of what some shapes cover, in whole units. */
async function edgesOf(shapes) {
  const framed = `<g transform="scale(${100 / SIDE}) translate(${MARGIN} ${MARGIN})">${shapes}</g>`;
  const image = await rasterise({ shapes: framed, pixels: SIDE, height: 100 });
  const opacities = [...(await image.extractChannel("alpha").raw().toBuffer())];
  const covered = opacities.flatMap((opacity, index) => (opacity > 128 ? [index] : []));
  const xs = covered.map((index) => (index % SIDE) - MARGIN);
  const ys = covered.map((index) => Math.floor(index / SIDE) - MARGIN);
  return { left: Math.min(...xs), top: ys[0], right: Math.max(...xs) + 1, bottom: ys.at(-1) + 1 };
}

test.each(Object.keys(RIGS))(
  "each part of the %s fits its box, so none is cropped",
  async (kind) => {
    const parts = partsOf(kind);
    const { cuts } = sheetOf(RIGS[kind]);
    const optional = ["back", "otherArm", "snout"];
    expect(optional.filter((part) => cuts.has(part))).toEqual(
      optional.filter((part) => parts[part]),
    );

    const outgrown = {};
    for (const [part, { box }] of cuts) {
      const [x, y, width, height] = box;
      const { left, top, right, bottom } = await edgesOf(parts[part]);
      if (left < x || top < y || right > x + width || bottom > y + height)
        outgrown[part] = [left - 1, top - 1, right - left + 2, bottom - top + 2];
    }
    expect(outgrown).toEqual({});
  },
);
