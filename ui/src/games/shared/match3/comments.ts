// What the coach says of each move in a review.
import { t } from "../../../i18n";
import type { Advice, Gain, Review, ReviewedMove } from "../../../protocol";
import { userOf } from "./advice";
import { deedOf, isCounted } from "./deeds";
import { explainBetter, gainOf } from "./reasons";
import type { TileView } from "./script";
import { describeAdvice, powerName } from "./speech";

/** More than this would not fit the coach's bubble. */
const MOST_GAINS = 2;

export interface Comment {
  heading: string;
  sentence: string;
  /** What only the board shows, for a screen reader. */
  unseen: string[];
}

/** Ties what is `said` of the move that mattered most to how the game ended. */
export type SayKeyMove = (said: string, missed: Gain | undefined, before: TileView) => string;

export function viewAt<View>(review: Review<View>, step: number): View {
  return review.moves[step - 1]?.view ?? review.start;
}

/** What the gold move would have done, beside what the player's did. Null if nothing can be counted. */
function sayMissed(missed: Gain[], view: TileView, end: TileView): string | null {
  const words = t().coach.deeds;
  const [first] = missed;
  if (first?.code === "wins") return words.missedWin;
  if (first?.code === "savesFuse") {
    const ranOut = Object.values(end.tiles).filter((tile) => tile && "fuse" in tile && !tile.fuse);
    return words.missedTimer(ranOut.length === 1);
  }
  if (!first || !isCounted(first)) return null;
  return words.missed(missed.filter(isCounted).map((gain) => deedOf(gain, view)));
}

/** What the player's own move does, for the goals if it does anything for them. */
function sayAchieved({ achieved, credit }: ReviewedMove<TileView>, view: TileView): string {
  const [first = credit?.gain] = achieved;
  if (!first) return "";
  if (achieved.length < 2 || !isCounted(first)) return gainOf(first, view);
  const gains = achieved.filter(isCounted).slice(0, MOST_GAINS);
  return t().coach.deeds.does(gains.map((gain) => deedOf(gain, view)));
}

function headingAt({ moves, keyMove, finest, costliest }: Review<TileView>, step: number): string {
  const words = t().review.match3;
  if (step === keyMove) return words.keyMove(step + 1);
  if (step === finest) return words.finest(step + 1);
  return costliest.includes(step) ? words.missed(step + 1) : words.moveOf(step + 1, moves.length);
}

/** Null after the last move. */
export function commentOn(
  review: Review<TileView>,
  step: number,
  sayKeyMove: SayKeyMove,
): Comment | null {
  const move = review.moves[step];
  if (!move) return null;
  const [words, powers] = [t().review.match3, t().powers];
  const view = viewAt(review, step);
  const isKey = step === review.keyMove;
  // The best move is left to stand alone.
  const better = step === review.finest ? undefined : move.better?.move;
  const missed = better ? move.missed.slice(0, isKey ? 1 : MOST_GAINS) : [];

  function say(move: ReviewedMove<TileView>): string {
    if (step === review.finest) return words.praise(sayAchieved(move, view));
    if (!better) return words.agreed(move.credit ? gainOf(move.credit.gain, view) : "");
    if (!better.reason) return move.loss > 0 ? words.longTerm : words.asGood;
    const end = viewAt(review, review.moves.length);
    return sayMissed(missed, view, end) ?? explainBetter(better.reason.gain, view);
  }

  /** A frame does not say whose power a move is, so a sentence does. */
  function naming(shown: Advice | undefined, name: (power: string) => string): string | undefined {
    const user = shown && userOf(view, shown);
    return user && name(powerName(user));
  }

  const isSamePower = better?.teammate === move.played.teammate;
  const power =
    naming(better, isSamePower ? powers.betterAim : powers.better) ??
    naming(move.played, powers.used);
  const said = isKey ? sayKeyMove(say(move), missed[0], view) : say(move);
  const played = words.played(describeAdvice(view, move.played));
  return {
    heading: headingAt(review, step),
    sentence: power ? t().sentences([power, said]) : said,
    unseen: better ? [describeAdvice(view, better), played] : [played],
  };
}
