import type { VNode } from "preact";
import { useTune } from "../../audio/music";
import { DailyCard } from "../../games/daily/card";
import { levelPracticeButton, MapCard } from "../../games/journey/tab-cards";
import { ModeCards, modePracticeButton } from "../../games/modes/cards";
import { TrailsCard } from "../../games/trail/card";
import { WorkshopCard } from "../../games/workshop/card";
import { t } from "../../i18n";
import { Button } from "../../kit/components/button";
import { GameCard } from "../../kit/components/game-card";
import { Page } from "../../kit/components/header";
import { useBackdrop } from "../../kit/scenery/backdrop";
import { goTo } from "../../state/navigation";
import { overview } from "../../state/overview";

/** Every match-3 game, the records, and the unfinished games that have no card of their own. */
export function GamesTab(): VNode {
  useTune("home");
  useBackdrop("meadow");
  const { tabs, records, menu } = t();
  const { aside } = overview.value;
  return (
    <Page title={tabs.names.games}>
      <div class="game-cards">
        <MapCard />
        <ModeCards />
        <DailyCard />
        <TrailsCard />
        <GameCard
          game="records"
          picture="trophy"
          title={records.title}
          line={menu.recordsLine}
          onOpen={() => goTo({ screen: "records" })}
        />
        <WorkshopCard />
      </div>
      <div class="unfinished">
        {levelPracticeButton()}
        {modePracticeButton()}
        {aside.length > 0 && (
          <Button look="quiet" icon="list" onPress={() => goTo({ screen: "aside" })}>
            {menu.aside(aside.length)}
          </Button>
        )}
      </div>
    </Page>
  );
}
