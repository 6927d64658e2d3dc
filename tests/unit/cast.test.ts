import { expect, test } from "vitest";
import { BODIES } from "../../ui/art/pictures/bodies.ts";
import { PUPPETS } from "../../ui/src/games/shared/cast/puppets.ts";
import { zooFigure } from "../../ui/src/games/shared/cast/zoo-figures.ts";
import { ANIMALS } from "../../ui/src/games/zoo/animals.ts";

test("a puppet's head stands where its body expects it", () => {
  for (const [animal, { head }] of Object.entries(BODIES))
    expect([animal, ...PUPPETS[animal].head.neck]).toEqual([animal, head.x, head.y, head.size]);
});

test("a zoo animal acts as a puppet just when the zoo draws it on a body", () => {
  const faces = Object.values(BODIES).map(({ face }) => face);
  for (const [animal, { emoji }] of Object.entries(ANIMALS))
    expect([animal, "head" in zooFigure(animal)]).toEqual([animal, faces.includes(emoji)]);
});
