import type { ComponentChildren, VNode } from "preact";
import { t } from "../../../i18n";
import { Button } from "../../../kit/components/button";
import { Dialog } from "../../../kit/components/dialog";

interface StartProps {
  onStart(): unknown;
  onClose(): void;
  children: ComponentChildren;
}

/** The frame of a form that starts a game. */
export function StartSheet({ onStart, onClose, children }: StartProps): VNode {
  const actions = (
    <>
      <Button look="plain" onPress={onClose}>
        {t().cancel}
      </Button>
      <Button look="primary" onPress={onStart}>
        {t().start}
      </Button>
    </>
  );
  return (
    <Dialog title={t().jungle.reset} onClose={onClose} actions={actions}>
      {children}
    </Dialog>
  );
}
