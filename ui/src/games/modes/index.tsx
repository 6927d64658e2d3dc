import type { Mode } from "../../protocol";
import type { Game } from "../game";
import { ModeCard, ModePracticeButton } from "./home-card";
import { PastGameScreen } from "./past";
import { ModeRecords } from "./records";
import { ModeReviewScreen } from "./review";
import { ModeScreen } from "./screen";
import { describe, totalOf } from "./summary";

declare module "../../state/navigation" {
  interface ScreenNames {
    modes: Mode | "practice" | "review-classic" | `${"pastGame" | "pastReview"}-${number}`;
  }
}

const MODES: Mode[] = ["classic", "arcade", "endless"];

/** The score modes: Classic, Arcade and Endless. */
export const modes: Game = {
  name: "modes",
  place: "farm",
  screens: {
    ...Object.fromEntries(MODES.map((mode) => [mode, () => <ModeScreen slot={mode} />])),
    practice: () => <ModeScreen slot="practice" />,
    "review-classic": () => <ModeReviewScreen game={{ kind: "match3", mode: "classic" }} />,
    "pastGame-*": (id) => <PastGameScreen id={Number(id)} />,
    "pastReview-*": (id) => <ModeReviewScreen game={{ kind: "past", id: Number(id) }} />,
  },
  HomeCard: () => MODES.map((mode) => <ModeCard key={mode} mode={mode} />),
  HomeAction: ModePracticeButton,
  RecordsPanel: ({ records }) =>
    MODES.map((mode) => <ModeRecords key={mode} mode={mode} record={records.modes[mode]} />),
  describe,
  totals: (records) => MODES.map((mode) => totalOf(mode, records)),
};
