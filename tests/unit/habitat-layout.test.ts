import { expect, test, vi } from "vitest";
import { ANIMALS } from "../../ui/src/games/zoo/animals.ts";
import { dwellerOf } from "../../ui/src/games/zoo/life/cast.ts";
import { boxOf } from "../../ui/src/games/zoo/life/clutter.ts";
import { shareOut } from "../../ui/src/games/zoo/life/errands.ts";
import { coverage, isWet, overhang } from "../../ui/src/games/zoo/life/field.ts";
import { fixtureOf } from "../../ui/src/games/zoo/life/fixtures.ts";
import { stancesOf } from "../../ui/src/games/zoo/life/stances.ts";
import { bearingAt } from "../../ui/src/games/zoo/life/water.ts";
import { pictureOf } from "../../ui/src/games/zoo/things.ts";
import { seeded } from "../../ui/src/kit/scenery/scene.ts";
import type { Built, Habitat, Purpose, ZooAnimal } from "../../ui/src/protocol.ts";

// The scenery asks which web view it is in as it loads.
vi.hoisted(() => vi.stubGlobal("navigator", { userAgent: "" }));

const PURPOSES: Purpose[] = ["drink", "shelter", "eat", "climb", "play"];
const CHOICES = [0, 1, 2] as const;

/** Each habitat's first animal. The table of animals is in the order of the habitats. */
// biome-ignore format: a short table
const FIRST: Record<Habitat, ZooAnimal> = {
  meadow: "rabbit", lake: "penguin", harbour: "otter", rainforest: "parrot", coast: "crab", marsh: "beaver", volcano: "lizard",
  desert: "camel", bamboo: "butterfly", peak: "goat", farm: "pig", garden: "ladybird", savanna: "zebra",
};
const HABITATS = Object.keys(FIRST) as Habitat[];

const FRAMES = [
  { width: 390, height: 783, horizon: 235 },
  { width: 390, height: 618, horizon: 185 },
  { width: 832, height: 520, horizon: 198 },
];

function castOf(habitat: Habitat) {
  const all = Object.keys(ANIMALS) as ZooAnimal[];
  const next = HABITATS[HABITATS.indexOf(habitat) + 1];
  return all.slice(all.indexOf(FIRST[habitat]), next && all.indexOf(FIRST[next])).map(dwellerOf);
}

/** Five things about the plot, each in a ninth of its own. */
function scattered(random: () => number): Built[] {
  const ninths = [0, 1, 2, 3, 4, 5, 6, 7, 8];
  const upTo = (count: number): number => Math.floor(count * random());
  return PURPOSES.map((purpose) => {
    const [ninth] = ninths.splice(upTo(ninths.length), 1);
    const spot = {
      across: 8 + 36 * (ninth % 3) + upTo(13),
      depth: 8 + 29 * Math.floor(ninth / 3) + upTo(10),
    };
    return { purpose, choice: CHOICES[upTo(3)], spot };
  });
}

test.each(HABITATS)("the %s has fifteen different things", (habitat) => {
  const pictures = PURPOSES.flatMap((purpose) =>
    CHOICES.map((choice) => pictureOf(habitat, purpose, choice)),
  );
  expect(new Set(pictures).size).toBe(15);
});

test.each(HABITATS)(
  "in the %s, wherever things stand, each animal is in sight and in its element",
  (habitat) => {
    const random = seeded(HABITATS.indexOf(habitat));
    const cast = castOf(habitat);
    for (const frame of FRAMES) {
      for (let round = 0; round < 20; round += 1) {
        const field = { habitat, frame, left: 0, right: frame.width };
        const built = scattered(random);
        const fixtures = built.map((piece) => fixtureOf(field, piece));
        const stances = stancesOf(field, cast, fixtures, shareOut(cast, fixtures));
        expect(stances.filter(({ at }) => at).length).toBeGreaterThanOrEqual(2);
        for (const stance of stances) {
          const { dweller, draught, lift } = stance;
          const where = `${dweller.id} among ${JSON.stringify(built)} in ${frame.width}×${frame.height}`;
          const inFront = [
            ...stances.filter((other) => other.order > stance.order).map(boxOf),
            ...fixtures.filter((fixture) => fixture.order > stance.order),
          ];
          expect
            .soft(Math.max(0, ...inFront.map((box) => coverage(boxOf(stance), box))), where)
            .toBeLessThan(0.6);
          expect.soft(overhang(field, boxOf(stance)), where).toBeLessThan(0.4);
          if (draught > 0) {
            const waterline = { x: stance.x, y: stance.y - draught * stance.size };
            expect.soft([isWet(field, waterline), lift], where).toEqual([true, 0]);
          }
          if (dweller.keeps === "water") expect.soft(draught, where).toBe(dweller.draught);
        }
      }
    }
  },
);

test.each(FRAMES)("the lobster and the cat keep to the quay in $width×$height", (frame) => {
  const field = { habitat: "harbour" as const, frame, left: 0, right: frame.width };
  const stances = stancesOf(field, castOf("harbour"), [], {});
  const dry = stances.filter((stance) => !isWet(field, stance));
  expect(dry.map(({ dweller }) => dweller.id).sort()).toEqual(["cat", "lobster"]);
});

test.each([
  ["shark", "harbour", { draught: 0.42, footing: null }],
  ["fox", "meadow", { draught: 0.13, footing: null }],
  ["fox", "harbour", { draught: 0, footing: "footing-raft" }],
  ["duck", "volcano", { draught: 0, footing: "footing-slab" }],
] as const)("a %s in the middle of the %s's water is borne as %j", (animal, habitat, bearing) => {
  const field = { habitat, frame: FRAMES[0], left: 0, right: 390 };
  const column = Array.from({ length: 400 }, (_, down) => ({ x: 330, y: 235 + down }));
  const water = column.filter((point) => isWet(field, point));
  expect(bearingAt(field, dwellerOf(animal), water[water.length >> 1], 60)).toEqual(bearing);
});
