import type { VNode } from "preact";
import { formatNumber, t } from "../../i18n";
import { Scores } from "../../kit/components/scores";
import { Figures, Section } from "../../kit/components/section";
import type { Mode, ModeRecord, Records } from "../../protocol";
import { MODES } from "./modes";

export function ModeRecords({ records }: { records: Records }): VNode[] {
  return MODES.map((mode) => <ModePanel key={mode} mode={mode} record={records.modes[mode]} />);
}

function ModePanel({ mode, record }: { mode: Mode; record: ModeRecord }): VNode {
  const words = t().records;
  const { played, longestChain, bestScores, bestAtMilestone, recent } = record;

  return (
    <Section picture={mode} title={t().modes[mode]} record={mode}>
      {played + bestScores.length === 0 ? (
        <p class="aside">{words.none}</p>
      ) : (
        <>
          <Figures
            figures={[
              ["games", words.played, played > 0 ? formatNumber(played) : null],
              ["chain", words.longestChain, formatNumber(longestChain)],
              [
                "target",
                t().match3.milestone(record.milestoneMove ?? 0),
                bestAtMilestone && formatNumber(bestAtMilestone.score),
              ],
            ]}
          />
          <Scores best={bestScores} recent={recent} />
        </>
      )}
    </Section>
  );
}
