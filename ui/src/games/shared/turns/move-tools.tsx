import type { ComponentChildren, VNode } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { t } from "../../../i18n";
import { Button } from "../../../kit/components/button";
import { trackDialog } from "../../../state/navigation";
import { isLittleOne } from "../../../state/overview";
import type { Move } from "./move-game";
import type { Selection } from "./selection";

interface Props {
  selection: Selection<Move>;
  children: ComponentChildren;
}

/**
 * A game's buttons. A cross and a tick take their place while a move waits to be confirmed. They
 * stay off the board, where a tap that was meant for another square could land on the tick.
 */
export function MoveTools({ selection, children }: Props): VNode {
  const isPreviewing = selection.previewed.value !== null;
  // Back calls the move off, as it would close a dialog.
  useLayoutEffect(
    () => (isPreviewing ? trackDialog(() => selection.callOff()) : undefined),
    [selection, isPreviewing],
  );
  if (!isPreviewing) return <>{children}</>;

  function answer(give: () => void): void {
    // The button is about to go, and would take the focus with it.
    selection.focusPreview();
    give();
  }

  return (
    <div class="move-buttons">
      <Button look="tool" icon="close" onPress={() => answer(() => selection.callOff())}>
        {t().jungleAids.callOff}
      </Button>
      <Button
        look="tool"
        icon="tick"
        pointed={isLittleOne.value}
        onPress={() => answer(() => selection.confirm())}
      >
        {t().jungleAids.play}
      </Button>
    </div>
  );
}
