import type { ComponentChildren, VNode } from "preact";
import { t } from "../../../i18n";
import { Button } from "../../../kit/components/button";
import { Dialog } from "../../../kit/components/dialog";
import { PlayMark } from "../../../kit/components/icon";
import { isLittleOne } from "../../../state/overview";

interface StartProps {
  title?: string;
  /** Set if starting throws a game away. A hand then shows a little one the harmless answer. */
  replaces?: boolean;
  onStart(): unknown;
  onClose(): void;
  children: ComponentChildren;
}

/** The frame of a form that starts a game. */
export function StartSheet({ title, replaces, onStart, onClose, children }: StartProps): VNode {
  const isLittle = isLittleOne.value;
  const actions = (
    <>
      <Button
        look="plain"
        icon={isLittle ? "close" : undefined}
        pointed={isLittle && replaces}
        onPress={onClose}
      >
        {t().cancel}
      </Button>
      <Button look="primary" pointed={isLittle && !replaces} onPress={onStart}>
        {isLittle && <PlayMark />}
        {t().start}
      </Button>
    </>
  );
  return (
    <Dialog title={title ?? t().jungle.reset} onClose={onClose} actions={actions}>
      {children}
    </Dialog>
  );
}
