import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { t } from "../../i18n";
import { Button } from "../../kit/components/button";
import { Dialog } from "../../kit/components/dialog";
import type { BackupPreview, Destination, ErrorCode } from "../../protocol";
import { ask, failureOf } from "../../state/backend";
import { showToast } from "../../state/messages";
import { forgetScreensBelow } from "../../state/navigation";
import { overview, updateOverview } from "../../state/overview";
import { playerFaults } from "../../state/player-faults";
import { Arrival } from "./arrival";

/** What a backup holds, whose it is, and what an import would do. */
export function ImportPreview(props: { preview: BackupPreview; onClose(): void }): VNode {
  const { onClose } = props;
  const words = t().backup;
  const [{ players }, setPreview] = useState(props.preview);
  const [take, setTake] = useState<number[]>([]);
  const [fault, setFault] = useState<string>();
  const changesAnything = players.some((arrival) => arrival.changesAnything);

  function explain(error: unknown): void {
    const causes: Partial<Record<ErrorCode, string>> = { ...words.errors, ...playerFaults() };
    if (players.length > 1)
      causes.tooManyPlayers = t().familyBackup.noRoom(overview.value.limits.players);
    setFault(causes[failureOf(error).code] ?? t().failed);
  }

  async function identify(index: number, destination: Destination): Promise<void> {
    setFault(undefined);
    setPreview((await ask({ type: "identify", index, destination }, "backupPreview")).preview);
  }

  async function merge(): Promise<void> {
    if (players.some(({ destination }) => !destination)) return setFault(t().familyBackup.askFirst);
    await updateOverview({ type: "import", take });
    onClose();
    // Any screen below may be showing a game that has been replaced.
    forgetScreensBelow();
    showToast(t().backup.imported);
  }

  function choose(id: number, taken: boolean): void {
    setTake([...take.filter((other) => other !== id), ...(taken ? [id] : [])]);
  }

  const actions = (
    <>
      <Button look="plain" onPress={onClose}>
        {t().cancel}
      </Button>
      <Button look="primary" onPress={() => merge().catch(explain)}>
        {words.import}
      </Button>
    </>
  );
  return (
    <Dialog
      title={changesAnything ? words.previewTitle : words.title}
      onClose={onClose}
      actions={changesAnything ? actions : undefined}
      extras={
        fault && (
          <p class="paste-fault" role="alert">
            {fault}
          </p>
        )
      }
    >
      {players.map((arrival, index) => (
        <Arrival
          key={index}
          arrival={arrival}
          isOneOfMany={players.length > 1}
          take={take}
          onChoose={choose}
          onIdentify={(destination) => identify(index, destination).catch(explain)}
        />
      ))}
    </Dialog>
  );
}
