import type { VNode } from "preact";
import { t } from "../../i18n";
import { Picture } from "../../kit/components/icon";
import type { JourneyLevel } from "../../protocol";
import { isLittleOne } from "../../state/overview";
import { mostStars } from "./load-map";

interface Props {
  levels: JourneyLevel[];
  /** Set to leave out how many there are to win. */
  isBrief?: boolean;
}

/** The stars and the balloons that some levels have given. A kind that is not in play is left out. */
export function Winnings({ levels, isBrief }: Props): VNode {
  const stars = levels.reduce((sum, level) => sum + level.stars, 0);
  const balloons = levels.filter((level) => level.balloon).length;
  const showsStars = stars > 0 || !isLittleOne.value;
  const showsBalloons = balloons > 0 || isLittleOne.value;
  const outOf = (most: number): string =>
    isBrief || (showsStars && showsBalloons) ? "" : ` / ${most}`;
  const label = [
    ...(showsStars ? [t().journey.stars(stars)] : []),
    ...(showsBalloons ? [t().littleJourney.balloons(balloons)] : []),
  ];
  return (
    <p class={isBrief ? "star-count pill" : "pill"} role="img" aria-label={t().cellLabel(label)}>
      {showsStars && <Picture name="star" />}
      {showsStars && `${stars}${outOf(mostStars(levels.length))}`}
      {showsBalloons && <Picture name="balloon" />}
      {showsBalloons && `${balloons}${outOf(levels.length)}`}
    </p>
  );
}
