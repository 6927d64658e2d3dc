import type { ComponentChildren, VNode } from "preact";
import { useState } from "preact/hooks";
import type { PictureName } from "../../../art/names.ts";
import { t } from "../../i18n";
import { Button } from "../../kit/components/button";
import { Choice } from "../../kit/components/fields";
import { Picture, PlayMark } from "../../kit/components/icon";
import type { RunProgress, TrailLobby, TrailRank, WeekTrail } from "../../protocol";
import { goTo } from "../../state/navigation";
import { isLittleOne } from "../../state/overview";
import { emblemOf } from "../journey/regions";
import { StopBeads, TeamBadges } from "./parts";
import { describeRunBriefly, progressOf, titleOfTrail } from "./words";

interface DoorProps {
  /** Its `data-game`, and the tint behind its picture. */
  game: string;
  picture: PictureName;
  title: string;
  lines: (string | false | null)[];
  button: string;
  lock?: string | false;
  pointed?: boolean;
  onOpen(): unknown;
  children?: ComponentChildren;
}

function TrailDoor({ game, picture, title, lines, children, ...door }: DoorProps): VNode {
  return (
    <section class="card trail-door" data-door={game}>
      <div class="trail-door-head">
        <span class="game-art">
          <Picture name={picture} />
        </span>
        <div>
          <h2>{title}</h2>
          {lines.map((line) => line && <p key={line}>{line}</p>)}
        </div>
      </div>
      {children}
      <Button look="primary" lock={door.lock} pointed={door.pointed} onPress={door.onOpen}>
        <PlayMark />
        <span data-game={game}>{door.button}</span>
        <span class="offstage">{title}</span>
      </Button>
    </section>
  );
}

export function RunCard({ run, pointed }: { run: RunProgress; pointed: boolean }): VNode {
  const { slot, trail, region, team, stops, stopsPassed } = run;
  return (
    <TrailDoor
      game={`${slot}Run`}
      picture={emblemOf(region)}
      title={titleOfTrail(trail)}
      lines={[`${t().journey.regions[region]} · ${progressOf(run)}`]}
      button={t().menu.resume}
      pointed={pointed}
      onOpen={() => goTo({ screen: "trail", slot })}
    >
      <div class="run-so-far">
        <TeamBadges team={team} />
        <StopBeads passed={stopsPassed} stops={stops} />
      </div>
    </TrailDoor>
  );
}

/** An expedition that was left half played before trails took their place. */
export function ExpeditionCard({ number }: { number: number }): VNode {
  return (
    <TrailDoor
      game="expedition"
      picture="tent"
      title={t().expeditions.numbered(number)}
      lines={[t().trails.lobby.expedition]}
      button={t().menu.resume}
      onOpen={() => goTo({ screen: "expedition", number })}
    />
  );
}

interface WeekProps {
  week: WeekTrail;
  onStart(week: string): unknown;
}

export function WeekCard({ week, onStart }: WeekProps): VNode {
  const { trails, journey, elements, littleJourney } = t();
  const { region, boss, best, balloon } = week;
  return (
    <TrailDoor
      game="weekTrail"
      picture={`boss-${boss}`}
      title={trails.thisWeek}
      lines={[`${journey.regions[region]} · ${elements.bosses[boss]}`, trails.lobby.weekLine]}
      button={trails.lobby.setOut}
      onOpen={() => onStart(week.week)}
    >
      {(best || balloon) && (
        <p class="ribbon">
          {best ? trails.lobby.best(describeRunBriefly(best)) : littleJourney.balloon}
        </p>
      )}
    </TrailDoor>
  );
}

interface FreshProps {
  lobby: TrailLobby;
  pointed: boolean;
  onStart(rank: number): unknown;
}

export function FreshCard({ lobby: { ranks, nextRank }, pointed, onStart }: FreshProps): VNode {
  const [rank, setRank] = useState(nextRank);
  const { trails } = t();
  const words = trails.lobby;
  const lock = !ranks[rank - 1]?.isOpen && words.toOpen(rank);
  const opensNext = ranks[rank]?.isOpen === false && words.toOpen(rank + 1);
  return (
    <TrailDoor
      game="freshTrail"
      picture="compass"
      title={trails.fresh}
      lines={[words.freshLine]}
      button={words.setOut}
      lock={lock}
      pointed={pointed}
      onOpen={() => onStart(rank)}
    >
      {!isLittleOne.value && (
        <div class="trail-ranks">
          <Choice<string>
            label={words.ranks}
            value={String(rank)}
            options={Object.fromEntries(
              ranks.map((one) => [one.rank, <Rank key={one} {...one} />]),
            )}
            onChange={(chosen) => setRank(Number(chosen))}
          />
          <p class="aside" role="status">
            {lock || opensNext || trails.rank(rank)}
          </p>
        </div>
      )}
    </TrailDoor>
  );
}

function Rank({ rank, isOpen, isWon }: TrailRank): VNode {
  const words = t().trails.lobby;
  return (
    <>
      <b>{rank}</b>
      {(isWon || !isOpen) && (
        <>
          <Picture name={isWon ? "crown" : "padlock"} />
          <span class="offstage">{isWon ? words.rankWon : words.rankLocked}</span>
        </>
      )}
    </>
  );
}
