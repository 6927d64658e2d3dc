import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { t } from "../../i18n";
import { Button } from "../../kit/components/button";
import { Dialog } from "../../kit/components/dialog";
import { PasteBox } from "../../kit/components/paste-box";
import type { BackupPreview, ErrorCode } from "../../protocol";
import { ask, failureOf } from "../../state/backend";
import { overview } from "../../state/overview";
import { unpackBackup } from "./backup-text";

interface Props {
  onPreview(preview: BackupPreview): void;
  onClose(): void;
}

/** Takes a backup as text. The player pastes it, so the clipboard is not read. */
export function BackupPaste({ onPreview, onClose }: Props): VNode {
  const words = t().backup;
  const [text, setText] = useState("");
  const [fault, setFault] = useState<string>();
  const { backupBytes } = overview.value.limits;
  const faults = { ...words.textFaults, tooLarge: words.textTooLarge(backupBytes / 2 ** 20) };
  const causes: Partial<Record<ErrorCode, string>> = {
    backupEmpty: faults.empty,
    backupTooLarge: faults.tooLarge,
    backupNewer: words.errors.backupNewer,
    backupInvalid: words.errors.backupInvalid,
    tooManyGames: words.errors.tooManyGames,
  };

  async function read(): Promise<void> {
    const found = await unpackBackup(text, backupBytes);
    if ("fault" in found) return setFault(faults[found.fault]);
    try {
      const { preview } = await ask({ type: "preview", text: found.json }, "backupPreview");
      onClose();
      onPreview(preview);
    } catch (error) {
      setFault(causes[failureOf(error).code] ?? faults.notBackup);
    }
  }

  const actions = (
    <>
      <Button look="plain" onPress={onClose}>
        {t().cancel}
      </Button>
      <Button look="primary" onPress={read}>
        {words.import}
      </Button>
    </>
  );
  return (
    <Dialog title={words.paste} onClose={onClose} actions={actions} firm>
      <PasteBox
        label={words.textLabel}
        placeholder={words.pasteHelp}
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
