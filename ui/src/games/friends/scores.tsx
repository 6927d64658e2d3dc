import type { VNode } from "preact";
import { t } from "../../i18n";
import { PlayerName, pictureOfFace } from "../../kit/components/face";
import { ResultsTable } from "../../kit/components/results-table";
import { Section } from "../../kit/components/section";
import type { FriendScore } from "../../protocol";

/** The player's results against each friend. */
export function Scores({ scores }: { scores: FriendScore[] }): VNode | null {
  if (scores.length === 0) return null;
  const words = t().friends.scores;
  const games = { jungle: t().modes.jungle, races: words.races };
  const rows = scores.flatMap((score) =>
    (["jungle", "races"] as const).map((game) => ({
      ...score[game],
      picture: pictureOfFace(score.friend.face),
      name: (
        <span class="player-line">
          <PlayerName player={score.friend} />
          <small>{games[game]}</small>
        </span>
      ),
    })),
  );
  return (
    <Section picture="handshake" title={words.title} record="friends">
      <ResultsTable rows={rows} opponents={words.friend} class="rivals" />
    </Section>
  );
}
