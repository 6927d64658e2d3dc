import type { ComponentChildren, VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { Acting } from "../actor/acting";
import { Actor } from "../actor/actor";
import type { Figure } from "../actor/figure";
import type { Mood } from "../actor/mood";

interface BubbleProps {
  /** A first line: who speaks, or about what. */
  heading?: ComponentChildren;
  children: ComponentChildren;
}

interface Props extends BubbleProps {
  figure: Figure;
  acting?: Acting;
  mood?: Mood;
}

/** A character, and what it says in a bubble. It talks as its words change, unless it is busy. */
export function Speaker({ figure, acting: given, mood = "calm", ...bubble }: Props): VNode {
  const [own] = useState(() => new Acting());
  const acting = given ?? own;
  useEffect(() => {
    if (acting.mood.peek() === "calm") acting.play("talk");
  }, [acting, bubble.children]);
  return (
    <div class="speaker">
      <Actor key={figure.picture} figure={figure} acting={acting} mood={mood} facesRight />
      <Bubble {...bubble} />
    </div>
  );
}

/** A character whose bubble is a `.lesson`, which has a button as well as words. */
export function TipGiver({ children, mood = "calm", ...actor }: Omit<Props, "heading">): VNode {
  return (
    <div class="speaker">
      <Actor {...actor} mood={mood} facesRight />
      {children}
    </div>
  );
}

/** Its tail points at whoever stands before it in a `.speaker`. */
export function Bubble({ heading, children }: BubbleProps): VNode {
  return (
    <div class="card bubble">
      {heading && <div class="bubble-heading">{heading}</div>}
      <p>{children}</p>
    </div>
  );
}
