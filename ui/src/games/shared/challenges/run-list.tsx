import type { VNode } from "preact";
import { formatNumber, t } from "../../../i18n";
import { BareFace, PlayerName } from "../../../kit/components/face";
import type { RaceView, RunSummary } from "../../../protocol";
import { currentPlayer, type Named } from "../../../state/players";
import { endingOf } from "./words";

/** Each game of a race that is over: who played it, its score, how it ended and its hints. */
export function RunList({ race }: { race: RaceView }): VNode {
  const { mine, theirs, friend, verdict } = race;
  return (
    <ul class="run-list">
      {mine.ending && <Run run={mine} wins={verdict === "win"} />}
      {theirs && friend && <Run run={theirs} friend={friend} wins={verdict === "loss"} />}
    </ul>
  );
}

function Run({ run, friend, wins }: { run: RunSummary; friend?: Named; wins: boolean }): VNode {
  return (
    <li class={wins ? "run wins" : "run"}>
      <BareFace face={(friend ?? currentPlayer.value).face} />
      <div class="run-player">
        <strong>{friend ? <PlayerName player={friend} /> : t().race.you}</strong>
        <small>{endingOf(run)}</small>
        <small>{t().coach.used(run.hints)}</small>
      </div>
      <strong class="run-score" data-figure={friend ? "theirs" : "mine"}>
        {formatNumber(run.score)}
      </strong>
    </li>
  );
}
