// What a game or a puzzle has done to the player's rating. A little one is told nothing of it.
import type { VNode } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { formatNumber, t } from "../../../i18n";
import type { JungleView } from "../../../protocol";
import { showToast } from "../../../state/messages";
import { isLittleOne } from "../../../state/overview";

/** For a result card: the new rating and its change, or why there is none. */
export function RatingNews({ view: { stake, puzzle } }: { view: JungleView }): VNode | null {
  if (!stake || stake.kind === "open" || isLittleOne.value) return null;
  const { ratings } = t();
  const words = puzzle ? ratings.puzzles : ratings.games;
  if (stake.kind !== "counted")
    return <p class="aside">{stake.kind === "aided" ? ratings.aided : words.repeated}</p>;

  const { rating, change, against, verdict } = stake;
  const notes = [
    ...(rating.provisional ? [ratings.stillFinding] : []),
    ...(puzzle && verdict === "loss" ? [ratings.missed] : []),
    ...(puzzle ? [ratings.puzzleIs(formatNumber(against))] : []),
  ];
  return (
    <div class="rating-news">
      <p>
        <span>{words.yours}</span>
        <strong>{formatNumber(rating.value)}</strong>
        {change !== 0 && (
          <span
            class={change > 0 ? "rating-change up" : "rating-change down"}
            role="img"
            aria-label={ratings.change(change)}
          >
            {`${change > 0 ? "+" : "−"}${formatNumber(Math.abs(change))}`}
          </span>
        )}
      </p>
      {notes.length > 0 && <p class="aside">{t().sentences(notes)}</p>}
    </div>
  );
}

/** Tells of a miss at a puzzle as it is counted, since the player may leave without solving it. */
export function useMissNews({ stake }: JungleView): void {
  const before = useRef(stake);
  useEffect(() => {
    const isNew = before.current?.kind === "open" && stake?.kind === "counted";
    before.current = stake;
    if (isNew && stake.change < 0 && !isLittleOne.peek())
      showToast(t().ratings.fell(formatNumber(stake.rating.value), -stake.change));
  }, [stake]);
}

/** Adds to the warning before a new game that the old one would count as lost, if it would. */
export function warnOfLeaving(warning: string, leavingLoses: boolean): string {
  const isTold = leavingLoses && !isLittleOne.value;
  return isTold ? t().sentences([warning, t().ratings.leavingLoses]) : warning;
}
