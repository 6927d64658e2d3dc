import type { VNode } from "preact";
import { formatNumber, t } from "../../i18n";
import { Split } from "../../kit/components/chart";
import { FACES, PlayerName } from "../../kit/components/face";
import { Picture } from "../../kit/components/icon";
import { Section } from "../../kit/components/section";
import { useLoaded } from "../../kit/components/use-loaded";
import type { HeadToHead } from "../../protocol";
import { ask } from "../../state/backend";
import { playerOf } from "../../state/players";

async function load(): Promise<HeadToHead[]> {
  return (await ask({ type: "headToHead" }, "headToHead")).results;
}

/** The player's results in games for two, against each of the family. */
export function HeadToHeadCard(): VNode | null {
  const results = useLoaded(load);
  if (!results?.length) return null;
  const { duels, records, modes } = t();
  const row = ({ game, rival, wins, draws, losses }: HeadToHead): VNode => {
    const player = playerOf(rival);
    return (
      <tr key={`${game} ${rival}`}>
        <th scope="row">
          <Picture name={player ? FACES[player.face] : "guest"} />
          <span class="player-line">
            {player ? <PlayerName player={player} /> : <div>{duels.others}</div>}
            <small>{modes[game]}</small>
          </span>
          <Split parts={{ won: wins, drawn: draws, lost: losses }} />
        </th>
        <td>{formatNumber(wins)}</td>
        <td>{formatNumber(draws)}</td>
        <td>{formatNumber(losses)}</td>
      </tr>
    );
  };
  return (
    <Section picture="handshake" title={duels.title} record="duels">
      <table class="results rivals">
        <thead>
          <tr>
            {[duels.rival, records.won, records.drawn, records.lost].map((heading) => (
              <th key={heading} scope="col">
                {heading}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>{results.map(row)}</tbody>
      </table>
    </Section>
  );
}
