import type { VNode } from "preact";
import { t } from "../../../i18n";
import { Button } from "../../../kit/components/button";
import { OnwardButton } from "../../../kit/components/onward-button";
import { isLittleOne } from "../../../state/overview";
import type { GameController, GameView } from "../controller";

/** A result card's main button. */
export type MainAction = [label: string, onPress: () => unknown];

export function ResultActions({ onward, onClose }: { onward: MainAction; onClose(): void }): VNode {
  return (
    <>
      <Button look="plain" icon={isLittleOne.value ? "close" : undefined} onPress={onClose}>
        {t().jungle.seeBoard}
      </Button>
      <OnwardButton onPress={onward[1]}>{onward[0]}</OnwardButton>
    </>
  );
}

interface HintProps {
  game: GameController<GameView>;
  /** For a hint that has a price to ask about first. */
  onPress?(): unknown;
}

export function HintButton({ game, onPress = () => game.hint() }: HintProps): VNode {
  const thinking = game.findingHint.value;
  const { isOver, awaitsComputer } = game.shown.value;
  const unavailable = thinking || isOver || awaitsComputer;
  return (
    <Button look="tool" icon={thinking ? "wait" : "hint"} disabled={unavailable} onPress={onPress}>
      {t().coach.hint}
    </Button>
  );
}
