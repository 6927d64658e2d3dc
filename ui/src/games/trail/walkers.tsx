import type { VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { feedback } from "../../audio/feedback";
import { Picture } from "../../kit/components/icon";
import { freeLater } from "../../kit/held-animations";
import type { TrailView, ZooAnimal } from "../../protocol";
import { reducedMotion } from "../../state/appearance";
import { useBookmark } from "../../state/bookmarks";
import type { TrailLayout } from "./layout";

const MS_PER_STOP = 1300;
const FRAMES = 24;
/** Where the team comes from as it sets out. */
const OFFSTAGE = -0.6;
/** Where each walker keeps from the leader, in points. */
const FILE = [
  { x: 0, y: 0 },
  { x: 43, y: 6 },
  { x: -43, y: 6 },
];

/** How far along the path the team stands, and by which way of each stop it has come. */
interface Standing {
  progress: number;
  ways: (number | null)[];
}

export function standingOf({ phase, stops, stopsPassed }: TrailView): Standing {
  // The team waits at a won level until its gifts are chosen.
  const offset = phase.kind === "playing" ? 0.5 : phase.kind === "pick" ? -0.5 : 0;
  const progress = Math.min(stopsPassed + offset, stops.length - 0.8);
  return { progress, ways: stops.map(({ taken }) => taken) };
}

interface Props {
  layout: TrailLayout;
  standing: Standing;
  /** The leader first. */
  animals: ZooAnimal[];
  /** Set if they come in from the foot of the map. */
  enters: boolean;
  onArrive(): void;
}

/** The team on the map. It walks from where it was last seen, also if a level has come between. */
export function Walkers({ layout, standing, animals, enters, onArrive }: Props): VNode {
  const party = useRef<HTMLDivElement>(null);
  const [seen, setSeen] = useBookmark<Standing | null>(null, "standing");
  const arrive = useRef(onArrive);
  arrive.current = onArrive;

  function placeAt(progress: number, before: Standing | null): { x: number; transform: string } {
    const stop = Math.floor(progress);
    // After a loss the way is no longer taken, and the team comes back along it.
    const { x, y } = layout.pointAt(progress, standing.ways[stop] ?? before?.ways[stop] ?? 0);
    const transform = `translate(${x / 100}em, ${y / 100}em) scale(${layout.scaleAt(progress)})`;
    return { x, transform };
  }

  useLayoutEffect(() => {
    const element = party.current as HTMLElement;
    const [from, to] = [
      enters ? OFFSTAGE : (seen?.progress ?? standing.progress),
      standing.progress,
    ];
    setSeen(standing);
    if (from === to || reducedMotion.peek()) return arrive.current();

    const places = Array.from({ length: FRAMES + 1 }, (_, frame) =>
      placeAt(from + ((to - from) * frame) / FRAMES, seen),
    );
    // The animals' pictures face left.
    element.dataset.faces = (places[2]?.x ?? 0) > (places[0]?.x ?? 0) ? "right" : "left";
    element.classList.add("walking");
    const walk = element.animate(
      places.map(({ transform }) => ({ transform })),
      { duration: MS_PER_STOP * Math.abs(to - from), easing: "ease-in-out" },
    );
    freeLater(walk);
    feedback("hop");
    walk.onfinish = (): void => {
      element.classList.remove("walking");
      arrive.current();
    };
    return () => {
      walk.cancel();
      element.classList.remove("walking");
    };
  }, [standing.progress, enters && animals[0]]);

  const { transform } = placeAt(standing.progress, null);
  return (
    <div class="walkers" ref={party} style={{ transform }}>
      {animals.map((animal, index) => (
        <span key={animal} style={{ "--x": FILE[index]?.x, "--y": FILE[index]?.y }}>
          <Picture name={`zoo-${animal}`} />
        </span>
      ))}
    </div>
  );
}
