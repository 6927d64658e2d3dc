import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { t } from "../../i18n";
import { Button } from "../../kit/components/button";
import { Dialog } from "../../kit/components/dialog";
import { bringIntoView } from "../../kit/components/into-view";
import { copyText, type Site } from "../../platform";
import type { PlayerNumber } from "../../protocol";
import { ask } from "../../state/backend";
import { packBackup } from "./backup-text";

type Outcome = "shared" | "notShared" | "downloading" | "copied" | "notCopied";

/** The text of a backup file. */
export async function readBackup(players: PlayerNumber[]): Promise<string> {
  const { text } = await ask({ type: "export", players }, "backup");
  // This brings the saves level with the backup.
  await ask({ type: "flush" }, "done");
  return text;
}

interface Props {
  site: Site;
  players: PlayerNumber[];
  onClose(): void;
  onRefused(error: unknown): void;
}

/** The ways out of a phone's browser. None tells whether the backup was kept, so nor does this. */
export function BackupSheet({ site, players, onClose, onRefused }: Props): VNode | null {
  const words = t().backup;
  const [backup, setBackup] = useState<{ file: string; packed: string }>();
  const [outcome, setOutcome] = useState<Outcome>();

  // It is made first, since a browser shares and copies only straight after a tap.
  useEffect(() => {
    void readBackup(players)
      .then(async (file) => setBackup({ file, packed: await packBackup(file) }))
      .catch((error) => {
        onClose();
        onRefused(error);
      });
  }, []);
  if (!backup) return null;

  const { file, packed } = backup;
  const { shareBackup, downloadBackup } = site;
  const ways: { label: string; take(): Promise<Outcome | undefined> }[] = [];
  if (shareBackup) ways.push({ label: words.share, take: () => shareBackup(file) });
  if (downloadBackup) {
    const take = async (): Promise<Outcome> => {
      downloadBackup(file);
      return "downloading";
    };
    ways.push({ label: words.download, take });
  }
  const copy = async (): Promise<Outcome> => ((await copyText(packed)) ? "copied" : "notCopied");
  ways[site.isInApp ? "unshift" : "push"]({ label: words.copy, take: copy });

  const close = (
    <Button look="plain" onPress={onClose}>
      {t().close}
    </Button>
  );
  return (
    <Dialog title={t().site.backUp} onClose={onClose} actions={close}>
      {site.isInApp ? (
        <ol class="backup-steps">
          {words.steps.map((step) => (
            <li key={step}>{step}</li>
          ))}
        </ol>
      ) : (
        <p>{words.keepIt}</p>
      )}
      <div class="button-row">
        {ways.map(({ label, take }, index) => (
          <Button
            key={label}
            look={index === 0 ? "primary" : "plain"}
            onPress={async () => setOutcome(await take())}
          >
            {label}
          </Button>
        ))}
      </div>
      <p class="backup-outcome" role="status" ref={(line) => bringIntoView(outcome && line)}>
        {outcome && words.outcomes[outcome]}
      </p>
      {outcome === "notCopied" && (
        <label class="paste-box">
          {words.textLabel}
          <textarea rows={3} readOnly value={packed} onFocus={selectAll} />
        </label>
      )}
    </Dialog>
  );
}

function selectAll({ currentTarget }: { currentTarget: HTMLTextAreaElement }): void {
  currentTarget.setSelectionRange(0, currentTarget.value.length);
}
