import type { VNode } from "preact";
import { t } from "../../i18n";
import { useBackdrop } from "../../kit/scenery/backdrop";
import type { Route } from "../../state/routes";
import { About } from "./about";
import { Aside } from "./aside";
import { GrownUpsOnly } from "./grown-ups-only";
import { History } from "./history";
import { PlayerForm } from "./player-form";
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
      return (
        <GrownUpsOnly title={t().settings.title}>
          <Settings />
        </GrownUpsOnly>
      );
    case "player":
      return (
        <GrownUpsOnly title={t().playerForm.title}>
          <PlayerForm number={route.number} />
        </GrownUpsOnly>
      );
    case "about":
      return <About />;
  }
}
