import type { VNode } from "preact";
import { useEffect } from "preact/hooks";
import { canReadAloud, readAloud, startVoice } from "../../audio/voice";
import { t } from "../../i18n";
import { Picture } from "./icon";

/** Reads a text to a little one when it appears or changes, and stops when it goes. */
export function useReadAloud(text: string | null): void {
  useEffect(startVoice, []);
  useEffect(() => (text ? readAloud(text) : undefined), [text]);
}

interface Props {
  text: string;
  /** Set if it should speak only when it is pressed, as while a dialog covers it. */
  waits?: boolean;
}

/** Reads a text to a little one, and is a button that says it again. With no voice it is nothing. */
export function ReadAloud({ text, waits }: Props): VNode | null {
  useReadAloud(waits ? null : text);
  if (!canReadAloud.value) return null;
  return (
    <button
      type="button"
      class="button round read-aloud"
      aria-label={t().wordless.sayAgain}
      title={t().wordless.sayAgain}
      onClick={() => readAloud(text)}
    >
      <Picture name="loudspeaker" />
    </button>
  );
}
