// Rust's reasons, as sentences.
import { t } from "../../../i18n";
import type { Advice, Gain } from "../../../protocol";
import { userOf } from "./advice";
import { deedOf } from "./deeds";
import type { TileView } from "./script";
import { powerName, tileName } from "./speech";

/** What a move from `view` does, as the end of a sentence. */
export function gainOf(gain: Gain, view: TileView): string {
  const words = t().coach.gains;
  switch (gain.code) {
    case "wins":
      return words.wins;
    case "savesFuse":
      return words.savesFuse(gain.movesLeft);
    case "pairs":
      return words.pairs(tileName(gain.specials[0]), tileName(gain.specials[1]));
    case "makes":
    case "keeps":
      return words[gain.code](tileName(gain.special));
    case "stirs":
      return words.stirs(gain.count);
    default:
      return gain.code === "clears" && gain.chain > 1
        ? words.cascades(gain.count)
        : t().coach.deeds.does([deedOf(gain, view)]);
  }
}

/** Why the coach's move is better than the player's. */
export function explainBetter(gain: Gain, view: TileView): string {
  const words = t().review.match3;
  const does = gainOf(gain, view);
  if (!("instead" in gain)) return words.better(does);
  if (gain.code === "stirs") return words.betterThanFall(does, gain.instead);
  return words.betterThan(does, gain.instead, gain.code);
}

export function explainHint(view: TileView, advice: Advice): string {
  const { reason } = advice;
  const user = userOf(view, advice);
  const words = t().review.match3;
  // A plain match of three is not why the coach chose it.
  const isPlain = !reason || (reason.gain.code === "clears" && reason.gain.count <= 3);
  const why = isPlain ? words.longTermHint : words.hint(gainOf(reason.gain, view));
  return user ? t().sentences([t().powers.advised(powerName(user)), why]) : why;
}
