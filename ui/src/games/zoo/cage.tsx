import type { ComponentChildren, VNode } from "preact";
import { Picture } from "../../kit/components/icon";
import type { ZooAnimal } from "../../protocol";

interface Props {
  animal: ZooAnimal;
  isOpen?: boolean;
  /** Stands in for the animal's picture, where it acts. */
  children?: ComponentChildren;
}

/**
 * An animal behind bars. Like a picture, it is 1em square and says nothing. When it is
 * opened it bursts in two, and the captive leaps out.
 */
export function Cage({ animal, isOpen, children }: Props): VNode {
  return (
    <span class={isOpen ? "cage open" : "cage"} aria-hidden="true">
      {isOpen && <Picture name="fx-rays" />}
      <Picture name="cage-back" />
      <span class="captive">{children ?? <Picture name={`zoo-${animal}`} />}</span>
      <Picture name="cage-front" />
      {isOpen && <Picture name="cage-front" />}
      <Picture name="cage-floor" />
      <Picture name="cage-lock" />
    </span>
  );
}
