import type { ComponentChildren, VNode } from "preact";
import { useEffect, useLayoutEffect, useRef } from "preact/hooks";
import type { PictureName } from "../../../art/names.ts";
import { Picture } from "../components/icon";
import type { Acting } from "./acting";
import { type EyeLook, Eyes } from "./eyes";
import { useGaze } from "./gaze";

/** A picture with no eyes, and the eyes that go on it. */
export interface Figure extends EyeLook {
  picture: PictureName;
}

interface Props {
  figure: Figure;
  acting: Acting;
  /** Parts that move with the body, in front of it. */
  children?: ComponentChildren;
}

/** A character, one `em` square, that shows what its `Acting` feels and looks at. */
export function Actor({ figure, acting, children }: Props): VNode {
  const root = useRef<HTMLDivElement>(null);
  const body = useRef<HTMLDivElement>(null);
  const gaze = useGaze(acting, root);
  const gesture = acting.gesture.value;

  useEffect(() => acting.blink(), [acting]);
  useLayoutEffect(() => {
    const element = body.current as HTMLElement;
    element.style.animation = "";
    if (!gesture) return;
    // The same keyframes play again only after a style update has seen them removed.
    void getComputedStyle(element).animationName;
    element.style.animation = `actor-${gesture.mood} ${gesture.length}ms ease-in-out`;
  }, [gesture]);

  return (
    <div class="actor" data-mood={acting.mood.value} ref={root}>
      <div class="actor-lean" style={{ transform: `rotate(${Math.round(gaze.x * 7)}deg)` }}>
        <div class="actor-pose">
          <div class="actor-body" ref={body}>
            <Picture name={figure.picture} />
            <Eyes look={figure} expression={acting.expression.value} gaze={gaze} />
            {children}
          </div>
        </div>
      </div>
    </div>
  );
}
