// A study's whole tree, with all that can be done to it.
import type { VNode } from "preact";
import { useId, useState } from "preact/hooks";
import { t } from "../../../i18n";
import { Button } from "../../../kit/components/button";
import { CopyButton } from "../../../kit/components/copy-button";
import { Dialog } from "../../../kit/components/dialog";
import { failureOf } from "../../../state/backend";
import { isForInputMethod } from "../../../state/keys";
import { SendPositionButton } from "../set-up/buttons";
import type { StudyGame } from "./game";
import { focusCurrentMove, MoveTree } from "./moves";
import { isOnMainLine, START, titleOf } from "./notation";
import { explainLimit } from "./open";

interface Props {
  game: StudyGame;
  onName(): void;
}

/** The whole tree and its tools, beside the board. */
export function StudyPanel({ game, onName }: Props): VNode {
  return (
    <section class="card study-panel below">
      <header>
        <h2 dir="auto">{titleOf(game.current.value.study)}</h2>
        <NameAndShare game={game} onName={onName} />
      </header>
      <MoveTree game={game} />
      <BranchTools game={game} />
    </section>
  );
}

/** The same, where it has to lie over the board. */
export function StudyDialog({ game, onName, onClose }: Props & { onClose(): void }): VNode {
  const actions = (
    <div class="study-actions">
      <BranchTools game={game} />
      <NameAndShare game={game} onName={onName} />
      <Button look="primary" onPress={onClose}>
        {t().close}
      </Button>
    </div>
  );
  return (
    <Dialog title={titleOf(game.current.value.study)} onClose={onClose} actions={actions}>
      <MoveTree game={game} />
    </Dialog>
  );
}

function BranchTools({ game }: { game: StudyGame }): VNode {
  const { study, canUndo } = game.current.value;
  const words = t().study;

  /** A screen reader then tells where the change has left the study. */
  const change = (edit: () => Promise<void>) => (): Promise<void> => {
    const isByKeyboard = document.activeElement?.matches(":focus-visible");
    return edit().then(() => void (isByKeyboard && setTimeout(focusCurrentMove)));
  };

  return (
    <div class="branch-tools">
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

function NameAndShare({ game, onName }: Props): VNode {
  return (
    <>
      <Button look="plain" icon="pen" onPress={onName}>
        {t().study.name}
      </Button>
      <CopyButton label={t().study.copy} text={game.current.value.study.text} />
      <SendPositionButton view={game.current.value} />
    </>
  );
}

export function NameDialog({ game, onClose }: { game: StudyGame; onClose(): void }): VNode {
  const { study } = game.current.value;
  const [name, setName] = useState(study.name);
  const [fault, setFault] = useState<string | null>(null);
  const faultId = useId();
  const words = t().study;

  const save = (): Promise<void> =>
    game
      .rename(name)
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
