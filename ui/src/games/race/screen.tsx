import type { VNode } from "preact";
import { useCallback } from "preact/hooks";
import { Header } from "../../kit/components/header";
import { useLoaded } from "../../kit/components/use-loaded";
import type { RaceView } from "../../protocol";
import { LevelGame } from "../journey/game";
import { titleOfRace } from "../shared/challenges/words";
import { ClosedCard } from "./cards";
import { loadRace, openRaceGame, type RaceGame } from "./load";
import { RacePlayArea } from "./play-area";
import { LevelScenery, Scenery } from "./scenery";

async function open(id: number): Promise<{ race: RaceView; game?: RaceGame }> {
  const race = await loadRace(id);
  const isClosed = race.stage === "locked" || race.stage === "forgotten";
  return isClosed ? { race } : { race, game: await openRaceGame(race) };
}

/** A race at any stage: to be played, or over and under its result card. */
export function RaceScreen({ id }: { id: number }): VNode | null {
  const opened = useLoaded(useCallback(() => open(id), [id]));
  if (!opened) return null;
  const { race, game } = opened;
  return (
    <>
      {game instanceof LevelGame ? <LevelScenery game={game} /> : <Scenery race={race} />}
      {game ? (
        <RacePlayArea race={race} game={game} />
      ) : (
        <div class="page">
          <Header title={titleOfRace(race)} />
          <ClosedCard race={race} />
        </div>
      )}
    </>
  );
}
