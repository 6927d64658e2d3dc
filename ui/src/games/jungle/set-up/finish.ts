import { batch } from "@preact/signals";
import type { Side } from "../../../protocol";
import { goUp, replaceWith, screenBelow } from "../../../state/navigation";
import { startGame } from "../../shared/start";
import { setFootSide } from "../board";
import { type Draft, positionOf } from "./draft";
import { keepUnfinished } from "./opening";

/** Opens a study of the draft. One that the set-up began from stays as it is, among the studies. */
export async function openAsStudy(draft: Draft, foot: Side): Promise<void> {
  const source = { kind: "position", options: draft.options, position: positionOf(draft) } as const;
  const view = await startGame({ kind: "study", source }, "jungle", "continue");
  setFootSide(view, foot);
  keepUnfinished([]);
  batch(() => {
    // Otherwise each set-up would leave one more board under Back.
    if (screenBelow() === "analysis") goUp();
    replaceWith({ screen: "analysis", id: view.id });
  });
}
