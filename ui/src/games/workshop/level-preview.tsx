import type { VNode } from "preact";
import type { BuiltLevel } from "../../protocol";
import { BoardPicture } from "./board-picture";
import { Terms } from "./terms";
import { Verdict } from "./verdict";

/** A level at a glance: its board, its terms and the prover's verdict. */
export function LevelPreview({ level }: { level: BuiltLevel }): VNode {
  return (
    <div class="level-preview">
      <BoardPicture board={level.board} />
      <div>
        <Terms level={level} />
        <Verdict level={level} />
      </div>
    </div>
  );
}
