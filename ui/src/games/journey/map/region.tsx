import type { RefObject, VNode } from "preact";
import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import { t } from "../../../i18n";
import { Acting } from "../../../kit/actor/acting";
import { Actor } from "../../../kit/actor/actor";
import type { Point } from "../../../kit/board/cells";
import { Button } from "../../../kit/components/button";
import { Picture } from "../../../kit/components/icon";
import type { JourneyMap } from "../../../protocol";
import { goTo } from "../../../state/navigation";
import { isLittleOne } from "../../../state/overview";
import { companionFigure } from "../../shared/cast/cast";
import { Winnings } from "../winnings";
import { Lair } from "./lair";
import { landOf } from "./lands";
import { MapPicture } from "./picture";
import { pathThrough, Road } from "./road";
import { layersOf } from "./scene";
import { StopButton } from "./stop";

/** How far above the ground the gate's banner hangs, in points. */
const BANNER_RISE = 56;

/** A region's picture is megabytes of pixels, so it is held only while it is near the window. */
function useIsNear(section: RefObject<HTMLElement | null>, opensHere: boolean): boolean {
  const [isNear, setNear] = useState(opensHere);
  useEffect(() => {
    const element = section.current as HTMLElement;
    const observer = new IntersectionObserver(
      (entries) => setNear(entries.pop()?.isIntersecting ?? false),
      { root: element.closest(".page-scroll"), rootMargin: "70% 0px" },
    );
    observer.observe(element);
    return () => observer.disconnect();
  }, [section]);
  return isNear;
}

const spot = ({ x, y }: Point): Record<string, number> => ({ "--x": x, "--y": y });

interface Props {
  region: number;
  map: JourneyMap;
  isWide: boolean;
  onChoose(level: number): void;
}

export function Region({ region, map, isWide, onChoose }: Props): VNode {
  const stops = map.levels.filter((level) => level.region === region);
  const isLast = map.levels.every((level) => level.region <= region);
  const road = useMemo(
    () => new Road(region, stops.length, isLast, isWide),
    [region, stops.length, isLast, isWide],
  );
  const layers = useMemo(() => layersOf(road), [road]);
  const section = useRef<HTMLElement>(null);
  const name = t().journey.regions[region] ?? "";
  const boss = stops[stops.length - 1]?.boss;
  const { current, finished, inProgress, offer } = map.summary;
  const unfinished = (inProgress ?? offer)?.level;
  const isLittle = isLittleOne.value;
  // A little one goes where the hand is, which must not cost her a half-played level.
  const standsAt = (isLittle && unfinished) || current;
  const isNear = useIsNear(
    section,
    stops.some(({ number }) => number === standsAt),
  );
  return (
    <section
      class={isNear ? "region" : "region far"}
      ref={section}
      style={{ "--height": road.height, "--ground": landOf(region).ground[0] }}
    >
      {isNear && <MapPicture layers={layers} height={road.height} horizon={0} />}
      <svg class="bare-path" viewBox={`-100 0 200 ${road.height}`} aria-hidden="true">
        <path d={pathThrough(road.line)} />
      </svg>
      <div class="region-sign" style={spot({ x: 0, y: road.gate - BANNER_RISE })}>
        <h2 class="banner">
          <span>{name}</span>
        </h2>
        <Winnings levels={stops} />
      </div>
      {stops.map((stop, index) => {
        const here = stop.number === standsAt;
        return (
          <div
            key={stop.number}
            class={`stop ${stop.state}${stop.hard ? " hard" : ""}${here ? " here" : ""}`}
            data-boss={stop.boss !== null}
            style={spot(road.levels[index] as Point)}
          >
            <StopButton
              stop={stop}
              unfinished={stop.number === unfinished}
              pointed={isLittle && here && (!finished || unfinished !== undefined)}
              onChoose={onChoose}
            />
            {here && <Marker offset={road.markerBeside(index)} />}
          </div>
        );
      })}
      {boss && <Lair boss={boss} y={road.lair} isNear={isNear} />}
      <span class={isLast ? "summit" : "region-end"} style={spot({ x: 0, y: road.prize })}>
        {stops.every(({ state }) => state === "won" || state === "skipped") ? (
          <Button
            look="prize"
            label={t().zoo.celebrate(name)}
            onPress={() => goTo({ screen: "ceremony", region })}
          >
            <Picture name={isLast ? "crown" : "trophy"} />
          </Button>
        ) : (
          isLast && <Picture name="flag" />
        )}
      </span>
    </section>
  );
}

/** The player's animal, which faces their level and cheers as the map opens. */
function Marker({ offset }: { offset: Point }): VNode {
  const [acting] = useState(() => new Acting());
  useEffect(() => {
    acting.play("cheer");
    return () => acting.rest();
  }, [acting]);
  return (
    <div class="marker" style={{ "--marker-x": offset.x, "--marker-y": offset.y }}>
      <Actor figure={companionFigure.value} acting={acting} facesRight={offset.x < 0} />
    </div>
  );
}
