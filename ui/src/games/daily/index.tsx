import type { Game } from "../game";
import { ModeReviewScreen } from "../modes/review";
import { CalendarScreen } from "./calendar";
import { DailyCard } from "./home-card";
import { PastDayScreen } from "./past";
import { DailyRecords } from "./records";
import { DayScreen } from "./screen";
import { describe, totals } from "./summary";

declare module "../../state/navigation" {
  interface ScreenNames {
    daily: "daily" | `day-${string}` | "review-daily" | `pastDay-${number}`;
  }
}

export const daily: Game = {
  name: "daily",
  place: "garden",
  screens: {
    daily: () => <CalendarScreen />,
    "day-*": (date) => <DayScreen date={date} />,
    "review-daily": () => <ModeReviewScreen game={{ kind: "match3", mode: "daily" }} />,
    "pastDay-*": (id) => <PastDayScreen id={Number(id)} />,
  },
  HomeCard: DailyCard,
  RecordsPanel: DailyRecords,
  describe,
  totals,
};
