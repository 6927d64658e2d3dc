import type { VNode } from "preact";
import { useBackdrop } from "../../kit/scenery/backdrop";
import type { Route } from "../../state/routes";
import { ModeReviewScreen } from "../modes/review";
import { CalendarScreen } from "./calendar";
import { PastDayScreen } from "./past";
import { DayScreen } from "./screen";

export function Screen({ route }: { route: Route<"daily"> }): VNode {
  useBackdrop("garden");
  switch (route.screen) {
    case "daily":
      return <CalendarScreen />;
    case "day":
      return <DayScreen date={route.date} />;
    case "dayReview":
      return <ModeReviewScreen game={{ kind: "daily", slot: route.date }} />;
    case "pastDay":
      return <PastDayScreen id={route.id} />;
  }
}
