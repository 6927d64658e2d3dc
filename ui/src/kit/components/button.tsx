import type { ComponentChildren, VNode } from "preact";
import { useRef } from "preact/hooks";
import { feedback } from "../../audio/feedback";
import { showToast } from "../../state/messages";
import { Hand } from "./hand";
import { Icon, type IconName } from "./icon";

interface Props {
  look:
    | "primary"
    | "plain"
    | "quiet"
    | "tool"
    | "card"
    | "row"
    | "round"
    | "pin"
    | "place"
    | "pill"
    | "prize"
    | "chip"
    | "portrait"
    | "marquee"
    | "offstage";
  /** Further presses are ignored until a promise that this returns has settled. */
  onPress(): unknown;
  icon?: IconName;
  /** For a button that shows only its icon. */
  label?: string;
  disabled?: boolean;
  /** Hears a press while it is disabled, so as to say why. */
  onRefuse?(): void;
  /** Disables it, and is shown on a press: what the player must do to unlock it. */
  lock?: string | false;
  /** Set if each of several quick taps should count, as on Undo. */
  repeats?: boolean;
  /** Set for a hand that shows a little one to press it. */
  pointed?: boolean;
  children?: ComponentChildren;
}

export function Button({
  look,
  onPress,
  icon,
  label,
  disabled,
  onRefuse,
  lock,
  repeats,
  pointed,
  children,
}: Props): VNode {
  const busy = useRef(false);

  async function press(): Promise<void> {
    if (disabled) return onRefuse?.();
    if (lock) {
      feedback("refusal", "refusal");
      return showToast(lock);
    }
    if (busy.current) return;
    feedback("select");
    busy.current = true;
    try {
      await onPress();
    } finally {
      busy.current = false;
    }
  }

  // aria-disabled, since a truly disabled button would drop the keyboard's focus.
  return (
    <button
      type="button"
      class={`button ${look}`}
      aria-label={label}
      title={label}
      aria-disabled={lock ? true : disabled}
      data-repeats={repeats}
      onClick={press}
    >
      {icon && <Icon name={icon} />}
      {children}
      {pointed && <Hand />}
    </button>
  );
}
