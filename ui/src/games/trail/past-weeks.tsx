import type { VNode } from "preact";
import { t } from "../../i18n";
import { Button } from "../../kit/components/button";
import { Icon, Picture } from "../../kit/components/icon";
import { Section } from "../../kit/components/section";
import type { WeekTrail } from "../../protocol";
import { useBookmark } from "../../state/bookmarks";
import { describeRunBriefly, titleOfWeek } from "./words";

const FIRST_SHOWN = 3;

function standingOf({ best, balloon, inProgress }: WeekTrail): string {
  if (inProgress) return t().menu.resume;
  if (best) return describeRunBriefly(best);
  return balloon ? t().littleJourney.balloon : t().trails.lobby.unplayed;
}

interface Props {
  weeks: WeekTrail[];
  onStart(week: string): unknown;
}

/** Every earlier week's trail, which stays open. */
export function PastWeeks({ weeks, onStart }: Props): VNode {
  const [showsAll, setShowsAll] = useBookmark(false, "all weeks");
  const words = t().trails.lobby;
  const shown = showsAll ? weeks : weeks.slice(0, FIRST_SHOWN);
  return (
    <Section picture="calendar" title={words.pastWeeks}>
      <ol class="game-list">
        {shown.map((week) => (
          <li key={week.week}>
            <Button look="row" onPress={() => onStart(week.week)}>
              <span class="game-line">
                <Picture name={week.best?.isWon ? "trophy" : `boss-${week.boss}`} />
                <span class="game-words">
                  <strong>{titleOfWeek(week.week)}</strong>
                  <span>{standingOf(week)}</span>
                </span>
              </span>
              <Icon name="next" />
            </Button>
          </li>
        ))}
      </ol>
      {shown.length < weeks.length && (
        <div class="button-row">
          <Button look="plain" onPress={() => setShowsAll(true)}>
            {words.allWeeks}
          </Button>
        </div>
      )}
    </Section>
  );
}
