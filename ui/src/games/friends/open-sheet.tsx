import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { t } from "../../i18n";
import { Button } from "../../kit/components/button";
import { Dialog } from "../../kit/components/dialog";
import { PasteBox, PasteButton } from "../../kit/components/paste-box";
import { offerLink } from "../../state/links";
import { readLink } from "./read-link";

/** Takes a pasted message. The text stays in the box for as long as Rust finds no good link in it. */
export function OpenLinkSheet({ onClose }: { onClose(): void }): VNode {
  const [text, setText] = useState("");
  const [fault, setFault] = useState<string>();
  const words = t().friends;

  async function open(message: string): Promise<void> {
    setText(message);
    const reading = await readLink(message);
    setFault(reading.fault && words.faults[reading.fault]);
    if (reading.preview) offerLink(reading.preview.fragment, true);
  }

  const actions = (
    <>
      <Button look="plain" onPress={onClose}>
        {t().cancel}
      </Button>
      <PasteButton onPaste={open} onFault={setFault} />
      <Button look="primary" onPress={() => open(text)}>
        {words.opening.open}
      </Button>
    </>
  );
  return (
    <Dialog title={words.openLink} onClose={onClose} actions={actions} firm>
      <PasteBox
        label={words.opening.label}
        placeholder={words.opening.placeholder}
        text={text}
        fault={fault}
        onInput={(typed) => {
          setText(typed);
          setFault(undefined);
        }}
      />
    </Dialog>
  );
}
