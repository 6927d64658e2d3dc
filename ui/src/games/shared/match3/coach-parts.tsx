import type { VNode } from "preact";
import { formatNumber, t } from "../../../i18n";
import { Button } from "../../../kit/components/button";
import { goTo } from "../../../state/navigation";
import type { Route } from "../../../state/routes";
import type { Match3Game } from "./game";
import type { TileView } from "./script";

/** Asks for the coach's move, and shows how many times it may still be asked, if that is limited. */
export function HintButton({ game }: { game: Match3Game<TileView> }): VNode {
  const { hintsLeft } = game.shown.value;
  const unavailable = hintsLeft === 0 || game.findingHint.value || game.ending;
  return (
    <Button look="quiet" icon="hint" disabled={unavailable} onPress={() => game.hint()}>
      {t().coach.hint}
      {hintsLeft !== null && (
        <>
          <span class="count" aria-hidden="true" data-figure="hints">
            {hintsLeft}
          </span>
          <span class="offstage">{t().coach.left(hintsLeft)}</span>
        </>
      )}
    </Button>
  );
}

/** A result card's note of the hints that were used, if any were. */
export function HintsUsed({ view: { hintsUsed } }: { view: TileView }): VNode | null {
  return hintsUsed > 0 ? <p class="aside">{t().coach.used(hintsUsed)}</p> : null;
}

/** The same as a row of facts. */
export function hintsFact({ hintsUsed }: TileView): [string, string | null] {
  return [t().coach.hintsUsed, hintsUsed > 0 ? formatNumber(hintsUsed) : null];
}

interface ReviewProps {
  route: Route;
  look?: "plain" | "quiet";
}

export function ReviewButton({ route, look = "plain" }: ReviewProps): VNode {
  return (
    <Button look={look} icon="review" onPress={() => goTo(route)}>
      {t().review.title}
    </Button>
  );
}
