// Journey's doors on Home.
import type { VNode } from "preact";
import { homeText } from "../../i18n";
import { Button } from "../../kit/components/button";
import { Chip, type ChipProps } from "../../kit/components/chip";
import { PlayMark } from "../../kit/components/icon";
import { goTo } from "../../state/navigation";
import { isLittleOne, overview } from "../../state/overview";
import { hasTrailToResume, openTrails, trailsDoor } from "../shared/trails-door";

/** The level to play now. Null once Journey is finished, unless one is being played again. */
function nextLevel(): number | null {
  const { current, finished, inProgress, offer } = overview.value.journey;
  return (inProgress ?? offer)?.level ?? (finished ? null : current);
}

/** The big button. It goes to the next level, or after Journey to the trails. */
export function NextLevelButton(): VNode {
  const { region, finished, allWon, inProgress, offer } = overview.value.journey;
  const { journey, menu, trails } = homeText();
  const level = nextLevel();

  function standing(): string | undefined {
    const begun = inProgress ?? offer;
    if (begun) {
      // A little one's moves are not counted, and a game becomes hers as she opens it.
      if (begun.movesLeft === null || isLittleOne.value) return menu.resume;
      return `${menu.resume} · ${(inProgress ? menu.movesLeft : journey.extraMoves)(begun.movesLeft)}`;
    }
    if (!finished) return journey.regions[region];
    if (hasTrailToResume()) return menu.resume;
    return allWon ? menu.journeyDone : menu.summit;
  }

  return (
    <Button
      look="primary"
      pointed={isLittleOne.value}
      onPress={() =>
        level ? goTo({ screen: "journey" }, { screen: "level", level }) : openTrails()
      }
    >
      <span data-game="journey">
        <strong>
          <PlayMark />
          {level ? journey.level(level) : trails.title}
        </strong>
        <small>{standing()}</small>
      </span>
    </Button>
  );
}

export function mapDoor(): ChipProps {
  const title = homeText().journey.map;
  return { game: "map", picture: "map", title, onOpen: () => goTo({ screen: "journey" }) };
}

/** Once the big button leads to the trails, the map takes this place. */
export function TrailsChip(): VNode {
  return <Chip {...(nextLevel() ? trailsDoor() : mapDoor())} />;
}
