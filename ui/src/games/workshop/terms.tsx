import type { VNode } from "preact";
import { t } from "../../i18n";
import { Picture } from "../../kit/components/icon";
import type { BuiltLevel } from "../../protocol";
import { taskOf, tileOfTarget } from "../journey/goals";
import { TileRow } from "../shared/match3/tile-row";

/** A level's moves, boss and goals, on one line. */
export function Terms({ level: { moves, goals, boss } }: { level: BuiltLevel }): VNode {
  const { goalCount } = t().workshop.setup;
  return (
    <span class="terms">
      <span>{t().history.moves(moves)}</span>
      {boss && (
        <span>
          <span class="offstage">{t().elements.bosses[boss.kind]}</span>
          <Picture name={`boss-${boss.kind}`} />
        </span>
      )}
      {goals.map(({ target, total }) => (
        <span key={tileOfTarget(target)}>
          <span class="offstage">{goalCount(taskOf(target), total)}</span>
          <TileRow tiles={tileOfTarget(target)} />
          <span aria-hidden="true">{total}</span>
        </span>
      ))}
    </span>
  );
}
