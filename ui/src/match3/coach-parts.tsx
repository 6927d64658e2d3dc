import type { VNode } from "preact";
import { Button } from "../components/button";
import { t } from "../i18n";
import { goTo, type Reviewed } from "../state/navigation";
import type { TileGame, TileView } from "./game";

/** Asks for the coach's move, and shows how many times it may still be asked. */
export function HintButton({ game }: { game: TileGame<TileView> }): VNode {
  const { hintsLeft } = game.shown.value;
  const unavailable = hintsLeft === 0 || game.findingHint.value || game.ending;
  return (
    <Button look="quiet" icon="hint" disabled={unavailable} onPress={() => game.advise()}>
      {t().coach.hint}
      <span class="count" aria-hidden="true" data-figure="hints">
        {hintsLeft}
      </span>
      <span class="offstage">{t().coach.left(hintsLeft)}</span>
    </Button>
  );
}

interface ReviewProps {
  of: Reviewed;
  look?: "plain" | "quiet";
}

export function ReviewButton({ of, look = "plain" }: ReviewProps): VNode {
  return (
    <Button look={look} icon="review" onPress={() => goTo(`review-${of}`)}>
      {t().review.title}
    </Button>
  );
}
