import type { ComponentChildren, VNode } from "preact";
import { useId, useState } from "preact/hooks";
import { t } from "../../i18n";
import { Button } from "../../kit/components/button";

interface Props {
  label: string;
  value: number;
  /** The least and the most. */
  range: [number, number];
  step?: number;
  onChange(value: number): unknown;
  /** Stands before the label. */
  children?: ComponentChildren;
}

/** A whole number, which is stepped or typed. */
export function Stepper({
  label,
  value,
  range: [least, most],
  step = 1,
  onChange,
  children,
}: Props): VNode {
  const { less, more } = t().workshop.setup;
  const id = useId();
  const [typed, setTyped] = useState<string | null>(null);
  const change = (wanted: number): unknown => onChange(Math.min(most, Math.max(least, wanted)));

  async function commit(text: string): Promise<void> {
    // An input method may type full-width digits.
    const digits = text.normalize("NFKC").replace(/[\s,]/g, "");
    if (/^\d+$/.test(digits)) await change(Number(digits));
    setTyped(null);
  }

  return (
    <div class="stepper">
      <label for={id}>
        {children}
        <span>{label}</span>
      </label>
      <div class="stepper-controls">
        <Button
          look="round"
          icon="minus"
          label={less(label)}
          disabled={value <= least}
          repeats
          onPress={() => change(value - step)}
        />
        <input
          id={id}
          type="text"
          inputMode="numeric"
          autocomplete="off"
          class={step > 1 ? "wide" : undefined}
          value={typed ?? value}
          onFocus={({ currentTarget }) => currentTarget.select()}
          onInput={({ currentTarget }) => setTyped(currentTarget.value)}
          onChange={({ currentTarget }) => commit(currentTarget.value)}
        />
        <Button
          look="round"
          icon="plus"
          label={more(label)}
          disabled={value >= most}
          repeats
          onPress={() => change(value + step)}
        />
      </div>
    </div>
  );
}
