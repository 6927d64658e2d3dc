import type { VNode } from "preact";
import { useBackdrop } from "../../kit/scenery/backdrop";
import type { Route } from "../../state/routes";
import { About } from "./about";
import { Aside } from "./aside";
import { History } from "./history";
import { Records } from "./records";
import { Settings } from "./settings";

export function Screen({ route }: { route: Route<"pages"> }): VNode {
  useBackdrop("home");
  switch (route.screen) {
    case "records":
      return <Records />;
    case "history":
      return <History />;
    case "aside":
      return <Aside />;
    case "settings":
      return <Settings />;
    case "about":
      return <About />;
  }
}
