import type { ComponentChildren, VNode } from "preact";
import { useId } from "preact/hooks";

interface SwitchProps {
  label: string;
  help?: string;
  on: boolean;
  onChange(on: boolean): unknown;
}

export function Switch({ label, help, on, onChange }: SwitchProps): VNode {
  return (
    <label class="switch">
      <span>
        {label}
        {help && <small>{help}</small>}
      </span>
      <input
        type="checkbox"
        role="switch"
        aria-checked={on}
        checked={on}
        onChange={() => onChange(!on)}
      />
    </label>
  );
}

interface ChoiceProps<Value extends string> {
  label: string;
  /** Set if only a screen reader needs the label. */
  hidesLabel?: boolean;
  value: Value;
  options: Record<Value, ComponentChildren>;
  onChange(value: Value): unknown;
}

/** One of a few, side by side. */
export function Choice<Value extends string>({
  label,
  hidesLabel,
  value,
  options,
  onChange,
}: ChoiceProps<Value>): VNode {
  const group = useId();
  return (
    <fieldset class="choice">
      <legend class={hidesLabel ? "offstage" : undefined}>{label}</legend>
      <div class="choice-options">
        {(Object.keys(options) as Value[]).map((option) => (
          <label key={option}>
            <input
              type="radio"
              name={group}
              checked={option === value}
              onChange={() => onChange(option)}
            />
            <span>{options[option]}</span>
          </label>
        ))}
      </div>
    </fieldset>
  );
}

/** Named values, one a line. Those without a value are left out. */
export function Facts({ facts }: { facts: [string, string | null][] }): VNode {
  return (
    <dl class="facts">
      {facts.map(
        ([name, value]) =>
          value !== null && (
            <div key={name}>
              <dt>{name}</dt>
              <dd>{value}</dd>
            </div>
          ),
      )}
    </dl>
  );
}
