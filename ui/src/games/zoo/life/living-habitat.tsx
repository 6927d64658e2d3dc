import type { VNode } from "preact";
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { frameOfWindow } from "../../../kit/scenery/canvas";
import type { Squeeze } from "../../../kit/scenery/scene";
import type { Habitat } from "../../../protocol";
import { Animal, type Meeting } from "./animal";
import type { Dweller } from "./cast";
import type { Field } from "./field";
import { fixtureOf, keyOf, type Piece } from "./fixtures";
import { PAVING, pathsOf } from "./paths";
import { Thing } from "./thing";
import { useLife } from "./use-life";

interface Props {
  habitat: Habitat;
  cast: Dweller[];
  pieces: Piece[];
  /** That of the scene behind it. */
  squeeze?: Squeeze;
  /** With these two the animals and things are buttons, and without them only a picture. */
  meetingOf?(dweller: Dweller): Meeting;
  labelOf?(piece: Piece): string;
  onSelect?: ((piece: Piece) => void) | undefined;
  selected?: Piece | null | undefined;
  placing?: Piece | null | undefined;
}

/** In CSS pixels: the size of the scene, and where the screen lies across it. */
interface Room {
  across: number;
  down: number;
  inset: number;
  wide: number;
}

interface Measured {
  field: Field;
  /** CSS pixels to a point. */
  pixels: number;
}

/** A habitat's things and animals, standing in its backdrop in order of depth. */
export function LivingHabitat(props: Props): VNode {
  const { habitat, squeeze, placing } = props;
  const gauge = useRef<HTMLDivElement>(null);
  const [room, setRoom] = useState<Room>({ across: 0, down: 0, inset: 0, wide: 0 });
  const { across, down, inset, wide } = room;
  useLayoutEffect(() => {
    const element = gauge.current as HTMLDivElement;
    const screen = element.closest("main") as HTMLElement;
    const measure = (): void =>
      setRoom({
        across: document.body.clientWidth,
        down: element.clientHeight,
        inset: screen.offsetLeft,
        wide: element.clientWidth,
      });
    // Its first report comes before the paint, and after the tab bar has taken its room.
    const observer = new ResizeObserver(measure);
    observer.observe(element);
    return () => observer.disconnect();
  }, []);

  const measured = useMemo((): Measured | null => {
    if (across === 0 || down === 0) return null;
    const frame = frameOfWindow(across, down, squeeze);
    const pixels = across / frame.width;
    return {
      field: { habitat, frame, left: inset / pixels, right: (inset + wide) / pixels },
      pixels,
    };
  }, [across, down, inset, wide, habitat, squeeze]);

  return (
    <div class={placing ? "habitat is-placing" : "habitat"}>
      <div class="habitat-gauge" ref={gauge}>
        {measured && <Life key={habitat} {...props} {...measured} />}
      </div>
    </div>
  );
}

function Life(props: Props & Measured): VNode {
  const { field, pixels, cast, pieces, placing, selected, meetingOf, labelOf, onSelect } = props;
  const lifted = placing && keyOf(placing);
  const fixtures = useMemo(
    () => pieces.filter((piece) => keyOf(piece) !== lifted).map((piece) => fixtureOf(field, piece)),
    [field, pieces, lifted],
  );
  const { animals, happenings, tap } = useLife(field, cast, pieces, fixtures);
  const shown = placing ? [...fixtures, fixtureOf(field, placing)] : fixtures;
  const paths = useMemo(() => pathsOf(field, fixtures), [field, fixtures]);
  const marked = selected && keyOf(selected);

  return (
    <>
      <svg
        class="habitat-paths"
        viewBox={`${field.left} 0 ${field.right - field.left} ${field.frame.height}`}
        aria-hidden="true"
      >
        {PAVING.map(({ colour, drop }) => (
          <path key={colour} d={paths} fill={colour} transform={`translate(0 ${drop})`} />
        ))}
      </svg>
      <ul class="habitat-life" style={{ left: `${-field.left * pixels}px` }}>
        {animals.map((animal) => (
          <Animal
            key={animal.stance.dweller.id}
            field={field}
            pixels={pixels}
            meeting={meetingOf?.(animal.stance.dweller)}
            {...animal}
          />
        ))}
        {shown.map((fixture) => {
          const key = keyOf(fixture.piece);
          return (
            <Thing
              key={key}
              fixture={fixture}
              pixels={pixels}
              label={key === lifted ? undefined : labelOf?.(fixture.piece)}
              state={key === lifted ? "lifted" : key === marked ? "selected" : undefined}
              happening={happenings[key]}
              onTap={() => {
                tap(fixture.piece);
                onSelect?.(fixture.piece);
              }}
            />
          );
        })}
      </ul>
    </>
  );
}
