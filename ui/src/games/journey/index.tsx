import type { VNode } from "preact";
import type { Route } from "../../state/routes";
import { Ceremony } from "./ceremony";
import { ExpeditionScreen } from "./expedition";
import { JourneyMap } from "./map/screen";
import { PastLevelScreen } from "./past";
import { LevelReviewScreen } from "./review";
import { LevelPracticeScreen, LevelScreen } from "./screen";

export function Screen({ route }: { route: Route<"journey"> }): VNode {
  switch (route.screen) {
    case "journey":
      return <JourneyMap />;
    case "level":
      return <LevelScreen level={route.level} />;
    case "levelReview":
      return (
        <LevelReviewScreen
          game={{ kind: "journey", slot: "level" }}
          isSameGame={({ level }) => level === route.level}
        />
      );
    case "levelPractice":
      return <LevelPracticeScreen />;
    case "ceremony":
      return <Ceremony region={route.region} />;
    case "expedition":
      return <ExpeditionScreen number={route.number} />;
    case "expeditionReview":
      return (
        <LevelReviewScreen
          game={{ kind: "journey", slot: "expedition" }}
          isSameGame={({ expedition }) => expedition?.number === route.number}
        />
      );
    case "pastLevel":
      return <PastLevelScreen id={route.id} />;
    case "pastLevelReview":
      return <LevelReviewScreen game={{ kind: "past", id: route.id }} />;
  }
}
