import type { VNode } from "preact";
import { useEffect } from "preact/hooks";
import { t } from "../../i18n";
import { Actor } from "../../kit/actor/actor";
import { announce } from "../../state/messages";
import { FLIP_COACH, RIVALS } from "../shared/cast/cast";
import { useGuidingHand, useIdleAdvice } from "../shared/wordless/guiding-hand";
import { PictureTip } from "../shared/wordless/picture-tip";
import { Seat } from "../shared/wordless/seat";
import type { FlipGame } from "./game";
import { moodOf } from "./mood";
import { nameAt, sideAt } from "./seats";
import { tellAdvice, tellLatest, tellTip } from "./sentences";

/** Long enough to find a move for herself, and short enough that she does not give up. */
const IDLE_MS = 5000;
/** A tip that has no move of its own gets one sooner. */
const TIP_IDLE_MS = 2000;

/** What a little one has in place of tips and hints: her opponent, pictures, and the hand. */
export function Guide({ game, covered }: { game: FlipGame; covered: boolean }): VNode {
  const view = game.shown.value;
  const advice = game.advice.value;
  const { tip, setup, awaitsComputer } = view;
  const example = tip?.example ?? null;
  // In a game for two, a grown-up may be the one who is thinking.
  const helps = setup.level && !example && !covered;
  useIdleAdvice(game, helps ? (tip ? TIP_IDLE_MS : IDLE_MS) : null);
  useGuidingHand(game, example);

  const taught = tip && tellTip(view, tip);
  useEffect(() => void (taught && announce(taught.words)), [taught?.words]);
  // A tip with no move of its own stays up while the hand shows the advice.
  const advised = advice && (example || !tip) && tellAdvice(view, advice);
  const telling = advised || taught || tellLatest(view);
  const by = setup.level ? (
    <Seat
      name={nameAt(setup, "far")}
      side={sideAt(view, "far")}
      turn={awaitsComputer ? t().jungle.thinking : null}
    >
      <Actor figure={RIVALS[setup.level]} acting={game.rival} mood={moodOf(view)} facesRight />
    </Seat>
  ) : (
    <Actor figure={FLIP_COACH} acting={game.rival} facesRight />
  );
  return <PictureTip by={by} telling={{ ...telling, waits: telling.waits || covered }} />;
}
