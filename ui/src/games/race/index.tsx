import type { VNode } from "preact";
import type { Route } from "../../state/routes";
import { ComparisonScreen } from "./comparison";
import { RaceScreen } from "./screen";

export function Screen({ route }: { route: Route<"race"> }): VNode {
  switch (route.screen) {
    case "race":
      return <RaceScreen id={route.id} />;
    case "raceReview":
      return <ComparisonScreen id={route.id} />;
  }
}
