import type { VNode } from "preact";
import { t } from "../../i18n";
import { Button } from "../../kit/components/button";
import { Dialog } from "../../kit/components/dialog";
import type { WorkshopLimits } from "../../protocol";
import type { Draft } from "./draft";
import { LevelPreview } from "./level-preview";
import { SendLevelButton } from "./send-buttons";
import { saveLevelFile } from "./shelf-requests";
import { TitleField } from "./title-field";

interface Props {
  draft: Draft;
  limits: WorkshopLimits;
  onClose(): void;
}

/** The ways for a draft to leave the device, with a last chance to name it. */
export function SendSheet({ draft, limits, onClose }: Props): VNode {
  const words = t().workshop;
  const level = draft.level.value;
  const save = (): Promise<void> => draft.saved().then(() => saveLevelFile(level.id));
  const actions = (
    <>
      <Button look="plain" onPress={onClose}>
        {t().close}
      </Button>
      <SendLevelButton level={level} draft={draft} onSent={onClose} />
    </>
  );
  const extras = (
    <Button look="plain" disabled={level.fault !== null} onPress={save}>
      {words.saveFile}
    </Button>
  );
  return (
    <Dialog title={words.sending.title} actions={actions} extras={extras} onClose={onClose}>
      <TitleField draft={draft} limits={limits} />
      {!level.canSend && <p class="aside">{words.sending.notWon}</p>}
      <LevelPreview level={level} />
    </Dialog>
  );
}
