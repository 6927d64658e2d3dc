import type { VNode } from "preact";
import { useCallback, useEffect, useRef, useState } from "preact/hooks";
import { feedback } from "../../audio/feedback";
import { t } from "../../i18n";
import { Button } from "../../kit/components/button";
import { Confirm } from "../../kit/components/dialog";
import { Header } from "../../kit/components/header";
import { useLoaded } from "../../kit/components/use-loaded";
import type { TeammateCard, TrailPhase, TrailSlot, TrailView } from "../../protocol";
import { goTo } from "../../state/navigation";
import { isLittleOne, overview } from "../../state/overview";
import { Sky } from "../journey/map/sky";
import { useRegionUnderMap } from "../journey/regions";
import { Ending } from "./ending";
import { Fork, LevelInPlay } from "./fork";
import { type Spot, TrailMap } from "./map";
import { PickCard } from "./pick";
import { openRun } from "./requests";
import { TrailScenery } from "./scenery";
import { SetOut } from "./set-out";
import { TeamCard } from "./team-card";
import { TradeCard } from "./trade";
import { useRun } from "./use-run";
import { useTeamInView } from "./use-team-in-view";
import { LaterCard, WayCard } from "./way-card";
import { titleOfTrail } from "./words";

/** How far the map can scroll, in pixels, before its boss reaches the title. */
const BOSS_HEADROOM = 8;

/** A run's map, in whatever phase Rust says that it is. */
export function RunScreen({ slot }: { slot: TrailSlot }): VNode | null {
  const first = useLoaded(useCallback(() => openRun(slot), [slot]));
  return first ? <Run first={first} /> : null;
}

/** The player's companion is offered first, if it may come. */
function firstChoice(animals: TeammateCard[]): TeammateCard | undefined {
  return animals.find(({ animal }) => animal === overview.value.zoo.companion) ?? animals[0];
}

function Run({ first }: { first: TrailView }): VNode {
  const [run, takeStep] = useRun(first);
  const { slot, phase, stopsPassed } = run;
  const [looked, setLooked] = useState<Spot | null>(null);
  const [chosen, setChosen] = useState<TeammateCard>();
  const [isEnding, setEnding] = useState(false);
  /** The fork whose level the team is walking to. Its cards stay, so that the map keeps still. */
  const [left, setLeft] = useState<TrailPhase | null>(null);
  const isLeaving = left !== null && phase.kind === "playing";
  const shown = isLeaving ? left : phase;
  const [isScrolled, setScrolled] = useState(false);
  const scroller = useRef<HTMLDivElement>(null);
  const words = t().trails.map;
  const onAnimationEnd = useRegionUnderMap(run.region);
  useTeamInView(scroller, run.revision, phase.kind === "setOut");
  // The button that led to a fork has gone, and the keyboard goes on from its first way.
  useEffect(() => {
    if (run.revision !== first.revision && phase.kind === "fork")
      scroller.current
        ?.querySelector<HTMLElement>(".fork > button")
        ?.focus({ preventScroll: true });
  }, [run.revision]);

  const candidate = phase.kind === "setOut" ? (chosen ?? firstChoice(phase.animals)) : undefined;
  const isFree =
    phase.kind === "setOut" && phase.animals.some((one) => one.animal === candidate?.animal);
  const openLevel = (): void => goTo({ screen: "trailLevel", slot });
  const stopLooking = (): void => setLooked(null);

  async function takeWay(way: number): Promise<void> {
    const isTrade = run.stops[stopsPassed]?.ways[way]?.kind === "trade";
    if (isTrade) feedback("unlock", "special");
    else setLeft(phase);
    await takeStep({ type: "takeWay", way }).finally(stopLooking);
  }

  /** There is no choice to make at the boss, whose level opens with a card of its own. */
  function look(spot: Spot): unknown {
    const ways = phase.kind === "fork" && spot.stop === stopsPassed ? phase.ways : [];
    return ways.length === 1 && ways[0]?.level ? takeWay(spot.way) : setLooked(spot);
  }

  function lookedCard({ stop, way }: Spot): VNode | undefined {
    const offered = phase.kind === "fork" && stop === stopsPassed ? phase.ways[way] : undefined;
    const take = (): Promise<void> => takeWay(way);
    if (offered?.trade)
      return (
        <TradeCard trade={offered.trade} team={run.team} onAccept={take} onClose={stopLooking} />
      );
    if (offered) return <WayCard run={run} way={offered} onTake={take} onClose={stopLooking} />;
    const place = run.stops[stop]?.ways[way];
    return place && stop >= stopsPassed && !isLeaving ? (
      <LaterCard place={place} onClose={stopLooking} />
    ) : undefined;
  }

  const isUnderWay = phase.kind === "fork" || phase.kind === "playing";
  return (
    <div class="page trail" data-phase={phase.kind}>
      <div class="trail-top" data-scrolled={isScrolled}>
        <div class="skies">
          <Sky region={run.region} />
        </div>
        <Header title={titleOfTrail(run.trail)}>
          {isUnderWay && !isLittleOne.value && (
            <Button look="round" icon="flag" label={words.end} onPress={() => setEnding(true)} />
          )}
        </Header>
      </div>
      <div
        class="page-scroll"
        ref={scroller}
        onScroll={({ currentTarget }) => setScrolled(currentTarget.scrollTop > BOSS_HEADROOM)}
      >
        <div class="trail-land" onAnimationEnd={onAnimationEnd}>
          <TrailScenery region={run.region} />
          <TrailMap
            run={run}
            candidate={isFree ? candidate?.animal : undefined}
            onLook={look}
            onArrive={() => isLeaving && openLevel()}
          />
          <div class="trail-dock">
            {phase.kind === "setOut" && candidate && (
              <SetOut
                animals={phase.animals}
                caged={phase.caged}
                chosen={candidate}
                onChoose={setChosen}
                onSetOut={() => takeStep({ type: "setOut", animal: candidate.animal })}
              />
            )}
            {shown.kind === "fork" && (
              <Fork
                run={run}
                ways={shown.ways}
                isAfterLoss={shown.isAfterLoss}
                onChoose={(way) => look({ stop: stopsPassed, way })}
              />
            )}
            {shown.kind === "playing" && <LevelInPlay level={shown.level} onOpen={openLevel} />}
            {run.team.length > 0 && <TeamCard run={run} />}
          </div>
        </div>
      </div>
      {looked && lookedCard(looked)}
      {phase.kind === "pick" && (
        <PickCard
          key={run.revision}
          run={run}
          offers={phase.offers}
          picksLeft={phase.picksLeft}
          onPick={(offer) => takeStep({ type: "pick", offer })}
        />
      )}
      {phase.kind === "finished" && <Ending run={run} result={phase.result} />}
      {isEnding && (
        <Confirm
          title={words.endTitle}
          warning={words.endWarning}
          yes={words.end}
          onConfirm={() => takeStep({ type: "end" })}
          onClose={() => setEnding(false)}
        />
      )}
    </div>
  );
}
