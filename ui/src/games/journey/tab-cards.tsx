// Journey's doors on the Games tab.
import type { VNode } from "preact";
import { t } from "../../i18n";
import { GameCard } from "../../kit/components/game-card";
import { practiceButton } from "../../kit/components/practice";
import { overview } from "../../state/overview";
import { mapDoor } from "./home-doors";
import { titleOfPractice } from "./titles";

export function MapCard(): VNode {
  const { region, stars, balloons } = overview.value.journey;
  const { journey, menu } = t();
  const won = [
    ...(stars > 0 || balloons === 0 ? [journey.stars(stars)] : []),
    ...(balloons > 0 ? [t().littleJourney.balloons(balloons)] : []),
  ];
  const line = [journey.regions[region], ...won].join(" · ");
  return <GameCard {...mapDoor()} title={menu.journeyMap} line={line} />;
}

export function levelPracticeButton(): VNode | null {
  return practiceButton(
    { kind: "journey", slot: "practice" },
    { screen: "levelPractice" },
    titleOfPractice,
  );
}
