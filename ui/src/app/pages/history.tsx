import type { VNode } from "preact";
import { lineOf } from "../../games/records";
import { loadRecords } from "../../games/shared/load-records";
import { t } from "../../i18n";
import { GameList } from "../../kit/components/game-list";
import { Page } from "../../kit/components/header";
import { useLoaded } from "../../kit/components/use-loaded";
import type { GameSummary } from "../../protocol";

async function loadHistory(): Promise<GameSummary[]> {
  return (await loadRecords()).history;
}

export function History(): VNode {
  const history = useLoaded(loadHistory);
  return (
    <Page title={t().history.title}>
      {history && (
        <section class="card">
          <GameList lines={history.flatMap(lineOf)} />
        </section>
      )}
    </Page>
  );
}
