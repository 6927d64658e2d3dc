import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { t } from "../../i18n";
import { Button } from "../../kit/components/button";
import { Confirm, Dialog } from "../../kit/components/dialog";
import { OnwardButton } from "../../kit/components/onward-button";
import type { BuiltLevel } from "../../protocol";
import { goTo } from "../../state/navigation";
import { quoteName } from "../../state/players";
import { titleOfBuilt } from "../journey/titles";
import { LevelPreview } from "./level-preview";
import { showRefusal } from "./refusals";
import { SendLevelButton, SendScoreButton } from "./send-buttons";
import { paintNew, saveLevelFile } from "./shelf-requests";
import { useMeasured } from "./watched-level";

interface Props {
  level: BuiltLevel;
  onDelete(): unknown;
  onClose(): void;
}

/** All that can be done with a level on the shelf. */
export function LevelCard({ level: first, onDelete, onClose }: Props): VNode {
  const words = t().workshop;
  const level = useMeasured(first);
  const { id, sender, best, fault, canSend, inProgress } = level;
  const [isDeleting, setDeleting] = useState(false);
  const title = titleOfBuilt(level);

  if (isDeleting) {
    return (
      <Confirm
        title={words.deleteTitle}
        warning={words.deleteWarning(title)}
        yes={words.delete}
        onConfirm={onDelete}
        onClose={onClose}
        onCancel={() => setDeleting(false)}
      />
    );
  }
  const actions = (
    <>
      <Button look="plain" onPress={onClose}>
        {t().close}
      </Button>
      {fault ? (
        <OnwardButton onPress={() => goTo({ screen: "painter", id })}>{words.edit}</OnwardButton>
      ) : (
        <OnwardButton onPress={() => goTo({ screen: "built", id })}>
          {inProgress ? t().menu.resume : t().play}
        </OnwardButton>
      )}
    </>
  );
  return (
    <Dialog title={title} actions={actions} onClose={onClose}>
      {sender && <p class="aside">{words.from(quoteName(sender))}</p>}
      <LevelPreview level={level} />
      {best && <p class="aside">{t().menu.best(best.score)}</p>}
      <div class="button-row">
        {sender
          ? best && <SendScoreButton look="quiet" game={best.game} score={best.score} to={sender} />
          : canSend && <SendLevelButton look="quiet" level={level} />}
        <Button look="plain" onPress={() => paintNew({ kind: "copy", id }).catch(showRefusal)}>
          {sender ? words.remix : words.copy}
        </Button>
        {!fault && (
          <Button look="plain" onPress={() => saveLevelFile(id)}>
            {words.saveFile}
          </Button>
        )}
        <Button look="plain" onPress={() => setDeleting(true)}>
          {words.delete}
        </Button>
      </div>
    </Dialog>
  );
}
