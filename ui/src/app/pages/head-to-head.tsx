import type { VNode } from "preact";
import { t } from "../../i18n";
import { PlayerName, pictureOfFace } from "../../kit/components/face";
import { ResultsTable } from "../../kit/components/results-table";
import { Section } from "../../kit/components/section";
import { useLoaded } from "../../kit/components/use-loaded";
import type { HeadToHead } from "../../protocol";
import { ask } from "../../state/backend";
import { playerOf } from "../../state/players";

async function load(): Promise<HeadToHead[]> {
  return (await ask({ type: "catalog", which: { kind: "headToHead" } }, "headToHead")).results;
}

/** The player's results in games for two, against each of the family. */
export function HeadToHeadCard(): VNode | null {
  const results = useLoaded(load);
  if (!results?.length) return null;
  const { duels, modes } = t();
  const rows = results.map(({ game, rival, ...counts }) => {
    const player = playerOf(rival);
    const name = (
      <span class="player-line">
        {player ? <PlayerName player={player} /> : <div>{duels.others}</div>}
        <small>{modes[game]}</small>
      </span>
    );
    return { ...counts, name, picture: pictureOfFace(player?.face) };
  });
  return (
    <Section picture="handshake" title={duels.title} record="duels">
      <ResultsTable rows={rows} opponents={duels.rival} class="rivals" />
    </Section>
  );
}
