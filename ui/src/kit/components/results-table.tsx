import type { ComponentChildren, VNode } from "preact";
import type { PictureName } from "../../../art/names.ts";
import { formatNumber, t } from "../../i18n";
import { Split } from "./chart";
import { Picture } from "./icon";

interface Row {
  name: ComponentChildren;
  picture: PictureName;
  wins: number;
  draws: number;
  losses: number;
}

interface Props {
  rows: Row[];
  /** The first column's heading, if the opponents are not levels of the computer. */
  opponents?: string;
  class?: string;
}

/** The player's results against each opponent that they have met. */
export function ResultsTable({ rows, opponents, class: look = "" }: Props): VNode {
  const words = t().records;
  const met = rows.filter(({ wins, draws, losses }) => wins + draws + losses > 0);
  if (met.length === 0) return <p class="aside">{words.none}</p>;
  return (
    <table class={`results ${look}`}>
      <thead>
        <tr>
          {[opponents ?? words.level, words.won, words.drawn, words.lost].map((heading) => (
            <th key={heading} scope="col">
              {heading}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {met.map(({ name, picture, wins, draws, losses }, index) => (
          <tr key={index}>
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
