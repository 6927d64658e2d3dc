import type { VNode } from "preact";
import { feedback } from "../../audio/feedback";
import { t } from "../../i18n";
import { Picture } from "../../kit/components/icon";
import { ReadAloud } from "../../kit/components/read-aloud";
import type { ZooAnimal } from "../../protocol";
import { Cage } from "./cage";
import { call, nameOf } from "./residents";

/** The animal calls at the top of its first leap. */
const CALL_DELAY_MS = 250;

interface Props {
  animal: ZooAnimal;
  compact?: boolean;
  /** Set if another on the same card is being read aloud. */
  waits?: boolean;
  /** The player has just watched its cage burst, on a boss's stage. */
  isOut?: boolean;
}

/** A cage rattles and bursts, and the animal in it leaps and calls. */
export function Freeing({ animal, compact, waits, isOut }: Props): VNode {
  const [news, fact] = [t().zoo.isFree(nameOf(animal)), t().zoo.facts[animal]];

  function sound({ animationName }: AnimationEvent): void {
    if (animationName !== "captive-leaps") return;
    if (!isOut) feedback("unlock", "special");
    call(animal, CALL_DELAY_MS);
  }

  return (
    <div class={compact ? "freeing compact" : "freeing"}>
      <div class={isOut ? "freeing-stage out" : "freeing-stage"} onAnimationStart={sound}>
        <Picture name="rays" />
        <Cage animal={animal} isOpen />
      </div>
      <h3>{news}</h3>
      <p>{fact}</p>
      <ReadAloud text={t().sentences([news, fact])} waits={waits} />
    </div>
  );
}
