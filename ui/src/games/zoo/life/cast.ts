// The animals and things that are on show in a habitat.
import type { PictureName } from "../../../../art/names.ts";
import type { Call } from "../../../audio/cue";
import type { Habitat, Resident, Spot, ZooAnimal } from "../../../protocol";
import { overview } from "../../../state/overview";
import { ANIMALS, type Gait, type Keeps } from "../animals";
import type { Point } from "./field";
import type { Fixture, Piece } from "./fixtures";

/** An animal as a habitat shows it. */
export interface Dweller {
  id: string;
  picture: PictureName;
  call: [Call, number];
  gait: Gait;
  size: number;
  /** Where it stands when it is using nothing. */
  home: Spot;
  keeps?: Keeps | undefined;
  /** How deep it lies in water, if it likes to. */
  draught?: number | undefined;
  /** Set for the shadow of an animal that is still to be freed. */
  isShadow?: true;
  /** The width of the label under a shadow, in points. */
  labelWidth?: number;
}

/** How water bears an animal where it stands. */
export interface Bearing {
  /** How far above its feet the waterline is, as a share of its size. Nought out of the water. */
  draught: number;
  /** What keeps it dry, where it could not wade. */
  footing: PictureName | null;
}

/** Where an animal stands, and its pose there. */
export interface Stance extends Point, Bearing {
  dweller: Dweller;
  /** What it is using. */
  at: Fixture | null;
  /** How far its feet are above the point, when it has got on something. */
  lift: number;
  size: number;
  order: number;
  /** Every animal's picture faces left. */
  facesRight: boolean;
  /** Degrees forwards, and a share of its height. */
  lean: number;
  crouch: number;
}

/** How far above its feet the waterline is, as a share of its size, for each that likes water. */
// biome-ignore format: a short table
const DRAUGHTS: Partial<Record<ZooAnimal, number>> = {
  duck: 0.16, swan: 0.13, seal: 0.2, penguin: 0.24, polarBear: 0.3, otter: 0.22, dolphin: 0.32, shark: 0.42, whale: 0.2,
  turtle: 0.14, pufferfish: 0.24, octopus: 0.22, beaver: 0.3, flamingo: 0.16, crocodile: 0.14, hippo: 0.2, goose: 0.3, frog: 0.09,
};

export function dwellerOf(animal: ZooAnimal): Dweller {
  const { call, gait, size, spot, keeps } = ANIMALS[animal];
  const home = { across: spot[0], depth: spot[1] };
  return {
    id: animal,
    picture: `zoo-${animal}`,
    call,
    gait,
    size,
    home,
    keeps,
    draught: DRAUGHTS[animal],
  };
}

export function castOf(residents: Resident[]): Dweller[] {
  return residents.map(({ animal, freed, need }) => {
    if (freed) return dwellerOf(animal);
    // A boss's name is longer than a count of stars.
    const labelWidth = need.kind === "boss" ? 140 : 84;
    return { ...dwellerOf(animal), picture: `unmet-${animal}`, isShadow: true, labelWidth };
  });
}

export function piecesOf(habitat: Habitat): Piece[] {
  const grounds = overview.value.zoo.grounds.find((each) => each.habitat === habitat);
  return grounds ? [...grounds.built, ...grounds.ornaments] : [];
}
