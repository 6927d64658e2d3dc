// Ways to read a habitat's grounds, and the pieces that a player can put there.
import type { PictureName } from "../../../../art/names.ts";
import { t } from "../../../i18n";
import type { Grounds, GroundsChange, Habitat, OrnamentKind } from "../../../protocol";
import { overview } from "../../../state/overview";
import type { Piece } from "../life/fixtures";
import { nameOfHabitat } from "../residents";
import { nameOfOrnament, nameOfThing, pictureOf, pictureOfOrnament } from "../things";

const CHOICES = [0, 1, 2] as const;
// biome-ignore format: a list of words
const ORNAMENTS: OrnamentKind[] = ["flower", "shrub", "lantern", "flag", "mushroom", "stone", "shell", "butterfly"];

/** Rust gives an ornament its id once it is paid for. */
const NO_ID = -1;

export function groundsOf(habitat: Habitat): Grounds {
  return overview.value.zoo.grounds.find((grounds) => grounds.habitat === habitat) as Grounds;
}

/** Such as "Meadow · 3 of 5 built". */
export function titleOf({ habitat, open, built }: Grounds): string {
  const name = nameOfHabitat(habitat);
  return open ? t().building.progress(name, built.length, overview.value.zoo.limits.things) : name;
}

/** The first of what the habitat offers. Ornaments take turns, so that a hasty player gets them all. */
export function nextPiece({ offer, ornaments }: Grounds): Piece {
  const spot = overview.value.zoo.limits.plot.least;
  if (offer?.purpose) return { purpose: offer.purpose, choice: 0, spot };
  return { id: NO_ID, kind: ORNAMENTS[ornaments.length % ORNAMENTS.length] ?? "flower", spot };
}

export function nextPicture(grounds: Grounds): PictureName {
  return pictureOfPiece(grounds.habitat, nextPiece(grounds));
}

/** All that could stand in a piece's place, itself included. */
export function alternativesTo(piece: Piece): Piece[] {
  return "purpose" in piece
    ? CHOICES.map((choice) => ({ ...piece, choice }))
    : ORNAMENTS.map((kind) => ({ ...piece, kind }));
}

export function pictureOfPiece(habitat: Habitat, piece: Piece): PictureName {
  return "purpose" in piece
    ? pictureOf(habitat, piece.purpose, piece.choice)
    : pictureOfOrnament(habitat, piece.kind);
}

export function nameOfPiece(habitat: Habitat, piece: Piece): string {
  return "purpose" in piece
    ? nameOfThing(habitat, piece.purpose, piece.choice)
    : nameOfOrnament(habitat, piece.kind);
}

/** Such as "Somewhere to drink". */
export function purposeOf(piece: Piece): string {
  return t().building.purposes["purpose" in piece ? piece.purpose : "ornament"];
}

export function changeFor(piece: Piece, isNew: boolean): GroundsChange {
  if ("purpose" in piece) return { type: isNew ? "build" : "rearrange", ...piece };
  const { kind, spot } = piece;
  return isNew ? { type: "addOrnament", kind, spot } : { type: "rearrangeOrnament", ...piece };
}
