import type { RefObject, VNode } from "preact";
import { t } from "../../../i18n";
import { useShortcuts } from "../../../kit/components/use-shortcuts";
import type { Spot } from "../../../protocol";
import { keyName } from "../../../state/keys";
import { overview } from "../../../state/overview";
import { describeSpot } from "./spots";

/** How far an arrow key moves a piece, in percent. With Shift it moves by one. */
const STRIDE = 4;

interface Props {
  name: string;
  spot: Spot;
  first: RefObject<HTMLInputElement | null>;
  onMove(spot: Spot): void;
  onEnter(): unknown;
}

/**
 * Moves a piece without a pointer. The arrow keys work wherever the focus is, and a screen reader
 * on a phone, which has no keys, gets a slider for each direction.
 */
export function SpotSliders({ name, spot, first, onMove, onEnter }: Props): VNode {
  const words = t().building;
  const { least, most } = overview.value.zoo.limits.plot;

  const step = (right: number, down: number) => (event: KeyboardEvent) => {
    if ((event.target as Element).closest("dialog")) return;
    event.preventDefault();
    const stride = event.shiftKey ? 1 : STRIDE;
    onMove({ across: spot.across + right * stride, depth: spot.depth + down * stride });
    // The slider tells a screen reader where the piece has come to.
    first.current?.focus({ preventScroll: true });
  };
  useShortcuts({
    ArrowLeft: step(-1, 0),
    ArrowRight: step(1, 0),
    ArrowUp: step(0, -1),
    ArrowDown: step(0, 1),
  });

  function enter(event: KeyboardEvent): void {
    if (keyName(event) !== "Enter") return;
    event.preventDefault();
    if (!event.repeat) onEnter();
  }

  return (
    <div class="spot-sliders">
      {(["across", "depth"] as const).map((side) => (
        <input
          key={side}
          ref={side === "across" ? first : null}
          type="range"
          min={least[side]}
          max={most[side]}
          value={spot[side]}
          tabIndex={side === "across" ? 0 : -1}
          aria-label={words.sliders[side](name)}
          aria-valuetext={describeSpot(spot)}
          aria-describedby="placing-keys"
          onInput={({ currentTarget }) => onMove({ ...spot, [side]: currentTarget.valueAsNumber })}
          onKeyDown={enter}
        />
      ))}
      <p class="pill" id="placing-keys">
        {words.keys}
      </p>
    </div>
  );
}
