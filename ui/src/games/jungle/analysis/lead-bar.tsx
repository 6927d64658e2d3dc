import type { VNode } from "preact";
import { useRef } from "preact/hooks";
import { t } from "../../../i18n";
import type { JungleLines, JungleResult, Side } from "../../../protocol";
import { explainEnding } from "../speech";
import type { StudyGame } from "./game";
import type { LineFinder } from "./line-finder";
import { describeLead, sharesOf } from "./line-words";

const NOBODY = { red: 0, blue: 0 };

function sharesIn(
  result: JungleResult | null,
  lines: JungleLines | null,
): Record<Side, number> | null {
  if (result) return result.winner ? { ...NOBODY, [result.winner]: 100 } : NOBODY;
  return lines?.best[0] ? sharesOf(lines, lines.best[0]) : null;
}

/** Each side's chance of winning grows from its own end of the board. The rest is that of a draw. */
export function LeadBar({ game, finder }: { game: StudyGame; finder: LineFinder }): VNode {
  const [view, lines] = [game.current.value, finder.lines.value];
  // It glides on from where it was, since to empty it at each move would make it flicker.
  const shares = useRef<Record<Side, number>>(NOBODY);
  shares.current =
    sharesIn(view.result, lines) ?? (finder.hasFailed.value ? NOBODY : shares.current);
  const near = game.board.geometry.turned.value ? "blue" : "red";
  const standing = lines ? describeLead(lines) : t().jungle.thinking;
  return (
    <div
      class="lead-bar"
      role="img"
      aria-label={view.result ? explainEnding(view, view.result) : standing}
    >
      {(["red", "blue"] as const).map((side) => (
        <span
          key={side}
          data-side={side}
          data-end={side === near ? "foot" : "head"}
          style={{ transform: `scaleY(${shares.current[side] / 100})` }}
        />
      ))}
    </div>
  );
}
