import type { ComponentChildren, VNode } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { awaitFirstTouch } from "../../audio/lull";
import { t } from "../../i18n";
import { goTo } from "../../state/navigation";
import type { Board } from "../board/board";
import { lettersIn } from "../letters";
import { Button } from "./button";
import { Dialog } from "./dialog";
import { Header } from "./header";
import { MuteButton } from "./mute-button";
import { unlessCovered, useShortcuts } from "./use-shortcuts";

export interface ListedMove {
  label: string;
  play(): unknown;
}

interface Props {
  title: string;
  board: Board;

  /** A board that is only looked at has neither rules nor moves. */
  onRules?(): void;
  legalMoves?(): ListedMove[];
  /** A round button, for a board that has no rules to show. */
  headerButton?: ComponentChildren;
  /** Set if a boss's stage is among the panels, since the header may have to make way for it. */
  isStaged?: boolean;
  /** The panels. Upright, those of class `below` go under the board; sideways, all go beside it. */
  children: ComponentChildren;
}

/** The frame of every game screen: header, panels, and the board as large as fits. */
export function GameLayout(props: Props): VNode {
  const { title, board, onRules, legalMoves, headerButton, isStaged, children } = props;
  const host = useRef<HTMLDivElement>(null);
  const [listed, setListed] = useState<ListedMove[] | null>(null);
  useLayoutEffect(() => board.mount(host.current as HTMLElement), [board]);
  useLayoutEffect(awaitFirstTouch, [board]);

  function listMoves(): void {
    const moves = legalMoves?.() ?? [];
    if (moves.length > 0) setListed(moves);
  }

  useShortcuts({ l: unlessCovered(listMoves) });

  const { width, height } = board.geometry;
  const shape = { "--aspect": width / height, "--rows": height };
  return (
    <div
      class={isStaged ? "game staged" : "game"}
      style={{ ...shape, "--title-letters": lettersIn(title) }}
    >
      <div class="panels">
        <Header title={title} besideBack={<MuteButton />}>
          {headerButton}
          {onRules && <Button look="round" icon="help" label={t().rules} onPress={onRules} />}
          <Button
            look="round"
            icon="settings"
            label={t().settings.title}
            onPress={() => goTo({ screen: "settings" })}
          />
        </Header>
        {children}
        {legalMoves && (
          <Button look="offstage" onPress={listMoves}>
            {t().legalMoves}
          </Button>
        )}
      </div>
      <div class="board-host" ref={host} />
      {listed && <MoveChooser moves={listed} onClose={() => setListed(null)} />}
    </div>
  );
}

function MoveChooser({ moves, onClose }: { moves: ListedMove[]; onClose(): void }): VNode {
  function choose(move: ListedMove): void {
    onClose();
    // Once the dialog has gone, so that the move can take the focus to the board.
    setTimeout(move.play);
  }

  return (
    <Dialog title={t().legalMoves} onClose={onClose}>
      <ul class="move-chooser">
        {moves.map((move) => (
          <li key={move.label}>
            <Button look="plain" onPress={() => choose(move)}>
              {move.label}
            </Button>
          </li>
        ))}
      </ul>
    </Dialog>
  );
}
