// Journey's doors on Home.
import type { VNode } from "preact";
import { homeText } from "../../i18n";
import { Button } from "../../kit/components/button";
import { Chip, type ChipProps } from "../../kit/components/chip";
import { PlayMark } from "../../kit/components/icon";
import { goTo } from "../../state/navigation";
import { isLittleOne, overview } from "../../state/overview";

/** The level to play now. Null once Journey is finished, unless one is being played again. */
function nextLevel(): number | null {
  const { current, finished, inProgress, offer } = overview.value.journey;
  return (inProgress ?? offer)?.level ?? (finished ? null : current);
}

/** The map lies under a level or an expedition, so Back comes down through it. */
function openExpedition(): void {
  const number = overview.value.journey.expedition ?? 1;
  goTo({ screen: "journey" }, { screen: "expedition", number });
}

/** The big button. It goes to the next level, or after Journey to the next expedition. */
export function NextLevelButton(): VNode {
  const { region, finished, allWon, inProgress, offer, expedition } = overview.value.journey;
  const { journey, menu, expeditions } = homeText();
  const level = nextLevel();

  function standing(): string | undefined {
    const begun = inProgress ?? offer;
    if (begun) {
      // A little one's moves are not counted, and a game becomes hers as she opens it.
      if (begun.movesLeft === null || isLittleOne.value) return menu.resume;
      return `${menu.resume} · ${(inProgress ? menu.movesLeft : journey.extraMoves)(begun.movesLeft)}`;
    }
    if (!finished) return journey.regions[region];
    if (expedition) return menu.resume;
    return allWon ? menu.journeyDone : menu.summit;
  }

  return (
    <Button
      look="primary"
      pointed={isLittleOne.value}
      onPress={() =>
        level ? goTo({ screen: "journey" }, { screen: "level", level }) : openExpedition()
      }
    >
      <span data-game="journey">
        <strong class={level ? "" : "long"}>
          <PlayMark />
          {level ? journey.level(level) : expeditions.numbered(expedition ?? 1)}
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

export function expeditionDoor(): ChipProps {
  const { expedition } = overview.value.journey;
  const { expeditions, journey, menu } = homeText();
  return {
    game: "expedition",
    picture: "compass",
    title: expeditions.title,
    badge: expedition !== null && menu.resume,
    lock: expedition === null && expeditions.locked(journey.regions[0] ?? ""),
    onOpen: openExpedition,
  };
}

/** Once the big button leads to the expeditions, the map takes this place. */
export function ExpeditionChip(): VNode {
  return <Chip {...(nextLevel() ? expeditionDoor() : mapDoor())} />;
}
