// The animals and things that are on show in a habitat.
import type { PictureName } from "../../../../art/names.ts";
import type { Call } from "../../../audio/cue";
import type { Habitat, Resident, Spot, ZooAnimal } from "../../../protocol";
import { overview } from "../../../state/overview";
import { ANIMALS, type Gait, type Keeps } from "../animals";
import type { Point } from "./field";
import type { Fixture, Piece } from "./fixtures";

export interface Actor {
  id: string;
  picture: PictureName;
  call: [Call, number];
  gait: Gait;
  size: number;
  /** Where it stands when it is using nothing. */
  home: Spot;
  keeps?: Keeps | undefined;
  /** Set for the shadow of an animal that is still to be freed. */
  isShadow?: true;
}

/** Where an animal stands, and its pose there. */
export interface Stance extends Point {
  actor: Actor;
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
  isWet: boolean;
}

export function actorOf(animal: ZooAnimal): Actor {
  const { call, gait, size, spot, keeps } = ANIMALS[animal];
  const home = { across: spot[0], depth: spot[1] };
  return { id: animal, picture: `zoo-${animal}`, call, gait, size, home, keeps };
}

export function castOf(residents: Resident[]): Actor[] {
  return residents.map(({ animal, freed }) =>
    freed ? actorOf(animal) : { ...actorOf(animal), picture: `unmet-${animal}`, isShadow: true },
  );
}

export function piecesOf(habitat: Habitat): Piece[] {
  const grounds = overview.value.zoo.grounds.find((each) => each.habitat === habitat);
  return grounds ? [...grounds.built, ...grounds.ornaments] : [];
}
