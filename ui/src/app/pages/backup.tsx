import type { VNode } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { t } from "../../i18n";
import { Button } from "../../kit/components/button";
import { Dialog } from "../../kit/components/dialog";
import { Choice } from "../../kit/components/fields";
import { Section } from "../../kit/components/section";
import { exportBackup, pickBackup, site } from "../../platform";
import type { BackupPreview, ErrorCode } from "../../protocol";
import { failureOf, unwrap } from "../../state/backend";
import { isBackupSheetOpen } from "../../state/backup-sheet";
import { showToast } from "../../state/messages";
import { overview } from "../../state/overview";
import { playerFaults } from "../../state/player-faults";
import { currentPlayer, family, isShared, quoteName } from "../../state/players";
import { BackupPaste } from "./backup-paste";
import { BackupSheet, readBackup } from "./backup-sheet";
import { ImportPreview } from "./import-preview";

export function BackupCard(): VNode {
  const words = t().backup;
  const [preview, setPreview] = useState<BackupPreview | null>(null);
  const [refusal, setRefusal] = useState<{ title: string; code: ErrorCode } | null>(null);
  const [isPasting, setPasting] = useState(false);
  const [whose, setWhose] = useState<"everyone" | "only">("everyone");
  const picking = useRef(false);
  const exported = whose === "everyone" ? family.value.players : [currentPlayer.value];
  const players = exported.map(({ number }) => number);
  useEffect(() => closeSheet, []);

  function refuse(title: string, error: unknown): void {
    setRefusal({ title, code: failureOf(error).code });
  }

  /** Runs one trip through the system's file dialog, and shows why if it is refused. */
  async function attempt(title: string, trip: () => Promise<void>): Promise<void> {
    if (picking.current) return;
    picking.current = true;
    try {
      await trip();
    } catch (error) {
      refuse(title, error);
    } finally {
      picking.current = false;
    }
  }

  async function save(): Promise<void> {
    if (exportBackup) {
      const reply = await exportBackup(players);
      if (reply && unwrap(reply, "done")) showToast(words.exported);
    } else if (site?.downloadBackup && matchMedia("(pointer: fine)").matches) {
      // On a computer a download is what people expect, and the browser shows how it goes.
      site.downloadBackup(await readBackup(players));
      showToast(words.outcomes.downloading);
    } else {
      isBackupSheetOpen.value = true;
    }
  }

  async function pick(): Promise<void> {
    const reply = await pickBackup();
    if (reply) setPreview(unwrap(reply, "backupPreview").preview);
  }

  const causes: Partial<Record<ErrorCode, string>> = {
    ...words.errors,
    ...playerFaults(),
    ...(refusal?.title === words.exportFailed && { tooManyGames: t().familyBackup.tooMuch }),
    backupTooLarge: words.tooLarge(overview.value.limits.backupBytes / 2 ** 20),
  };
  return (
    <Section picture="box" title={words.title}>
      <p class="aside">{site?.isInApp ? t().site.inApp : words.purpose}</p>
      {isShared.value && (
        <Choice<typeof whose>
          label={t().familyBackup.whose}
          value={whose}
          options={{
            everyone: t().familyBackup.everyone,
            only: t().familyBackup.only(quoteName(currentPlayer.value)),
          }}
          onChange={setWhose}
        />
      )}
      <div class="button-row">
        <Button look="plain" onPress={() => attempt(words.exportFailed, save)}>
          {words.export}
        </Button>
        <Button look="plain" onPress={() => attempt(words.importFailed, pick)}>
          {words.import}
        </Button>
        <Button look="plain" onPress={() => setPasting(true)}>
          {words.paste}
        </Button>
      </div>
      {site && isBackupSheetOpen.value && (
        <BackupSheet
          site={site}
          players={players}
          onClose={closeSheet}
          onRefused={(error) => refuse(words.exportFailed, error)}
        />
      )}
      {isPasting && <BackupPaste onPreview={setPreview} onClose={() => setPasting(false)} />}
      {preview && <ImportPreview preview={preview} onClose={() => setPreview(null)} />}
      {refusal && (
        <Dialog title={refusal.title} onClose={() => setRefusal(null)}>
          <p>{causes[refusal.code] ?? t().failed}</p>
        </Dialog>
      )}
    </Section>
  );
}

function closeSheet(): void {
  isBackupSheetOpen.value = false;
}
