import type { VNode } from "preact";
import { useBackdrop } from "../../kit/scenery/backdrop";
import type { Route } from "../../state/routes";
import { PastGameScreen } from "./past";
import { ModeReviewScreen } from "./review";
import { ModeScreen } from "./screen";

export function Screen({ route }: { route: Route<"modes"> }): VNode {
  useBackdrop("farm");
  switch (route.screen) {
    case "classic":
    case "arcade":
    case "endless":
    case "practice":
      return <ModeScreen slot={route.screen} />;
    case "classicReview":
      return <ModeReviewScreen game={{ kind: "match3", slot: "classic" }} />;
    case "pastGame":
      return <PastGameScreen id={route.id} />;
    case "pastGameReview":
      return <ModeReviewScreen game={{ kind: "past", id: route.id }} />;
  }
}
