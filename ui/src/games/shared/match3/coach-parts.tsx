import type { VNode } from "preact";
import { t } from "../../../i18n";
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
