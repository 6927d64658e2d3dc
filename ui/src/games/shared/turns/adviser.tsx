import type { ComponentChildren, VNode } from "preact";

/** A hint or a tip above the board. It is turned round for a player `across` the table. */
export function Adviser({
  across,
  children,
}: {
  across: boolean;
  children: ComponentChildren;
}): VNode {
  return <div class={across ? "adviser across" : "adviser"}>{children}</div>;
}
