import type { VNode } from "preact";
import { useEffect, useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { t } from "../../i18n";
import { releaseStatic } from "../../kit/board/static-canvas";
import { Button } from "../../kit/components/button";
import { Confirm } from "../../kit/components/dialog";
import { Header } from "../../kit/components/header";
import { Picture } from "../../kit/components/icon";
import { useLoaded } from "../../kit/components/use-loaded";
import { WaitingBadge } from "../../kit/components/waiting-badge";
import { keepPainted } from "../../kit/scenery/scene";
import type { JourneyMap as MapView } from "../../protocol";
import { companion } from "../../state/companion";
import { goTo } from "../../state/navigation";
import { isLittleOne, overview } from "../../state/overview";
import { startGame } from "../shared/start";
import { trailsDoor } from "../shared/trails-door";
import { GiveUpQuestion, skipLevel } from "./cards";
import { Stars } from "./hud";
import { loadMap } from "./load-map";
import { FIRST_STEP, RegionPath } from "./map-scene";
import { useRegion } from "./regions";
import { scrollToCurrentLevel, useSteadyScroll } from "./use-steady-scroll";
import { Winnings } from "./winnings";

type Stop = MapView["levels"][number];

export function JourneyMap(): VNode {
  const loaded = useLoaded(loadMap);
  const [afterSkip, setAfterSkip] = useState<MapView>();
  const map = afterSkip ?? loaded;
  const skippable = map?.levels.find(({ canSkip }) => canSkip && !isLittleOne.value)?.number;
  const [wanted, setWanted] = useState<number | null>(null);
  const [askingToSkip, setAskingToSkip] = useState(false);
  const scroller = useRef<HTMLDivElement>(null);
  const words = t().journey;
  const unfinished = map?.summary.inProgress?.level;

  useRegion((map?.summary ?? overview.value.journey).region);
  useLayoutEffect(() => {
    if (map && scroller.current)
      scrollToCurrentLevel(scroller.current)?.focus({ preventScroll: true });
  }, [map]);
  useSteadyScroll(scroller, map !== undefined);

  function choose(level: number): void {
    if (unfinished && unfinished !== level) setWanted(level);
    else goTo({ screen: "level", level });
  }

  async function giveUpFor(level: number): Promise<void> {
    await startGame({ kind: "level", number: level }, "journey", "replace");
    goTo({ screen: "level", level });
  }

  const skip = (level: number): Promise<void> => skipLevel(level).then(setAfterSkip);

  const regions = [...new Set(map?.levels.map(({ region }) => region))];
  return (
    <div class="page map">
      <Header title={t().modes.journey}>{map && <Winnings levels={map.levels} isBrief />}</Header>
      <div class="page-scroll" ref={scroller}>
        <div class="regions">
          {map &&
            regions.map((region) => (
              <Region key={region} region={region} map={map} onChoose={choose} />
            ))}
        </div>
      </div>
      <div class="map-offer">
        {skippable && (
          <Button
            look="quiet"
            icon="next"
            onPress={() => (skippable === unfinished ? setAskingToSkip(true) : skip(skippable))}
          >
            {words.skipLevel(skippable)}
          </Button>
        )}
        {map && <TrailsButton summary={map.summary} />}
      </div>
      {askingToSkip && skippable && (
        <Confirm
          title={words.skipTitle(skippable)}
          warning={t().leaving.restart.discards}
          yes={words.skip}
          onConfirm={() => skip(skippable)}
          onClose={() => setAskingToSkip(false)}
        />
      )}
      {wanted && unfinished && (
        <GiveUpQuestion
          level={unfinished}
          onConfirm={() => giveUpFor(wanted)}
          onClose={() => setWanted(null)}
        />
      )}
    </div>
  );
}

/** The way to the trails, once they are open. */
function TrailsButton({ summary }: { summary: MapView["summary"] }): VNode | null {
  const { finished, inProgress, offer } = summary;
  const { title, badge, lock, onOpen } = trailsDoor();
  const isPointed = isLittleOne.value && finished && !inProgress && !offer;
  return lock ? null : (
    <Button look="quiet" icon="play" pointed={isPointed} onPress={onOpen}>
      {title}
      {badge && <WaitingBadge>{badge}</WaitingBadge>}
    </Button>
  );
}

interface RegionProps {
  region: number;
  map: MapView;
  onChoose(level: number): void;
}

function Region({ region, map, onChoose }: RegionProps): VNode {
  const stops = map.levels.filter((level) => level.region === region);
  const isLast = map.levels.every((level) => level.region <= region);
  const path = useMemo(
    () => new RegionPath(region, stops.length, isLast),
    [region, stops.length, isLast],
  );
  const spot = (step: number): Record<string, number> => ({
    "--x": path.x(step),
    "--y": path.y(step),
  });
  const name = t().journey.regions[region] ?? "";
  const { current, finished, inProgress, offer } = map.summary;
  const unfinished = (inProgress ?? offer)?.level;
  const isLittle = isLittleOne.value;
  // A little one goes where the hand is, which must not cost her a half-played level.
  const standsAt = (isLittle && unfinished) || current;
  return (
    <section class="region" style={{ "--height": path.height }}>
      <RegionPicture path={path} />
      <div class="region-sign" style={{ "--x": 0, "--y": path.y(1.05) }}>
        <h2 class="banner">
          <span>{name}</span>
        </h2>
        <Winnings levels={stops} />
      </div>
      {stops.map((stop, index) => {
        const here = stop.number === standsAt;
        const side = path.x(FIRST_STEP + index) > 0 ? -1 : 1;
        return (
          <div
            key={stop.number}
            class={`stop ${stop.state}${stop.hard ? " hard" : ""}${here ? " here" : ""}`}
            style={{ ...spot(FIRST_STEP + index), "--side": side }}
          >
            <StopButton
              stop={stop}
              unfinished={stop.number === unfinished}
              pointed={isLittle && here && (!finished || unfinished !== undefined)}
              onChoose={onChoose}
            />
            {here && (
              <span class="marker">
                <Picture name={companion.value} />
              </span>
            )}
          </div>
        );
      })}
      <span class={isLast ? "summit" : "region-end"} style={spot(path.steps)}>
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

/** A region's picture is megabytes of pixels, so it is held only while it is near the window. */
function RegionPicture({ path }: { path: RegionPath }): VNode {
  const canvas = useRef<HTMLCanvasElement>(null);
  useEffect(() => {
    const element = canvas.current as HTMLCanvasElement;
    const { height, horizon } = path;
    let stopPainting: (() => void) | undefined;

    function release(): void {
      stopPainting?.();
      element.classList.remove("painted");
      releaseStatic(element);
    }

    function follow(entries: IntersectionObserverEntry[]): void {
      release();
      if (!entries.pop()?.isIntersecting) return;
      stopPainting = keepPainted(element, path.layers(), (across, down) => ({
        width: (across * height) / down,
        height,
        horizon,
      }));
    }

    const root = element.closest(".page-scroll");
    const observer = new IntersectionObserver(follow, { root, rootMargin: "70% 0px" });
    observer.observe(element);
    return () => {
      observer.disconnect();
      release();
    };
  }, [path]);
  return (
    <>
      <canvas ref={canvas} class="scene" />
      <svg class="bare-path" viewBox={`-100 0 200 ${path.height}`} aria-hidden="true">
        <polyline points={path.points()} />
      </svg>
    </>
  );
}

interface StopProps {
  stop: Stop;
  /** Whether it is half played, or waits with an offer of extra moves. */
  unfinished: boolean;
  pointed: boolean;
  onChoose(level: number): void;
}

function StopButton({ stop, unfinished, pointed, onChoose }: StopProps): VNode {
  const { number, state, stars, hard } = stop;
  // An ordinary win takes the balloon's place.
  const hasBalloon = stop.balloon && stars === 0;
  const words = t().journey;
  const notes = [words.level(number)];
  if (hard) notes.push(words.hard);
  if (hasBalloon) notes.push(t().littleJourney.balloon);
  else if (state !== "open") notes.push(state === "won" ? words.stars(stars) : words.states[state]);
  if (unfinished) notes.push(words.unfinished);
  const label = t().cellLabel(notes);
  if (state === "locked") {
    return (
      <span class="button pin" role="img" aria-label={label}>
        {number}
      </span>
    );
  }
  return (
    <Button look="pin" label={label} pointed={pointed} onPress={() => onChoose(number)}>
      {number}
      {unfinished && <WaitingBadge>{t().menu.resume}</WaitingBadge>}
      {hasBalloon ? <Picture name="balloon" /> : state !== "open" && <Stars count={stars} />}
    </Button>
  );
}
