import type { VNode } from "preact";
import { lineOf } from "../../games/records";
import { t } from "../../i18n";
import { GameList } from "../../kit/components/game-list";
import { Page } from "../../kit/components/header";
import { useLoaded } from "../../kit/components/use-loaded";
import type { GameSummary } from "../../protocol";
import { ask } from "../../state/backend";

async function loadHistory(): Promise<GameSummary[]> {
  return (await ask({ type: "records" }, "records")).records.history;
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
