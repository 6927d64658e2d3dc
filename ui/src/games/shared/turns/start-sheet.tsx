import type { ComponentChildren, VNode } from "preact";
import { t } from "../../../i18n";
import { Button } from "../../../kit/components/button";
import { Dialog } from "../../../kit/components/dialog";
import { OnwardButton } from "../../../kit/components/onward-button";
import { isLittleOne } from "../../../state/overview";

interface StartProps {
  onStart(): unknown;
  onClose(): void;
  children: ComponentChildren;
}

/** The frame of a form that starts a game. */
export function StartSheet({ onStart, onClose, children }: StartProps): VNode {
  const actions = (
    <>
      <Button look="plain" icon={isLittleOne.value ? "close" : undefined} onPress={onClose}>
        {t().cancel}
      </Button>
      <OnwardButton onPress={onStart}>{t().start}</OnwardButton>
    </>
  );
  return (
    <Dialog title={t().jungle.reset} onClose={onClose} actions={actions}>
      {children}
    </Dialog>
  );
}
