// What the prover has to say of a level.
import type { VNode } from "preact";
import { t } from "../../i18n";
import { BareFace } from "../../kit/components/face";
import type { BuiltLevel } from "../../protocol";
import { currentPlayer } from "../../state/players";
import { describeChance } from "../journey/chance";
import { describeFault } from "./refusals";

/** Whether the level can be won, and then how often or why not. */
export function verdictOf({ fault, proof, measure, needsMeasuring }: BuiltLevel): [string, string] {
  const words = t().workshop.verdict;
  if (fault) return [words.refused, describeFault(fault)];
  const chance = measure ? describeChance(measure.chance) : words.measuring;
  if (proof) return [words.proofs[proof], chance];
  return needsMeasuring ? [words.searching, chance] : [words.noWin, words.mayBeWon];
}

export function Verdict({ level }: { level: BuiltLevel }): VNode {
  const { fault, proof, measure, needsMeasuring } = level;
  const [headline, detail] = verdictOf(level);
  const state = fault ? "refused" : proof ? "proved" : needsMeasuring ? "searching" : "unproved";
  return (
    <div class="verdict" data-verdict={state} data-settled={!needsMeasuring}>
      <p>
        <strong>{headline}</strong> <span class="verdict-detail">{detail}</span>
      </p>
      {!fault && (
        <div class={measure ? "difficulty measured" : "difficulty"}>
          {measure && (
            <div style={{ transform: `translateX(${measure.difficulty}%)` }}>
              <BareFace face={currentPlayer.value.face} />
            </div>
          )}
        </div>
      )}
    </div>
  );
}
