import type { VNode } from "preact";
import { formatNumber, t } from "../../../i18n";
import { Door } from "../../../kit/components/door";
import type { CurrentRatings } from "../../../protocol";
import { goTo } from "../../../state/navigation";

/** The way to "Your ratings", which shows those that the player has. */
export function RatingsDoor({ ratings }: { ratings: CurrentRatings }): VNode {
  const words = t().ratings;
  const lines = (["games", "puzzles"] as const).flatMap((kind) => {
    const rating = ratings[kind];
    return rating ? [words[kind].short(formatNumber(rating.value))] : [];
  });
  return (
    <Door
      game="ratings"
      picture="jungle-ratings"
      title={words.title}
      line={lines.join(" · ") || words.doorLine}
      onOpen={() => goTo({ screen: "ratings" })}
    />
  );
}
