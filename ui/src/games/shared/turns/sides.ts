import { t } from "../../../i18n";
import type { Piece, Side } from "../../../protocol";

export function otherSide(side: Side): Side {
  return side === "red" ? "blue" : "red";
}

export function pieceName({ side, animal }: Piece): string {
  const words = t().jungle;
  return words.owned(words.sides[side], words.animals[animal]);
}
