// What can be done with a study's branches, and with the whole of it.
import type { VNode } from "preact";
import { useId, useState } from "preact/hooks";
import { t } from "../../../i18n";
import { Button } from "../../../kit/components/button";
import { CopyButton } from "../../../kit/components/copy-button";
import { Dialog } from "../../../kit/components/dialog";
import { failureOf } from "../../../state/backend";
import { isForInputMethod } from "../../../state/keys";
import type { StudyGame } from "./game";
import { focusCurrentMove } from "./moves";
import { isOnMainLine, START } from "./notation";
import { explainLimit } from "./open";

export function BranchTools({ game }: { game: StudyGame }): VNode {
  const { study, canUndo } = game.current.value;
  const words = t().study;

  /** A screen reader then tells where the change has left the study. */
  const change = (edit: () => Promise<void>) => (): Promise<void> => {
    const isByKeyboard = document.activeElement?.matches(":focus-visible");
    return edit().then(() => void (isByKeyboard && setTimeout(focusCurrentMove)));
  };

  return (
    <div class="study-tools">
      <Button
        look="plain"
        icon="up"
        disabled={isOnMainLine(study)}
        onPress={change(() => game.promote())}
      >
        {words.promote}
      </Button>
      <Button
        look="plain"
        icon="close"
        disabled={study.current === START}
        onPress={change(() => game.deleteBranch())}
      >
        {words.deleteBranch}
      </Button>
      <Button look="plain" icon="undo" disabled={!canUndo} onPress={change(() => game.undo())}>
        {words.restore}
      </Button>
    </div>
  );
}

export function StudyTools({ game, onName }: { game: StudyGame; onName(): void }): VNode {
  return (
    <div class="study-tools">
      <Button look="plain" icon="pen" onPress={onName}>
        {t().study.name}
      </Button>
      <CopyButton label={t().study.copy} text={game.current.value.study.text} />
    </div>
  );
}

export function NameDialog({ game, onClose }: { game: StudyGame; onClose(): void }): VNode {
  const { study } = game.current.value;
  const [name, setName] = useState(study.name);
  const [fault, setFault] = useState<string | null>(null);
  const faultId = useId();
  const words = t().study;

  // Rust cannot read half of a pair of surrogates, which a cut paste may leave.
  const save = (): Promise<void> =>
    game
      .rename(name.replace(/\p{Surrogate}/gu, ""))
      .then(onClose, (error) => setFault(explainLimit(failureOf(error)) ?? t().failed));

  const actions = (
    <>
      <Button look="plain" onPress={onClose}>
        {t().cancel}
      </Button>
      <Button look="primary" onPress={save}>
        {words.save}
      </Button>
    </>
  );
  return (
    <Dialog title={words.nameTitle} onClose={onClose} actions={actions}>
      <label class="paste-box">
        {words.name}
        <input
          type="text"
          dir="auto"
          value={name}
          placeholder={words.origins[study.origin]}
          autocomplete="off"
          enterkeyhint="done"
          aria-invalid={fault !== null}
          aria-describedby={faultId}
          onInput={({ currentTarget }) => setName(currentTarget.value)}
          onKeyDown={(event) => {
            if (event.key !== "Enter" || isForInputMethod(event)) return;
            // Or the key would go on to press the button that gets the focus back.
            event.preventDefault();
            void save();
          }}
        />
      </label>
      <p id={faultId} role="alert" class={fault ? undefined : "aside"}>
        {fault ?? words.savesItself}
      </p>
    </Dialog>
  );
}
