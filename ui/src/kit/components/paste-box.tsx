import type { VNode } from "preact";
import { useEffect, useId, useRef } from "preact/hooks";
import { t } from "../../i18n";
import { pasteText } from "../../platform";
import { Button } from "./button";
import { bringIntoView } from "./into-view";

interface Props {
  label: string;
  placeholder: string;
  text: string;
  /** Why the text was refused. */
  fault?: string;
  onInput(text: string): void;
}

/** A box for text that no keyboard should correct, with its fault under it. */
export function PasteBox({ label, placeholder, text, fault, onInput }: Props): VNode {
  const faultId = useId();
  const faultLine = useRef<HTMLParagraphElement>(null);
  useEffect(() => {
    if (fault) bringIntoView(faultLine.current);
  }, [fault]);
  return (
    <>
      <label class="paste-box">
        {label}
        <textarea
          value={text}
          placeholder={placeholder}
          autocapitalize="off"
          autocomplete="off"
          autocorrect="off"
          spellcheck={false}
          aria-invalid={fault !== undefined}
          aria-describedby={faultId}
          onInput={(event) => onInput(event.currentTarget.value)}
        />
      </label>
      <p class="paste-fault" id={faultId} role="alert" ref={faultLine}>
        {fault}
      </p>
    </>
  );
}

interface PasteProps {
  onPaste(text: string): unknown;
  /** Hears what to tell the player, if the clipboard is empty or the system keeps it. */
  onFault(fault: string): void;
}

/** Reads the clipboard, which nothing else in the game does. */
export function PasteButton({ onPaste, onFault }: PasteProps): VNode | null {
  if (!pasteText) return null;
  async function paste(): Promise<void> {
    const text = await pasteText?.();
    if (text) await onPaste(text);
    else onFault(t().sending.notPasted);
  }
  return (
    <Button look="quiet" onPress={paste}>
      {t().sending.paste}
    </Button>
  );
}
