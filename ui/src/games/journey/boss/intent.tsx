import type { VNode } from "preact";
import type { PictureName } from "../../../../art/names.ts";
import { t } from "../../../i18n";
import { Icon, Picture } from "../../../kit/components/icon";
import type { Attack, BossView, Pattern } from "../../../protocol";

/** More moves than this are a number, since the pips could not be counted at a glance. */
const MOST_PIPS = 4;

export const MISSILES: Record<Attack, PictureName> = {
  crate: "tile-crate-1",
  ice: "tile-ice",
  vine: "tile-vine",
  moss: "tile-moss",
  egg: "tile-egg-3",
  fuse: "tile-fuse",
};

/** How many missiles lie on each line of the bubble. A row or a column runs on past its arrows. */
const SHAPES = { row: [3], column: [1, 1, 1], square: [2, 2], cross: [1, 3, 1] };
const HEAPS = [[], [1], [2], [1, 2], [2, 2], [2, 3], [3, 3], [2, 3, 2], [3, 2, 3]];

function heapOf(count: number): number[] {
  return HEAPS[count] ?? [];
}

function linesOf(pattern: Pattern): number[] {
  return pattern.kind === "scattered" ? heapOf(pattern.cells) : SHAPES[pattern.kind];
}

/** A boss that is due to strike and has marked nothing will throw nothing. */
export function willStrike(plan: BossView | null): plan is BossView {
  return plan !== null && (plan.threat.length > 0 || plan.strikesIn !== 1);
}

export function describeIntent({ attack, pattern, threat, strikesIn }: BossView): string {
  const { intent, attacks, patterns, squares } = t().elements;
  const planned = pattern.kind === "scattered" ? squares(pattern.cells) : patterns[pattern.kind];
  return intent(strikesIn ?? 0, attacks[attack], threat.length ? squares(threat.length) : planned);
}

/**
 * The next strike in pictures, with a pip for each move until then. It is the boss's usual pattern
 * until cells are marked, and then a missile for each mark.
 */
export function Intent({ plan, isHarmless }: { plan: BossView; isHarmless: boolean }): VNode {
  const { attack, pattern, threat } = plan;
  const moves = plan.strikesIn ?? 0;
  const isAimed = threat.length > 0;
  const lines = isAimed ? heapOf(threat.length) : linesOf(pattern);
  const shape = isAimed ? "aimed" : pattern.kind;
  return (
    <div class="boss-intent" data-shape={shape} data-harmless={isHarmless} key={shape}>
      <div
        class="boss-missiles"
        style={{ "--span": Math.max(lines.length, ...lines) + 0.1 * (1 + lines.length) }}
      >
        {lines.map((count, line) => (
          <span key={line}>
            {Array.from({ length: count }, (_, index) => (
              <Picture key={index} name={MISSILES[attack]} />
            ))}
          </span>
        ))}
      </div>
      <div class="boss-pips" key={moves}>
        <Icon name="wait" />
        {moves > MOST_PIPS ? (
          <b>{moves}</b>
        ) : (
          Array.from({ length: moves }, (_, index) => <i key={index} />)
        )}
      </div>
      {isHarmless && <Picture name="shield" />}
    </div>
  );
}
