import type { VNode } from "preact";
import type { Route } from "../../state/routes";
import { TrailLevelScreen, TrailReviewScreen } from "./level";
import { Lobby } from "./lobby";
import { RaceScreen } from "./races";
import { RunScreen } from "./run-screen";

export function Screen({ route }: { route: Route<"trail"> }): VNode {
  switch (route.screen) {
    case "trails":
      return <Lobby />;
    case "trail":
      return <RunScreen slot={route.slot} />;
    case "trailLevel":
      return <TrailLevelScreen slot={route.slot} />;
    case "trailRace":
      return <RaceScreen id={route.id} />;
    case "trailReview":
      return <TrailReviewScreen slot={route.slot} />;
  }
}
