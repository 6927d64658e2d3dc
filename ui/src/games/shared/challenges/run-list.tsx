import type { VNode } from "preact";
import { formatNumber, t } from "../../../i18n";
import { BareFace, PlayerName } from "../../../kit/components/face";
import type { RaceView, RunSummary } from "../../../protocol";
import { currentPlayer, type Named } from "../../../state/players";
import { endingOf } from "./words";

/** Each game of a race that is over: who played it, its score, how it ended and any hints. */
export function RunList({ race }: { race: RaceView }): VNode {
  const { mine, theirs, friend, verdict } = race;
  return (
    <ul class="run-list">
      {mine.ending && <RunLine score={mine.score} notes={notesOn(mine)} wins={verdict === "win"} />}
      {theirs && friend && (
        <RunLine
          friend={friend}
          score={theirs.score}
          notes={notesOn(theirs)}
          wins={verdict === "loss"}
        />
      )}
    </ul>
  );
}

function notesOn(run: RunSummary): string[] {
  return [endingOf(run), ...(run.hints > 0 ? [t().coach.used(run.hints)] : [])];
}

interface LineProps {
  /** Left out for the player's own. */
  friend?: Named;
  score: number;
  notes: string[];
  wins: boolean;
}

export function RunLine({ friend, score, notes, wins }: LineProps): VNode {
  return (
    <li class={wins ? "run wins" : "run"}>
      <BareFace face={(friend ?? currentPlayer.value).face} />
      <div class="run-player">
        <strong>{friend ? <PlayerName player={friend} /> : t().race.you}</strong>
        {notes.map((note) => (
          <small key={note}>{note}</small>
        ))}
      </div>
      <strong class="run-score" data-figure={friend ? "theirs" : "mine"}>
        {formatNumber(score)}
      </strong>
    </li>
  );
}
