import type { VNode } from "preact";
import { homeText } from "../../i18n";
import { notices } from "../../state/backend";
import { spoken, toast } from "../../state/messages";
import { markSeen } from "../../state/overview";
import { Button } from "./button";

/** Trouble with the saves, until it passes or is dismissed. */
export function Notices(): VNode {
  return (
    <div class="notices" role="alert">
      {notices.value.map((code) => (
        <div class="notice" key={code}>
          <p>{homeText().notices[code]}</p>
          <Button
            look="round"
            icon="close"
            label={homeText().close}
            onPress={() => markSeen({ kind: "notice", code })}
          />
        </div>
      ))}
    </div>
  );
}

export function Messages(): VNode {
  return (
    <>
      {toast.value && (
        <p class="toast" key={toast.value.id} aria-hidden="true">
          {toast.value.text}
        </p>
      )}
      <div class="offstage" role="log" aria-live="polite">
        {spoken.value.map(({ id, text }) => (
          <p key={id}>{text}</p>
        ))}
      </div>
    </>
  );
}
