import type { ComponentChildren, VNode } from "preact";
import { useId, useLayoutEffect, useRef } from "preact/hooks";
import { homeText } from "../../i18n";
import { trackDialog } from "../../state/navigation";
import { isLittleOne } from "../../state/overview";
import { Button } from "./button";

/** A card ignores taps for this long, since they were meant for what was there before it. */
const OPENING_MS = 400;

interface Props {
  title: string;
  /** Back, Escape and a tap outside. */
  onClose(): void;
  /** Shown above the title. */
  crest?: ComponentChildren;
  actions?: ComponentChildren;
  /** Lesser buttons: on a line of their own, unless the screen is short. */
  extras?: ComponentChildren;
  /** Stays up when a tap lands outside: for a card that may appear under a busy finger. */
  firm?: boolean;
  children?: ComponentChildren;
}

/** A modal card, open for as long as it is rendered. Focus goes into it, and back afterwards. */
export function Dialog({ title, onClose, crest, actions, extras, firm, children }: Props): VNode {
  const dialog = useRef<HTMLDialogElement>(null);
  const close = useRef(onClose);
  close.current = onClose;
  const titleId = useId();

  useLayoutEffect(() => {
    const element = dialog.current as HTMLDialogElement;
    const closeOnBackdrop = (event: Event): void => {
      if (event.target === element && !firm && !element.classList.contains("opening"))
        close.current();
    };
    element.classList.add("opening");
    const opened = setTimeout(() => element.classList.remove("opening"), OPENING_MS);
    element.addEventListener("click", closeOnBackdrop);
    const under = document.querySelectorAll("dialog[open]:not(.covered)");
    for (const other of under) other.classList.add("covered");
    element.showModal();
    element.querySelector("h2")?.focus();
    const untrack = trackDialog(() => close.current());
    return () => {
      untrack();
      clearTimeout(opened);
      element.removeEventListener("click", closeOnBackdrop);
      for (const other of under) other.classList.remove("covered");
      element.close();
    };
  }, [firm]);

  return (
    <dialog ref={dialog} aria-labelledby={titleId} onCancel={onClose}>
      <div class="dialog-card">
        {crest && <div class="crest">{crest}</div>}
        <h2 class="banner" id={titleId} tabIndex={-1}>
          <span>{title}</span>
        </h2>
        <div class="card">
          {/* biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it */}
          <div class="dialog-body" tabIndex={0}>
            {children}
          </div>
          <div class="dialog-actions">
            {extras && <div class="dialog-extras">{extras}</div>}
            {actions ?? (
              <Button look="primary" onPress={onClose}>
                {homeText().close}
              </Button>
            )}
          </div>
        </div>
      </div>
    </dialog>
  );
}

export interface Answers {
  onConfirm(): unknown;
  /** Takes the question away, whatever the answer. */
  onClose(): void;
  /** Called in place of `onClose` if the answer is no. */
  onCancel?(): void;
}

interface ConfirmProps extends Answers {
  title: string;
  warning: string;
  yes: string;
}

/** Asks before something that can't be taken back. A hand shows a little one the harmless answer. */
export function Confirm({
  title,
  warning,
  yes,
  onConfirm,
  onClose,
  onCancel = onClose,
}: ConfirmProps): VNode {
  function confirm(): void {
    onClose();
    onConfirm();
  }

  const actions = (
    <>
      <Button look="plain" pointed={isLittleOne.value} onPress={onCancel}>
        {homeText().cancel}
      </Button>
      <Button look="primary" onPress={confirm}>
        {yes}
      </Button>
    </>
  );
  return (
    <Dialog title={title} onClose={onCancel} actions={actions}>
      <p>{warning}</p>
    </Dialog>
  );
}
