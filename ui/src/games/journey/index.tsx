import type { Game } from "../game";
import { Ceremony } from "./ceremony";
import { ExpeditionScreen } from "./expedition";
import { JourneyCard, LevelPracticeButton } from "./home-card";
import { JourneyMap } from "./map";
import { PastLevelScreen } from "./past";
import { JourneyRecords } from "./records";
import { LevelReviewScreen } from "./review";
import { LevelPracticeScreen, LevelScreen } from "./screen";
import { describe, totals } from "./summary";

declare module "../../state/navigation" {
  interface ScreenNames {
    journey:
      | "journey"
      | `${"level" | "ceremony" | "expedition"}-${number}`
      | "journeyPractice"
      | `review-${"journey" | "expedition"}`
      | `${"pastLevel" | "pastLevelReview"}-${number}`;
  }
}

export const journey: Game = {
  name: "journey",
  screens: {
    journey: () => <JourneyMap />,
    "level-*": (level) => <LevelScreen level={Number(level)} />,
    "ceremony-*": (region) => <Ceremony region={Number(region)} />,
    journeyPractice: () => <LevelPracticeScreen />,
    "review-journey": () => <LevelReviewScreen game={{ kind: "journey", slot: "level" }} />,
    "expedition-*": (number) => <ExpeditionScreen number={Number(number)} />,
    "review-expedition": () => <LevelReviewScreen game={{ kind: "journey", slot: "expedition" }} />,
    "pastLevel-*": (id) => <PastLevelScreen id={Number(id)} />,
    "pastLevelReview-*": (id) => <LevelReviewScreen game={{ kind: "past", id: Number(id) }} />,
  },
  HomeCard: JourneyCard,
  HomeAction: LevelPracticeButton,
  RecordsPanel: JourneyRecords,
  describe,
  totals,
};
