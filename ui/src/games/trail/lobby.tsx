import type { VNode } from "preact";
import { useCallback, useEffect } from "preact/hooks";
import { useTune } from "../../audio/music";
import { t } from "../../i18n";
import { Page } from "../../kit/components/header";
import { useLoaded } from "../../kit/components/use-loaded";
import { useBackdrop } from "../../kit/scenery/backdrop";
import type { TrailLobby } from "../../protocol";
import { today } from "../../state/clock";
import { goTo } from "../../state/navigation";
import { isLittleOne, updateOverview } from "../../state/overview";
import { ExpeditionCard, FreshCard, RunCard, WeekCard } from "./lobby-cards";
import { PastWeeks } from "./past-weeks";
import { loadLobby } from "./requests";
import { useStartRun } from "./use-start-run";

/** The way in to every trail. Whatever is under way comes first. */
export function Lobby(): VNode {
  // A new week may begin while it is open.
  const lobby = useLoaded(useCallback(() => loadLobby(), [today.value]));
  // The doors on the screens below say what is under way.
  useEffect(() => void updateOverview(), []);
  useTune("home");
  useBackdrop("jungle");
  const { trails, journey } = t();
  return (
    <Page title={trails.title} spreads>
      {lobby?.summary.isOpen && <Doors lobby={lobby} />}
      {lobby?.summary.isOpen === false && (
        <>
          {lobby.summary.runs.map((run) => (
            <RunCard key={run.slot} run={run} pointed={isLittleOne.value} />
          ))}
          <p class="card">{trails.locked(journey.regions[0] ?? "")}</p>
        </>
      )}
    </Page>
  );
}

function Doors({ lobby }: { lobby: TrailLobby }): VNode {
  const { summary, thisWeek, pastWeeks, expedition } = lobby;
  const [start, question] = useStartRun(goTo);
  const startWeek = (week: string): Promise<void> => start({ kind: "weekTrail", week });
  const isLittle = isLittleOne.value;
  // A fresh trail has only what she has met in Journey, so the hand leads her there.
  const fresh = !summary.runs.some(({ slot }) => slot === "fresh") && (
    <FreshCard
      lobby={lobby}
      pointed={isLittle && summary.runs.length === 0}
      onStart={(rank) => start({ kind: "trail", rank })}
    />
  );
  return (
    <>
      {summary.runs.map((run, index) => (
        <RunCard key={run.slot} run={run} pointed={isLittle && index === 0} />
      ))}
      {expedition !== null && <ExpeditionCard number={expedition} />}
      {isLittle && fresh}
      {!thisWeek.inProgress && <WeekCard week={thisWeek} onStart={startWeek} />}
      {!isLittle && fresh}
      {pastWeeks.length > 0 && <PastWeeks weeks={pastWeeks} onStart={startWeek} />}
      {question}
    </>
  );
}
