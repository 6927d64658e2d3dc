import type { VNode } from "preact";
import { useTune } from "../../audio/music";
import { t } from "../../i18n";
import { Door } from "../../kit/components/door";
import { RecentGames } from "../../kit/components/game-list";
import { Page } from "../../kit/components/header";
import { useLoaded } from "../../kit/components/use-loaded";
import type { GameSummary, JungleLobby as Lobby } from "../../protocol";
import { ask } from "../../state/backend";
import { clock } from "../../state/clock";
import { goTo } from "../../state/navigation";
import { inProgressAt, updateOverview } from "../../state/overview";
import { loadRecords } from "../shared/load-records";
import { Ladder } from "./ladder";
import { movesIn } from "./move-numbers";
import { describe } from "./summary";

export async function loadLobby(): Promise<Lobby> {
  const [{ lobby }] = await Promise.all([
    ask({ type: "catalog", which: { kind: "jungleLobby", today: clock() } }, "jungleLobby"),
    updateOverview(),
  ]);
  return lobby;
}

async function loadWithHistory(): Promise<Lobby & { history: GameSummary[] }> {
  const [lobby, records] = await Promise.all([loadLobby(), loadRecords()]);
  return { ...lobby, history: records.history };
}

/** The ladder of opponents, and a game for two. Each keeps a game of its own. */
export function JungleLobby(): VNode {
  useTune("jungle");
  const lobby = useLoaded(loadWithHistory);
  const friend = inProgressAt({ kind: "jungle", slot: "friend" });
  return (
    <Page title={t().modes.jungle}>
      {lobby && (
        <div class="lobby">
          <Ladder lobby={lobby} />
          <div class="lobby-side">
            <div class="doors">
              <Door
                game="friend"
                picture="handshake"
                title={t().jungle.friend.title}
                line={friend ? t().menu.movesPlayed(movesIn(friend.moves)) : t().jungle.friend.line}
                resumes={friend !== undefined}
                onOpen={() => goTo({ screen: "jungleGame", slot: "friend" })}
              />
            </div>
            <RecentGames lines={lobby.history.flatMap((game) => describe(game) ?? [])} most={5} />
          </div>
        </div>
      )}
    </Page>
  );
}
