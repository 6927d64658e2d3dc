import type { VNode } from "preact";
import { useBackdrop } from "../../kit/scenery/backdrop";
import type { Route } from "../../state/routes";
import { FlipLobby } from "./lobby";
import { PastFlipScreen } from "./past";
import { FlipScreen } from "./screen";

export function Screen({ route }: { route: Route<"flip"> }): VNode {
  useBackdrop("jungle");
  switch (route.screen) {
    case "flip":
      return <FlipLobby />;
    case "flipGame":
      return <FlipScreen slot={route.slot} />;
    case "pastFlip":
      return <PastFlipScreen id={route.id} />;
  }
}
