import type { VNode } from "preact";
import { formatNumber, t } from "../../i18n";
import { ResultsTable } from "../../kit/components/results-table";
import { Figures, Section } from "../../kit/components/section";
import type { Records } from "../../protocol";
import { LEVELS } from "./seats";
import { gamesIn, tallyOf } from "./summary";

export function FlipRecords({ records }: { records: Records }): VNode {
  const { flip, modes, records: words } = t();
  const friends = tallyOf(records, null);
  const rows = LEVELS.map((level) => ({
    ...tallyOf(records, level),
    name: flip.levels[level].name,
    picture: `face-${level}` as const,
  }));
  return (
    <Section picture="flip" title={modes.flip} record="flip">
      {(gamesIn(friends) === 0 || rows.some(gamesIn)) && <ResultsTable rows={rows} />}
      {gamesIn(friends) > 0 && (
        <>
          <h3>{flip.friend}</h3>
          <Figures
            figures={[
              ["trophy", flip.playerWon(flip.players.near), formatNumber(friends.wins)],
              ["trophy", flip.playerWon(flip.players.far), formatNumber(friends.losses)],
              ["games", words.played, formatNumber(gamesIn(friends))],
              ["handshake", words.draws, formatNumber(friends.draws)],
            ]}
          />
        </>
      )}
    </Section>
  );
}
