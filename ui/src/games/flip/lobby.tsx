import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { feedback } from "../../audio/feedback";
import { useTune } from "../../audio/music";
import { t } from "../../i18n";
import { Door } from "../../kit/components/door";
import { RecentGames } from "../../kit/components/game-list";
import { Page } from "../../kit/components/header";
import { useLoaded } from "../../kit/components/use-loaded";
import type { FlipLevel, FlipView, Records } from "../../protocol";
import { goTo } from "../../state/navigation";
import { inProgressAt, isLittleOne, updateOverview } from "../../state/overview";
import { loadRecords } from "../shared/load-records";
import { Opponents } from "../shared/turns/opponents";
import { loadLastGame, playComputer, setupAfter } from "./computer";
import { NewGameSheet } from "./new-game-sheet";
import { LEVELS } from "./seats";
import { describe, tallyOf } from "./summary";

const CALLS = { chick: "chirp", rabbit: "sniff", fox: "bark", owl: "hoot" } as const;

interface Lobby {
  records: Records;
  /** The latest game with the computer. */
  last: FlipView | null;
}

async function loadLobby(): Promise<Lobby> {
  const [records, last] = await Promise.all([loadRecords(), loadLastGame(), updateOverview()]);
  return { records, last };
}

/** The computer's four levels, and a game for two. Each keeps a game of its own. */
export function FlipLobby(): VNode {
  useTune("jungle");
  const lobby = useLoaded(loadLobby);
  const friend = inProgressAt({ kind: "flip", slot: "friend" });
  const lines = lobby?.records.history.flatMap((game) => describe(game) ?? []) ?? [];
  return (
    <Page title={t().modes.flip}>
      {lobby && (
        <div class="lobby">
          <Levels {...lobby} />
          <div class="lobby-side">
            <div class="doors">
              <Door
                game="flipFriend"
                picture="handshake"
                title={t().flip.friend}
                line={friend ? t().menu.movesPlayed(friend.moves) : t().jungle.friend.line}
                resumes={friend !== undefined}
                onOpen={() => goTo({ screen: "flipGame", slot: "friend" })}
              />
            </div>
            <RecentGames lines={lines} most={5} />
          </div>
        </div>
      )}
    </Page>
  );
}

function Levels({ records, last }: Lobby): VNode {
  const [level, setLevel] = useState(setupAfter(last).level);
  const [choosing, setChoosing] = useState(false);
  const waiting = last?.inProgress ? last.setup.level : null;
  const setup = { ...setupAfter(last), level };
  const { levels, options } = t().flip;

  function play(): unknown {
    if (level === waiting) return goTo({ screen: "flipGame", slot: "computer" });
    return waiting ? setChoosing(true) : playComputer(setup);
  }

  function choose(level: FlipLevel): void {
    setLevel(level);
    feedback(CALLS[level], "select");
  }

  return (
    <Opponents
      game="flipComputer"
      opponents={LEVELS.map((level) => ({
        level,
        name: levels[level].name,
        picture: `face-${level}`,
        beaten: tallyOf(records, level).wins > 0,
      }))}
      chosen={level}
      line={levels[level].style}
      resumes={level === waiting}
      options={[options, () => setChoosing(true)]}
      pointed={isLittleOne.value}
      onChoose={choose}
      onPlay={play}
    >
      {choosing && (
        <NewGameSheet
          setup={setup}
          replaces={waiting !== null}
          onStart={playComputer}
          onClose={() => setChoosing(false)}
        />
      )}
    </Opponents>
  );
}
