import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { t } from "../../i18n";
import { copyText } from "../../platform";
import { Button } from "./button";
import { useGrownUp } from "./grown-up";

/** Copies a text to be shared, and then says whether it could. */
export function CopyButton({ label, text }: { label: string; text: string }): VNode {
  const [last, setLast] = useState<{ text: string; outcome: "copied" | "notCopied" }>();
  // Once the text has changed, the clipboard no longer holds it.
  const outcome = last?.text === text ? last.outcome : undefined;
  const copy = async (): Promise<void> =>
    setLast({ text, outcome: (await copyText(text)) ? "copied" : "notCopied" });
  const [question, withGrownUp] = useGrownUp();
  return (
    <>
      <Button
        look="plain"
        icon={outcome === "copied" ? "tick" : "copy"}
        onPress={() => withGrownUp(copy)}
      >
        <span aria-live="polite">{outcome ? t()[outcome] : label}</span>
      </Button>
      {question}
    </>
  );
}
