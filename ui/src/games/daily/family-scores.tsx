import type { VNode } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { formatNumber, homeText } from "../../i18n";
import { BareFace, PlayerName } from "../../kit/components/face";
import { Section } from "../../kit/components/section";
import type { FamilyScore, IsoDate } from "../../protocol";
import { ask } from "../../state/backend";
import { family, playerOf } from "../../state/players";

/** Everyone's first attempt at one daily board. With a `title` it is a card of its own. */
export function FamilyScores({ date, title }: { date: IsoDate; title?: string }): VNode | null {
  const [scores, setScores] = useState<FamilyScore[]>([]);
  useLayoutEffect(() => {
    void ask({ type: "catalog", which: { kind: "familyScores", date } }, "familyScores").then(
      (it) => setScores(it.scores),
    );
  }, [date]);
  const best = scores[0]?.attempt?.score;
  if (!best) return null;

  const words = homeText().players;
  const { current, mustChoose } = family.value;
  const row = ({ player: number, attempt }: FamilyScore): VNode | undefined => {
    const player = playerOf(number);
    return (
      player && (
        <tr key={number} aria-current={!mustChoose && number === current}>
          <th scope="row">
            <span>
              <BareFace face={player.face} />
              <PlayerName player={player} />
            </span>
          </th>
          <td class="score-bar">
            {attempt && (
              <span ref={(bar) => bar?.style.setProperty("--share", `${attempt.score / best}`)} />
            )}
          </td>
          <td class={attempt ? undefined : "aside"}>
            {attempt ? formatNumber(attempt.score) : words.notPlayed}
            {attempt?.inProgress && <small>{words.soFar}</small>}
          </td>
        </tr>
      )
    );
  };
  const table = (
    <table class="family-scores" aria-label={words.familyScores}>
      <tbody>{scores.map(row)}</tbody>
    </table>
  );
  return title ? (
    <Section picture="sun" title={title}>
      {table}
    </Section>
  ) : (
    table
  );
}
