import type { VNode } from "preact";
import { useEffect } from "preact/hooks";
import { useBackdrop } from "../../kit/scenery/backdrop";
import { prepareToThink } from "../../platform";
import { overview } from "../../state/overview";
import type { Route } from "../../state/routes";
import { StudyList } from "./analysis/list";
import { AnalysisScreen } from "./analysis/screen";
import { InviteScreen } from "./by-link/invite";
import { LinkScreen } from "./by-link/screen";
import { LessonList } from "./lesson-list";
import { LessonScreen } from "./lesson-screen";
import { JungleLobby } from "./lobby";
import { MistakeScreen } from "./mistakes/puzzle";
import { MistakesScreen } from "./mistakes/screen";
import { PastJungleScreen } from "./past";
import { PuzzleListScreen } from "./puzzle-list";
import { PuzzleScreen } from "./puzzle-screen";
import { RatingsPage } from "./ratings/page";
import { JungleReviewScreen } from "./review";
import { JungleRules } from "./rules-page";
import { JungleScreen } from "./screen";
import { SetUpScreen } from "./set-up/screen";
import { JungleTab, type TabProps } from "./tab";

/** `OtherDoor` leads from the tab to the other game that is played with its animals. */
export function Screen({ route, OtherDoor }: { route: Route<"jungle"> } & TabProps): VNode {
  useBackdrop("jungle");
  // Analysis is a tap away from most of these screens, and its first lines must not wait.
  useEffect(prepareToThink, [route.screen]);
  switch (route.screen) {
    case "jungle":
      return <JungleTab OtherDoor={OtherDoor} />;
    case "ladder":
      return <JungleLobby />;
    case "jungleRules":
      return <JungleRules />;
    case "jungleGame":
      return <JungleScreen slot={route.slot} />;
    case "jungleReview":
      return <JungleReviewScreen of={{ kind: "jungle", slot: route.slot }} />;
    case "pastedReview":
      return <JungleReviewScreen of={{ kind: "jungle", slot: "pasted" }} against={route.against} />;
    case "pastJungle":
      return <PastJungleScreen id={route.id} />;
    case "pastJungleReview":
      return <JungleReviewScreen of={{ kind: "past", id: route.id }} />;
    case "jungleInvite":
      return <InviteScreen />;
    case "jungleLink":
      return <LinkScreen id={route.id} />;
    case "jungleLinkReview":
      return (
        <JungleReviewScreen
          of={{ kind: "jungleLink", id: route.id }}
          against={overview.value.jungleNext}
        />
      );
    case "studies":
      return <StudyList />;
    case "analysis":
      return <AnalysisScreen id={route.id} />;
    case "ratings":
      return <RatingsPage />;
    case "setUp":
      return <SetUpScreen route={route} />;
    case "lessons":
      return <LessonList />;
    case "lesson":
      return <LessonScreen id={route.lesson} />;
    case "mistakes":
      return <MistakesScreen />;
    case "mistake":
      return <MistakeScreen id={route.id} />;
    case "puzzles":
      return <PuzzleListScreen />;
    case "puzzle":
      return <PuzzleScreen number={route.number} theme={route.theme} />;
  }
}
