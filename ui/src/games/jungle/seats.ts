import { t } from "../../i18n";
import type { JungleView, Side } from "../../protocol";
import { nameInSeat, type Seat } from "../shared/turns/seating";

export const SEATS: Record<Side, Seat> = { red: 0, blue: 1 };

/** The player of the family who has this side, or else its colour. */
export function nameOfSide(view: JungleView, side: Side): string {
  return nameInSeat(view, SEATS[side], t().jungle.sides[side]);
}
