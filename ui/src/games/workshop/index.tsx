import type { VNode } from "preact";
import { useTune } from "../../audio/music";
import { useBackdrop } from "../../kit/scenery/backdrop";
import type { Route } from "../../state/routes";
import { LevelReviewScreen } from "../journey/review";
import { PainterScreen } from "./painter";
import { BuiltScreen } from "./play";
import { ShelfScreen } from "./shelf";

export function Screen({ route }: { route: Route<"workshop"> }): VNode {
  switch (route.screen) {
    case "workshop":
      return <InMeadow screen={<ShelfScreen />} />;
    case "painter":
      return <InMeadow screen={<PainterScreen id={route.id} />} />;
    case "built":
      return <BuiltScreen id={route.id} />;
    case "builtReview":
      return <LevelReviewScreen game={{ kind: "journey", slot: "built" }} />;
  }
}

function InMeadow({ screen }: { screen: VNode }): VNode {
  useTune("home");
  useBackdrop("meadow");
  return screen;
}
