import type { VNode } from "preact";
import { GAME_RECORDS, lineOf } from "../../games/records";
import { loadRecords } from "../../games/shared/load-records";
import { t } from "../../i18n";
import { RecentGames } from "../../kit/components/game-list";
import { Page } from "../../kit/components/header";
import { useLoaded } from "../../kit/components/use-loaded";
import { HeadToHeadCard } from "./head-to-head";

export function Records(): VNode {
  const records = useLoaded(loadRecords);
  return (
    <Page title={t().records.title} spreads>
      {records && <RecentGames lines={records.history.flatMap(lineOf)} most={3} />}
      <HeadToHeadCard />
      {records && GAME_RECORDS.map(({ Panel }) => <Panel key={Panel} records={records} />)}
    </Page>
  );
}
