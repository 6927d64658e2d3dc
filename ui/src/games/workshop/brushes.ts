// The brushes as the player sees them. What a brush does to a cell is for Rust to say.
import type { PictureName } from "../../../art/names.ts";
import type { Sound } from "../../audio/cue";
import { t } from "../../i18n";
import type { Brush } from "../../protocol";
import { COLOURS, pictureOfTile } from "../shared/match3/pictures";
import { tileName } from "../shared/match3/speech";

/** The kinds of one brush, which share a place in the palette. */
export type Family = [Brush, ...Brush[]];

export const ERASER: Brush = { kind: "eraser" };
export const ICE: Brush = { kind: "ice", layers: 1 };
export const FIRST_FUSE = 12;

function layered(
  kind: keyof ReturnType<typeof t>["workshop"]["layered"],
  counts: number[],
): Family {
  return counts.map((layers) => ({ kind, layers })) as Family;
}

/** The palette shows the first ten, and one of the rest. */
export const FAMILIES: Family[] = [
  [ERASER],
  [{ kind: "hole" }],
  layered("ice", [1, 2]),
  layered("crate", [1, 2, 3]),
  layered("egg", [3, 2, 1]),
  [{ kind: "vine" }],
  layered("grass", [1, 2]),
  [{ kind: "coconut" }],
  [{ kind: "stripe" }, { kind: "burst" }, { kind: "bee" }, { kind: "bomb" }],
  COLOURS.map((colour) => ({ kind: "colour", colour: Number(colour) })) as Family,
  [{ kind: "hive" }],
  [{ kind: "moss" }],
  [{ kind: "fuse", count: FIRST_FUSE }],
  [{ kind: "stream" }],
  [{ kind: "burrow" }],
  [{ kind: "empty" }],
];

/** Such as "crate-2", "3" or "vine". Fuses of any length are one brush. */
export function keyOf(brush: Brush): string {
  if (brush.kind === "colour") return String(brush.colour);
  return "layers" in brush ? `${brush.kind}-${brush.layers}` : brush.kind;
}

export function pictureOfBrush(brush: Brush): PictureName {
  switch (brush.kind) {
    case "eraser":
    case "hole":
    case "empty":
      return `brush-${brush.kind}`;
    case "ice":
      return brush.layers > 1 ? "brush-thick-ice" : "tile-ice";
    case "grass":
      return brush.layers > 1 ? "grass-2" : "tile-grass";
    default:
      return pictureOfTile(keyOf(brush));
  }
}

export function nameOfBrush(brush: Brush): string {
  const { brushes, layered } = t().workshop;
  switch (brush.kind) {
    case "ice":
    case "grass":
    case "crate":
    case "egg":
      return layered[brush.kind][brush.layers - 1] ?? "";
    case "eraser":
    case "hole":
    case "empty":
    case "vine":
    case "fuse":
    case "stream":
    case "burrow":
      return brushes[brush.kind];
    default:
      return tileName(brush);
  }
}

const SOUNDS: Partial<Record<Brush["kind"], Sound>> = {
  eraser: "swap",
  hole: "burrow",
  burrow: "burrow",
  crate: "land",
  vine: "leaves",
  grass: "leaves",
  moss: "leaves",
  hive: "honey",
};

export function soundOfBrush({ kind }: Brush): Sound {
  return SOUNDS[kind] ?? "collect";
}
