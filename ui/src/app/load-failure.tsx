import type { VNode } from "preact";
import { homeText } from "../i18n";
import { Confirm } from "../kit/components/dialog";
import { reloadAt } from "../platform";
import { failedLoad } from "../state/navigation";

/** Says that a screen or a language did not load, and offers to reload where the player was going. */
export function LoadFailure(): VNode | null {
  const fragment = failedLoad.value;
  if (fragment === null) return null;
  const { title, text, retry } = homeText().loadFailure;
  return (
    <Confirm
      title={title}
      warning={text}
      yes={retry}
      onConfirm={() => reloadAt(fragment)}
      onClose={() => {
        failedLoad.value = null;
      }}
    />
  );
}
