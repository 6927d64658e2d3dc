import type { VNode } from "preact";
import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import { useTune } from "../../../audio/music";
import { t } from "../../../i18n";
import { Button } from "../../../kit/components/button";
import { CopyButton } from "../../../kit/components/copy-button";
import { Dialog } from "../../../kit/components/dialog";
import { GameLayout } from "../../../kit/components/game-layout";
import { Icon } from "../../../kit/components/icon";
import { useLoaded } from "../../../kit/components/use-loaded";
import { unlessCovered, useShortcuts } from "../../../kit/components/use-shortcuts";
import { routeParam } from "../../../state/navigation";
import { otherSide } from "../../shared/turns/sides";
import { showRefusal } from "../analysis/open";
import { nameRules } from "../game-rules";
import { RuleChoices } from "../rule-choices";
import { TurnRound, useTurnKey } from "../turn-round";
import { EditorControls } from "./controls";
import { positionOf } from "./draft";
import type { Editor } from "./editor";
import { openAsStudy } from "./finish";
import { sayFlaws } from "./flaws";
import { keepUnfinished, openEditor } from "./opening";
import { routeOf, type SetUpRoute } from "./route";
import { Tray } from "./tray";

/** Any position, under any rules, made by dragging animals on, about and off the board. */
export function SetUpScreen({ route }: { route: SetUpRoute }): VNode | null {
  const [open] = useState(() => () => openEditor(route));
  const editor = useLoaded(open);
  return editor ? <SetUp editor={editor} /> : null;
}

function SetUp({ editor }: { editor: Editor }): VNode {
  const { board } = editor;
  const controls = useMemo(() => new EditorControls(editor), [editor]);
  const [choosesRules, setChoosesRules] = useState(false);
  const [draft, earlier] = [editor.draft.value, editor.earlier.value];
  const foot = board.geometry.turned.value ? "blue" : "red";
  const words = t().setUp;
  const done = async (): Promise<unknown> =>
    (await editor.passes()) && openAsStudy(editor.draft.peek(), foot).catch(showRefusal);
  const takeOff = unlessCovered(() => controls.takeOff());

  useTune("jungle");
  useTurnKey(board);
  useShortcuts({ Delete: takeOff, Backspace: takeOff, u: unlessCovered(() => editor.undo()) });
  useLayoutEffect(() => {
    const route = routeOf(draft, foot);
    for (const name of ["position", "rules", "foot"] as const) routeParam(name)[1](route[name]);
    keepUnfinished([...earlier, draft]);
  }, [draft, earlier, foot]);

  return (
    <div class="set-up">
      <GameLayout title={words.title} board={board}>
        <Verdict editor={editor} />
        <Tray editor={editor} controls={controls} side={otherSide(foot)} />
        <Tray editor={editor} controls={controls} side={foot} below />
        <div class="actions tools below set-up-tools">
          <Button
            look="tool"
            icon="undo"
            repeats
            disabled={earlier.length === 0}
            onPress={() => editor.undo()}
          >
            {words.undo}
          </Button>
          <Button look="tool" icon="close" onPress={() => editor.clear()}>
            {words.clear}
          </Button>
          <Button look="tool" icon="restart" onPress={() => editor.setOutAsUsual()}>
            {words.usualStart}
          </Button>
          <Button look="tool" icon="list" onPress={() => setChoosesRules(true)}>
            {t().rules}
          </Button>
          <TurnRound board={board} look="tool" />
          <Button
            look="primary"
            icon="tick"
            disabled={editor.judged.value.flaws.length > 0}
            onRefuse={done}
            onPress={done}
          >
            {words.done}
          </Button>
        </div>
      </GameLayout>
      {choosesRules && (
        <Dialog
          title={t().rules}
          onClose={() => setChoosesRules(false)}
          extras={<CopyButton label={words.copy} text={positionOf(draft)} />}
        >
          <RuleChoices
            options={draft.options}
            onChange={(changed) => editor.changeRules(changed)}
          />
        </Dialog>
      )}
    </div>
  );
}

/** Whose move it is, beside what is wrong with the position or else what to do next. */
function Verdict({ editor }: { editor: Editor }): VNode {
  const { turn, options } = editor.draft.value;
  const [flaw, ...others] = sayFlaws(editor.judged.value);
  const { setUp: words, jungle } = t();
  return (
    <div class={flaw ? "card set-up-verdict has-flaw" : "card set-up-verdict"}>
      <Button look="plain" repeats onPress={() => editor.changeTurn()}>
        <span class={`player-mark ${turn}`} />
        {jungle.spoken.toMove(jungle.sides[turn])}
      </Button>
      {flaw ? (
        <p>
          <Icon name="alert" />
          {t().sentences([flaw, ...(others.length > 0 ? [words.moreFlaws(others.length)] : [])])}
        </p>
      ) : (
        <p>
          {editor.chosen.value ? words.nowTap : words.how}
          <small>{nameRules(options)}</small>
        </p>
      )}
      <p class="offstage">{words.keys}</p>
    </div>
  );
}
