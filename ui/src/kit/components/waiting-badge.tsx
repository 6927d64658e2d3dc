import type { VNode } from "preact";

interface Props {
  /** Such as "New" or "Continue". Beside a count, only a screen reader says it. */
  children: string;
  count?: number;
}

/** The one mark for whatever waits for the player. A button has at most one. */
export function WaitingBadge({ children, count }: Props): VNode {
  return (
    <span class="waiting-badge">
      {count !== undefined && <span aria-hidden="true">{count}</span>}
      <span class={count === undefined ? "" : "offstage"}>{children}</span>
    </span>
  );
}
