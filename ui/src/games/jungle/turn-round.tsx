import type { ComponentProps, VNode } from "preact";
import { t } from "../../i18n";
import type { Board } from "../../kit/board/board";
import { Button } from "../../kit/components/button";
import { unlessCovered, useShortcuts } from "../../kit/components/use-shortcuts";
import { announce } from "../../state/messages";

async function turnRound(board: Board): Promise<void> {
  await board.turnRound();
  const { sides, seenFrom } = t().jungle;
  announce(seenFrom(sides[board.geometry.turned.peek() ? "blue" : "red"]));
}

/** F turns the board round, as on the chess sites. */
export function useTurnKey(board: Board): void {
  useShortcuts({
    f: unlessCovered(({ repeat }) => repeat || turnRound(board)),
  });
}

interface Props {
  board: Board;
  look: ComponentProps<typeof Button>["look"];
  /** Closes the dialog that the button is in, so that the turn can be seen. */
  onPress?(): void;
}

/** The button that shows a Jungle board from its other side. Its screen calls `useTurnKey`. */
export function TurnRound({ board, look, onPress }: Props): VNode {
  function press(): void {
    onPress?.();
    void turnRound(board);
  }

  return (
    <Button look={look} icon="turn" onPress={press}>
      {t().jungle.turnRound}
    </Button>
  );
}
