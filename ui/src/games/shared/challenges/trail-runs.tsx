import type { VNode } from "preact";
import type { TrailRace } from "../../../protocol";
import { RunLine } from "./run-list";
import { howFar } from "./trail-words";

/** The player's best run of one week, and each friend's. Gold marks whoever is ahead of the other. */
export function TrailRuns({ races }: { races: TrailRace[] }): VNode {
  const mine = races[0]?.mine;
  return (
    <ul class="run-list">
      {mine && (
        <RunLine
          score={mine.score}
          notes={[howFar(mine)]}
          wins={races.every(({ verdict }) => verdict === "win")}
        />
      )}
      {races.map(
        ({ id, friend, theirs, verdict }) =>
          friend &&
          theirs && (
            <RunLine
              key={id}
              friend={friend}
              score={theirs.score}
              notes={[howFar(theirs)]}
              wins={verdict === "loss"}
            />
          ),
      )}
    </ul>
  );
}
