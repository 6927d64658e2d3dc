import type { VNode } from "preact";
import { useEffect } from "preact/hooks";
import { t } from "../../i18n";
import { Button } from "../../kit/components/button";
import { TipGiver } from "../../kit/components/speaker";
import type { FlipTip, FlipView } from "../../protocol";
import { announce } from "../../state/messages";
import { FLIP_COACH, RIVALS } from "../shared/cast/cast";
import type { FlipGame } from "./game";
import { moodOf } from "./mood";
import { sayTip } from "./speech";

/** A rule that the board shows just now. The opponent tells it, and a hand points it out. */
export function Tip({ game, view, tip }: { game: FlipGame; view: FlipView; tip: FlipTip }): VNode {
  const text = sayTip(view, tip);
  useEffect(() => announce(text), [text]);
  useEffect(() => {
    game.board.pointOut(tip.example);
    return () => game.board.pointOut(null);
  }, [game, tip]);

  function skip(): Promise<void> {
    // The button is about to go, and would take the focus with it.
    game.board.grid.focus();
    return game.setTips(false);
  }

  const { level } = view.setup;
  return (
    <TipGiver figure={level ? RIVALS[level] : FLIP_COACH} acting={game.rival} mood={moodOf(view)}>
      <div class="lesson">
        <p>{text}</p>
        <Button look="plain" onPress={skip}>
          {t().skip}
        </Button>
      </div>
    </TipGiver>
  );
}
