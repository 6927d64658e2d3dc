import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import { t } from "../../i18n";
import type { Point } from "../../kit/board/cells";
import { Button } from "../../kit/components/button";
import { Icon, Picture } from "../../kit/components/icon";
import type { TrailPlace, TrailView, ZooAnimal } from "../../protocol";
import { MAP_HEIGHT, TrailLayout } from "./layout";
import { standingOf, Walkers } from "./walkers";
import { describePlace, isHarder, pictureOfPlace } from "./words";

/** One way of one stop, by their indexes. */
export interface Spot {
  stop: number;
  way: number;
}

type WayState = "taken" | "missed" | "next" | "later";

function stateOf({ stops, stopsPassed, phase }: TrailView, { stop, way }: Spot): WayState {
  const taken = stops[stop]?.taken ?? null;
  if (taken !== null) return taken === way ? "taken" : "missed";
  return stop === stopsPassed && phase.kind === "fork" ? "next" : "later";
}

interface Props {
  run: TrailView;
  /** Who stands at the start, while the player chooses. */
  candidate: ZooAnimal | undefined;
  onLook(spot: Spot): void;
  onArrive(): void;
}

/** The path with a pin for each place, the boss at its end, and the team. */
export function TrailMap({ run, candidate, onLook, onArrive }: Props): VNode {
  const { stops, region, team, phase } = run;
  const layout = useMemo(() => new TrailLayout(stops.length, region), [stops.length, region]);
  const standing = standingOf(run);
  const ways = stops.flatMap(({ ways }, stop) =>
    ways.map((place, way) => ({ stop, way, place, state: stateOf(run, { stop, way }) })),
  );
  const linesOf = (...states: WayState[]): string[] =>
    ways
      .filter(({ state }) => states.includes(state))
      .map(({ stop, way }) => layout.line(stop, stop + 1, way));
  const lair = layout.pointAt(stops.length, 0);
  const walked = ways
    .filter(({ state }) => state === "taken")
    .map(({ stop, way }) => layout.line(stop, Math.min(stop + 1, standing.progress), way));
  const spotOf = (progress: number, way: number): Record<string, number> => {
    const { x, y } = layout.pointAt(progress, way);
    return { "--x": x, "--y": y, "--scale": layout.scaleAt(progress) };
  };
  return (
    <section class="trail-map" aria-label={t().trails.map.label}>
      <svg class="trail-path" viewBox={`-200 0 400 ${MAP_HEIGHT}`} aria-hidden="true">
        <g class="faint-paths">
          <Paths lines={linesOf("missed", "later")} />
        </g>
        <Paths lines={[layout.line(-8, 0, 0), ...linesOf("taken", "next")]} clearing={lair} />
        {walked.map((points) => (
          <polyline key={points} class="path-walked" points={points} />
        ))}
      </svg>
      {ways.map(({ stop, way, place, state }) => (
        <div
          key={`${stop} ${way}`}
          class="trail-place"
          data-kind={isHarder(place) ? "harder" : place.kind}
          data-state={state}
          data-passed={state === "taken" && stop < run.stopsPassed}
          style={spotOf(stop + (place.kind === "boss" ? 1 : 0.5), way)}
        >
          <Pin
            run={run}
            stop={stop}
            place={place}
            state={state}
            onLook={() => onLook({ stop, way })}
          />
        </div>
      ))}
      <span class="trail-focus" style={spotOf(standing.progress, 0)} />
      <Walkers
        layout={layout}
        standing={standing}
        animals={candidate ? [candidate] : team.map(({ animal }) => animal)}
        enters={phase.kind === "setOut"}
        onArrive={onArrive}
      />
    </section>
  );
}

/** Each coat goes on every line before the next, so that lines which meet show no edge between. */
function Paths({ lines, clearing }: { lines: string[]; clearing?: Point }): VNode {
  return (
    <>
      {["path-shadow", "path-edge", "path-bed"].map((coat) => (
        <g key={coat} class={coat}>
          {clearing && <ellipse cx={clearing.x} cy={clearing.y} rx={58} ry={10} />}
          {lines.map((points) => (
            <polyline key={points} points={points} />
          ))}
        </g>
      ))}
    </>
  );
}

interface PinProps {
  run: TrailView;
  stop: number;
  place: TrailPlace;
  state: WayState;
  onLook(): void;
}

function Pin({ run, stop, place, state, onLook }: PinProps): VNode {
  const words = t().trails;
  const label = t().cellLabel([
    words.stopOf(stop + 1, run.stops.length),
    ...describePlace(place),
    ...(state === "taken" ? [words.map.taken] : []),
  ]);
  const isPassed = state === "taken" && stop < run.stopsPassed;
  const isBeaten = isPassed && place.kind === "boss";
  const face = (
    <>
      <Picture name={isBeaten ? `boss-${place.boss}-beaten` : pictureOfPlace(place)} />
      {isPassed && !isBeaten && <Icon name="tick" />}
    </>
  );
  return state === "next" || state === "later" ? (
    <Button look="place" label={label} onPress={onLook}>
      {face}
    </Button>
  ) : (
    <span class="button place" role="img" aria-label={label}>
      {face}
    </span>
  );
}
