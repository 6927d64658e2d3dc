import type { VNode } from "preact";
import { Picture } from "../../../kit/components/icon";
import type { ZooAnimal } from "../../../protocol";

/** A boss's captive behind bars. Like a picture, it is 1em square and says nothing. */
export function Cage({ animal }: { animal: ZooAnimal }): VNode {
  return (
    <span class="cage" aria-hidden="true">
      <Picture name="cage-back" />
      <span class="captive">
        <Picture name={`zoo-${animal}`} />
      </span>
      <Picture name="cage-front" />
      <Picture name="cage-floor" />
      <Picture name="cage-lock" />
    </span>
  );
}
