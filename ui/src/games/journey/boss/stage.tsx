import type { RefObject, VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { t } from "../../../i18n";
import { Actor } from "../../../kit/actor/actor";
import { setVariables } from "../../../kit/board/dom";
import { Picture } from "../../../kit/components/icon";
import { Meter } from "../../../kit/components/meter";
import type { BossView } from "../../../protocol";
import { timeScale } from "../../../state/appearance";
import { zooFigure } from "../../shared/cast/zoo-figures";
import { Cage } from "../../zoo/cage";
import { nameOf } from "../../zoo/residents";
import type { LevelGame } from "../game";
import { describeIntent, Intent, MISSILES, willStrike } from "./intent";
import { type BossPose, BossPuppet } from "./puppet";

/** With less height than this, in pixels, the health bar stands beside the boss and not under it. */
const LOW = 112;
/** It needs a stage at least this many times as wide as it is high, to fit there. */
const LONG = 3.2;
/** From this share of its width in height, the bubble has room over the boss's shoulder. */
const TALL = 1;

/** The stage takes whatever the board leaves, so its style sheet must be told how much that is. */
function useStageSize(stage: RefObject<HTMLElement | null>): void {
  useLayoutEffect(() => {
    const element = stage.current as HTMLElement;
    function measure(): void {
      const { clientWidth: across, clientHeight: down } = element;
      setVariables(element, { across: `${across}px`, down: `${down}px` });
      const isLow = down < LOW && across > down * LONG;
      element.dataset.room = isLow ? "low" : down < across * TALL ? "wide" : "tall";
    }
    measure();
    const observer = new ResizeObserver(measure);
    observer.observe(element);
    return () => observer.disconnect();
  }, [stage]);
}

/** Calls `react` when a value changes, and not for its first. */
function useChange<Value>(value: Value, react: (before: Value) => void): void {
  const last = useRef(value);
  useLayoutEffect(() => {
    if (last.current !== value) react(last.current);
    last.current = value;
  }, [value]);
}

interface Props {
  game: LevelGame;
  boss: BossView;
  /** The opening card is up, and the boss enters when that has gone. */
  isAwaited: boolean;
}

/** A boss on its rock, with its health, its next strike and its captive. */
export function BossStage({ game, boss, isAwaited }: Props): VNode {
  const { fight } = game;
  const { littleOne, result } = game.shown.value;
  const { left = 0, total = 1 } = game.goals.shown.value[boss.goal] ?? {};
  const stage = useRef<HTMLDivElement>(null);
  useStageSize(stage);
  useChange(isAwaited, () => fight.enter());
  useChange(left, (before) => left < before && fight.hurt(left));

  const plan = fight.plan.value;
  const gesture = fight.gesture.value;
  const isAiming = plan !== null && plan.threat.length > 0;
  const hasWon = result !== null && result.ending !== "won";
  const held: BossPose = hasWon ? "gloating" : isAiming ? "aiming" : "waiting";
  const pose = left === 0 ? "beaten" : (gesture?.pose ?? held);
  const phase = left === 0 ? "beaten" : fight.phase.value;
  const freed = fight.freed.value;
  const captive = freed ?? boss.captive;
  const hope = freed ? "cheer" : hasWon ? "sulk" : left === 0 ? "calm" : "worry";
  const entrance = isAwaited ? "awaited" : fight.isEntering.value ? "made" : undefined;

  const words = t().elements;
  const name = words.bosses[boss.kind];
  const spoken = [
    words.health(name, left),
    willStrike(plan) && (littleOne ? t().littleJourney.blusters(name) : describeIntent(plan)),
    !freed && captive && words.holdsCaptive(nameOf(captive)),
  ];
  return (
    <div class="boss" ref={stage} data-phase={phase} data-entrance={entrance}>
      <p class="offstage">{t().sentences(spoken.flatMap((sentence) => sentence || []))}</p>
      <div class="boss-scene" style={{ "--pace": timeScale.value }} aria-hidden="true">
        <Picture name="boss-glow" />
        <Picture name="boss-rock" />
        <div class="boss-figure">
          <BossPuppet
            kind={boss.kind}
            pose={pose}
            take={gesture?.take}
            furious={phase === "furious"}
            holding={isAiming ? MISSILES[boss.attack] : null}
            lookAt={fight.watched.value}
          />
        </div>
        {captive && (
          <Cage animal={captive} isOpen={freed !== null}>
            <Actor figure={zooFigure(captive)} acting={fight.captive} mood={hope} facesRight />
          </Cage>
        )}
        {willStrike(plan) && <Intent plan={plan} isHarmless={littleOne} />}
        <div class="boss-health">
          <Meter filled={left / total} />
          <Meter filled={left / total} />
          <Picture name={left === 0 ? "boss-heart-broken" : "boss-heart"} />
          <p class="outlined">{name}</p>
        </div>
      </div>
    </div>
  );
}
