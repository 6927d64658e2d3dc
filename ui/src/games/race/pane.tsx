import type { VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { formatNumber, t } from "../../i18n";
import { BareFace, PlayerName } from "../../kit/components/face";
import { currentPlayer } from "../../state/players";
import { GoalList } from "../journey/hud";
import { useWatchedBoard } from "../shared/review/steps";
import type { ComparedGame } from "./compared-game";

/** One player's half of a comparison: how they stood, what the coach says, and their board. */
export function Pane({ game, step }: { game: ComparedGame; step: number }): VNode {
  const { board, friend } = game;
  const host = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => board.mount(host.current as HTMLElement), [board]);
  useWatchedBoard(board);
  const view = game.viewAt(step);
  return (
    <div class={friend ? "pane theirs" : "pane"}>
      <div class="card pane-caption">
        <div class="pane-player">
          <BareFace face={(friend ?? currentPlayer.value).face} />
          {friend ? <PlayerName player={friend} /> : <span>{t().race.you}</span>}
          <strong data-figure={friend ? "theirs" : "mine"}>{formatNumber(view.score)}</strong>
          {"goals" in view && <GoalList goals={view.goals} />}
        </div>
        <p>{game.commentAt(step)}</p>
      </div>
      <div class="board-host" ref={host} />
    </div>
  );
}
