// Rust's reasons, as sentences.
import { t } from "../../../i18n";
import type { Advice, Reason, Target } from "../../../protocol";
import { userOf } from "./advice";
import type { TileView } from "./script";
import { powerName, tileName } from "./speech";

/** What a move does, as the end of a sentence. */
export function gainOf({ gain }: Reason): string {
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
    case "collects":
      return collecting(gain.target, gain.count);
    case "hits":
      return words.hits(gain.count, words.obstacles[gain.obstacle]);
    case "clears":
      return gain.chain > 1 ? words.cascades(gain.count) : words.clears(gain.count);
    case "lowersCoconut":
    case "stirs":
      return words[gain.code](gain.count);
  }
}

function collecting(target: Target, count: number): string {
  const words = t().coach.gains;
  switch (target.kind) {
    case "colour":
      return words.collects(count, tileName(target));
    case "stripe":
    case "bomb":
    case "burst":
    case "bee":
      return words.fires(count, tileName(target));
    case "coconut":
      return words.delivers(count);
    default:
      return words.helps(count, t().elements.tasks[target.kind]);
  }
}

/** Why the coach's move is better than the player's. */
export function explainBetter(reason: Reason): string {
  const words = t().review.match3;
  const [{ gain }, does] = [reason, gainOf(reason)];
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
  const why = isPlain ? words.longTermHint : words.hint(gainOf(reason));
  return user ? t().sentences([t().powers.advised(powerName(user)), why]) : why;
}
