import type { VNode } from "preact";
import type { PictureName } from "../../../art/names.ts";
import { formatNumber, t } from "../../i18n";
import { Split } from "./chart";
import { Picture } from "./icon";

interface Row {
  name: string;
  picture: PictureName;
  wins: number;
  draws: number;
  losses: number;
}

/** The player's results against each level of the computer that they have met. */
export function ResultsTable({ rows }: { rows: Row[] }): VNode {
  const words = t().records;
  const met = rows.filter(({ wins, draws, losses }) => wins + draws + losses > 0);
  if (met.length === 0) return <p class="aside">{words.none}</p>;
  return (
    <table class="results">
      <thead>
        <tr>
          {[words.level, words.won, words.drawn, words.lost].map((heading) => (
            <th key={heading} scope="col">
              {heading}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {met.map(({ name, picture, wins, draws, losses }) => (
          <tr key={name}>
            <th scope="row">
              <Picture name={picture} />
              {name}
              <Split parts={{ won: wins, drawn: draws, lost: losses }} />
            </th>
            <td>{formatNumber(wins)}</td>
            <td>{formatNumber(draws)}</td>
            <td>{formatNumber(losses)}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}
