// A tab is Home, or one of these screens with nothing but Home under it. So Back leads from a game
// to the tab that opened it, and from any tab to Home.
import { computed } from "@preact/signals";
import type { PictureName } from "../../art/names.ts";
import { homeText } from "../i18n";
import type { HomeText } from "../i18n/en/home";
import { isBuildingNews } from "./coins";
import { depth, screen, startOverAt } from "./navigation";
import { overview } from "./overview";

export interface Tab {
  screen: keyof HomeText["tabs"]["names"];
  picture: PictureName;
  /** How many things wait for the player there, and the words for that many. */
  waiting?(): [count: number, describe: (count: number) => string];
}

function waitingInZoo(): [number, (count: number) => string] {
  const { toMeet, toBuild } = homeText().tabs;
  const newcomers = overview.value.zoo.animals.filter(({ isNew }) => isNew).length;
  return newcomers > 0 ? [newcomers, toMeet] : [Number(isBuildingNews.value), () => toBuild];
}

/** In the bar's order. */
// biome-ignore format: a row for each tab
export const TABS: Tab[] = [
  { screen: "zoo", picture: "paws", waiting: waitingInZoo },
  { screen: "games", picture: "arcade", waiting: () => [overview.value.waiting.games, homeText().tabs.toContinue] },
  { screen: "home", picture: "house" },
  { screen: "jungle", picture: "jungle", waiting: () => [overview.value.waiting.jungle, homeText().tabs.toContinue] },
  { screen: "friends", picture: "letter", waiting: () => [overview.value.waiting.friends, homeText().tabs.toAnswer] },
];

/** Undefined on any other screen, on the chooser, and on a tab's screen that a game has opened over itself. */
export const currentTab = computed((): Tab | undefined =>
  depth.value <= 1 && !overview.value.family.mustChoose
    ? TABS.find((tab) => tab.screen === screen.value)
    : undefined,
);

/** The new screen slides in from the side that its tab is on. */
export function goToTab(tab: Tab): void {
  const isEarlier = TABS.indexOf(tab) < TABS.indexOf(currentTab.value ?? tab);
  startOverAt({ screen: tab.screen }, isEarlier ? "back" : "forward");
}
