import type { CSSProperties, RefObject, VNode } from "preact";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { isStill } from "../board/detail";
import { flushStyle } from "../board/dom";
import { Picture } from "../components/icon";
import { Acting, type Gesture } from "./acting";
import { Eyes } from "./eyes";
import type { Figure, Head } from "./figure";
import { AHEAD, type Gaze, useGaze } from "./gaze";
import { MOODS, type Mood } from "./mood";
import { Mouth } from "./mouth";

/** Where a mood looks when there is nothing to watch. */
const IDLE_GAZES: Partial<Record<Mood, Gaze>> = {
  ponder: { x: 0.6, y: -0.8 },
  sulk: { x: 0, y: 0.9 },
};

interface Props {
  figure: Figure;
  /** Without one, it only blinks and holds its mood. */
  acting?: Acting;
  /** The mood that it holds between gestures. */
  mood?: Mood;
  /** A figure faces left, unless this is set. */
  facesRight?: boolean;
}

/** A character, one `em` square, that shows what its `Acting` feels and looks at. */
export function Actor({ figure, acting: given, mood: held = "calm", facesRight }: Props): VNode {
  const [own] = useState(() => new Acting());
  const acting = given ?? own;
  const root = useRef<HTMLDivElement>(null);
  const body = useGesture(isStill.value ? null : acting.gesture.value);
  useLayoutEffect(() => acting.hold(held), [acting, held]);
  useEffect(() => acting.blink(), [acting]);

  const mood = acting.mood.value;
  const { mouth, sign } = MOODS[mood];
  const watched = useGaze(acting, root);
  const { x, y } = watched === AHEAD ? (IDLE_GAZES[mood] ?? AHEAD) : watched;
  const gaze = { x: facesRight ? -x : x, y };
  const turn = (degrees: number): string =>
    isStill.value ? "none" : `rotate(${Math.round(gaze.x * degrees)}deg)`;
  const { head } = figure;
  const eyes = <Eyes look={figure} expression={acting.expression.value} gaze={gaze} />;

  return (
    <div
      class={`actor${facesRight ? " faces-right" : ""}${isStill.value ? " still" : ""}`}
      data-mood={mood}
      ref={root}
    >
      <div class="actor-lean" style={{ transform: turn(head ? 2 : 7) }}>
        <div class="actor-pose">
          <div class="actor-body" ref={body}>
            <Picture name={figure.picture} />
            {head ? (
              <div class="actor-neck" style={{ ...placeOf(head), transform: turn(11) }}>
                <div class="actor-head">
                  <Picture name={head.picture} />
                  {eyes}
                  <Mouth head={head} shape={mouth} />
                </div>
              </div>
            ) : (
              eyes
            )}
          </div>
        </div>
      </div>
      {sign && (
        <div class="actor-sign" key={sign} style={brow(figure)}>
          <Picture name={sign} />
        </div>
      )}
    </div>
  );
}

/** Plays each gesture on the element that is given this reference. */
function useGesture(gesture: Gesture | null): RefObject<HTMLDivElement | null> {
  const body = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const element = body.current as HTMLElement;
    element.style.animation = "";
    if (!gesture) return;
    flushStyle(element);
    element.style.animation = `actor-${gesture.mood} ${gesture.length}ms ease-in-out`;
  }, [gesture]);
  return body;
}

function placeOf({ neck: [x, y, size] }: Head): CSSProperties {
  return { left: `${x - size / 2}%`, top: `${y - size / 2}%`, fontSize: `${size}%` };
}

/** A point over the eyes and to their right, where a sign covers no face. */
function brow({ head, eyes }: Figure): CSSProperties {
  const [x = 50, y = 50] = head?.neck ?? eyes[eyes.length - 1] ?? [];
  return { left: `${Math.min(x + (head ? 32 : 22), 88)}%`, top: `${Math.max(y - 24, 8)}%` };
}
