import type { ComponentChildren, VNode } from "preact";

interface Props {
  /** Without one it is only part of a picture, which answers a finger and takes no focus. */
  label: string | undefined;
  onTap(): void;
  "data-animal"?: string;
  "data-piece"?: string;
  children: ComponentChildren;
}

export function Tappable({ label, onTap, children, ...data }: Props): VNode {
  return label === undefined ? (
    <span class="tappable" onPointerUp={onTap}>
      {children}
    </span>
  ) : (
    <button
      type="button"
      class="tappable"
      data-repeats
      aria-label={label}
      onClick={onTap}
      {...data}
    >
      {children}
    </button>
  );
}
