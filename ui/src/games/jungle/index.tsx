import type { FunctionComponent } from "preact";
import type { JungleLesson, JungleSlot } from "../../protocol";
import type { Game } from "../game";
import { JungleCard } from "./home-card";
import { LessonList } from "./lesson-list";
import { LessonScreen } from "./lesson-screen";
import { JungleLobby } from "./lobby";
import { PastJungleScreen } from "./past";
import { PuzzleList } from "./puzzle-list";
import { PuzzleScreen } from "./puzzle-screen";
import { JungleRecords } from "./records";
import { JungleReviewScreen } from "./review";
import { JungleRules } from "./rules-page";
import { JungleScreen } from "./screen";
import { describe, totals } from "./summary";

declare module "../../state/navigation" {
  interface ScreenNames {
    jungle:
      | "jungle"
      | "jungleRules"
      | `${"jungle" | "jungleReview"}-${JungleSlot}`
      | `${"junglePast" | "junglePastReview"}-${number}`
      | "jungleLessons"
      | `jungleLesson-${JungleLesson}`
      | "puzzles"
      | `puzzle-${number}`;
  }
}

/** `Doors` lead from its lobby to the games that are played with its animals. */
export const jungle = (Doors: FunctionComponent): Game => ({
  name: "jungle",
  place: "jungle",
  screens: {
    jungle: () => (
      <JungleLobby>
        <Doors />
      </JungleLobby>
    ),
    jungleRules: () => <JungleRules />,
    "jungle-*": (slot) => <JungleScreen slot={slot as JungleSlot} />,
    "jungleReview-*": (slot) => (
      <JungleReviewScreen of={{ kind: "jungle", slot: slot as JungleSlot }} />
    ),
    "junglePast-*": (id) => <PastJungleScreen id={Number(id)} />,
    "junglePastReview-*": (id) => <JungleReviewScreen of={{ kind: "past", id: Number(id) }} />,
    jungleLessons: () => <LessonList />,
    "jungleLesson-*": (id) => <LessonScreen id={id as JungleLesson} />,
    puzzles: () => <PuzzleList />,
    "puzzle-*": (number) => <PuzzleScreen number={Number(number)} />,
  },
  HomeCard: JungleCard,
  RecordsPanel: JungleRecords,
  describe,
  totals,
});
