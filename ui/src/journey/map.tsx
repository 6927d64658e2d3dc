import { Fragment, type VNode } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { Button } from "../components/button";
import { Confirm } from "../components/dialog";
import { Header } from "../components/header";
import { Picture } from "../components/icon";
import { useLoaded } from "../components/use-loaded";
import { t } from "../i18n";
import type { JourneyMap as MapView } from "../protocol";
import { ask } from "../state/backend";
import { goTo } from "../state/navigation";
import { Stars } from "./hud";
import { lookOf, Scenery } from "./scenery";

type Stop = MapView["levels"][number];

async function loadMap(): Promise<MapView> {
  return (await ask({ type: "journeyMap" }, "journeyMap")).map;
}

export function JourneyMap(): VNode {
  const map = useLoaded(loadMap);
  const [wanted, setWanted] = useState<number | null>(null);
  const scroller = useRef<HTMLDivElement>(null);
  const words = t().journey;
  const unfinished = map?.summary.inProgress?.level;

  useLayoutEffect(() => {
    const here = scroller.current?.querySelector<HTMLElement>(".here button");
    if (!map || !here || !scroller.current) return;
    const [stop, view] = [here.getBoundingClientRect(), scroller.current.getBoundingClientRect()];
    scroller.current.scrollTop += stop.y - view.y - view.height * 0.55;
    here.focus({ preventScroll: true });
  }, [map]);

  function choose(level: number): void {
    if (unfinished && unfinished !== level) setWanted(level);
    else goTo(`level-${level}`);
  }

  const regions = [...new Set(map?.levels.map(({ region }) => region))];
  return (
    <div class="page map">
      <Header title={t().modes.journey}>
        {map && (
          <p class="star-count" role="img" aria-label={words.stars(map.summary.stars)}>
            <Picture name="star" />
            {map.summary.stars}
          </p>
        )}
      </Header>
      <div class="page-scroll" ref={scroller}>
        <div class="regions">
          {map &&
            regions.map((region) => (
              <Region key={region} region={region} map={map} onChoose={choose} />
            ))}
        </div>
      </div>
      {wanted && unfinished && (
        <Confirm
          title={words.leaveTitle(unfinished)}
          warning={words.leaveWarning}
          yes={t().play}
          onConfirm={() => goTo(`level-${wanted}`)}
          onClose={() => setWanted(null)}
        />
      )}
    </div>
  );
}

/** How far across the map the path is, in percent, `step` levels up a region of `steps`. */
function pathAt(step: number, steps: number, region: number): number {
  const bends = 3 + (region % 3);
  // Each region sets off the way that the one before it was heading.
  const heading = region % 3 === 0 ? 1 : -1;
  return 50 + 27 * Math.sin((step / steps) * bends * Math.PI) * heading;
}

interface RegionProps {
  region: number;
  map: MapView;
  onChoose(level: number): void;
}

function Region({ region, map, onChoose }: RegionProps): VNode {
  const { ground, band } = lookOf(region);
  const stops = map.levels.filter((level) => level.region === region);
  // Every region is as tall as the first, with two steps to spare for its sign.
  const steps = map.levels.filter((level) => level.region === 0).length + 2;
  const spot = (step: number, x = pathAt(step, steps, region)): Record<string, string> => ({
    left: `${x}%`,
    bottom: `${(step / steps) * 100}%`,
  });
  const path = Array.from(
    { length: steps * 4 + 1 },
    (_, index) => `${pathAt(index / 4, steps, region)},${steps - index / 4}`,
  );
  const crossing = 3 + ((region * 5) % 9);
  return (
    <section class="region" style={{ "--ground": ground, "--steps": steps }}>
      <svg class="band" viewBox={`0 0 100 ${steps}`} preserveAspectRatio="none" aria-hidden="true">
        <path
          stroke={band}
          d={`M-9 ${crossing + 1}C30 ${crossing + 3} 60 ${crossing - 2} 109 ${crossing}`}
        />
      </svg>
      <div class="trail">
        <svg viewBox={`0 0 100 ${steps}`} preserveAspectRatio="none" aria-hidden="true">
          <polyline class="path-edge" points={path.join(" ")} />
          <polyline class="path" points={path.join(" ")} />
        </svg>
        <h2 style={spot(0.8, 50)}>{t().journey.regions[region]}</h2>
        {stops.map((stop, index) => {
          const x = pathAt(index + 2, steps, region);
          return (
            <Fragment key={stop.number}>
              {Math.abs(x - 50) > 8 && Math.abs(steps - index - 2.5 - crossing) > 1 && (
                <span
                  class="scenery"
                  style={{
                    ...spot(index + 2, x > 50 ? Math.max(x - 52, 14) : Math.min(x + 52, 86)),
                    "--size": index % 2 ? 0.75 : 1,
                  }}
                >
                  <Scenery region={region} index={index} />
                </span>
              )}
              <div
                class={`stop ${stop.state}${stop.hard ? " hard" : ""}${stop.number === map.summary.current ? " here" : ""}`}
                style={{ ...spot(index + 2), "--marker": x > 50 ? "-56px" : "74px" }}
              >
                <StopButton stop={stop} onChoose={onChoose} />
              </div>
            </Fragment>
          );
        })}
      </div>
    </section>
  );
}

function StopButton({ stop, onChoose }: { stop: Stop; onChoose(level: number): void }): VNode {
  const { number, state, stars, hard } = stop;
  const words = t().journey;
  const notes = [words.level(number)];
  if (hard) notes.push(words.hard);
  if (state !== "open") notes.push(state === "won" ? words.stars(stars) : words.states[state]);
  const label = t().cellLabel(notes);
  if (state === "locked") {
    return (
      <span class="button pin" role="img" aria-label={label}>
        {number}
      </span>
    );
  }
  return (
    <Button look="pin" label={label} onPress={() => onChoose(number)}>
      {number}
      {state !== "open" && <Stars count={stars} />}
    </Button>
  );
}
