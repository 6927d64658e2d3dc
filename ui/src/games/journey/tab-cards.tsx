// Journey's doors on the Games tab.
import type { VNode } from "preact";
import { t } from "../../i18n";
import { GameCard } from "../../kit/components/game-card";
import { practiceButton } from "../../kit/components/practice";
import { overview } from "../../state/overview";
import { expeditionDoor, mapDoor } from "./home-doors";
import { titleOfPractice } from "./titles";

export function MapCard(): VNode {
  const { region, stars } = overview.value.journey;
  const { journey, menu } = t();
  const line = `${journey.regions[region]} · ${journey.stars(stars)}`;
  return <GameCard {...mapDoor()} title={menu.journeyMap} line={line} />;
}

export function ExpeditionCard(): VNode {
  const { expedition } = overview.value.journey;
  const { expeditions, journey, menu } = t();
  const line = expedition
    ? expeditions.numbered(expedition)
    : menu.opensAfter(journey.regions[0] ?? "");
  return <GameCard {...expeditionDoor()} line={line} />;
}

export function levelPracticeButton(): VNode | null {
  return practiceButton(
    { kind: "journey", slot: "practice" },
    { screen: "levelPractice" },
    titleOfPractice,
  );
}
