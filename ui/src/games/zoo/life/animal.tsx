import type { ComponentChildren, VNode } from "preact";
import { useRef, useState } from "preact/hooks";
import { feedback } from "../../../audio/feedback";
import { Picture } from "../../../kit/components/icon";
import type { Stance } from "./cast";
import type { Field } from "./field";
import { Tappable } from "./tappable";
import { transformOf, useWalk } from "./use-walk";
import { FOOTING } from "./water";

/** How an animal is presented where it can be met. */
export interface Meeting {
  label: string;
  isCompanion: boolean;
  /** Shown under it. */
  note: ComponentChildren;
  onMeet(): void;
}

interface Props {
  field: Field;
  pixels: number;
  start: Stance;
  stance: Stance;
  wait: number;
  meeting: Meeting | undefined;
  /** Each rise has it use its thing afresh. */
  turns: number;
  /** Called as it begins to use its thing. */
  onUse(): void;
}

export function Animal({ meeting, turns, onUse, ...route }: Props): VNode {
  const { stance, pixels } = route;
  const { dweller, at, size, lift } = stance;
  const body = useRef<HTMLLIElement>(null);
  const walk = useWalk(body, route);
  const [taps, setTaps] = useState(0);
  const [isAnswering, setAnswering] = useState(false);

  function answer(): void {
    setTaps(taps + 1);
    setAnswering(true);
    if (!dweller.isShadow) feedback({ sound: dweller.call[0], step: dweller.call[1] });
    meeting?.onMeet();
  }

  const { facesRight, draught, footing } = walk ?? stance;
  const dryGait = dweller.gait === "swim" ? "walk" : dweller.gait;
  const gait = draught > 0 && dweller.draught ? "swim" : dryGait;
  const using =
    at?.look.seat && at.look.moves ? `rides-${at.look.moves}` : `does-${at?.purpose ?? "nothing"}`;
  const doing = walk ? "steps" : using;
  const pose = walk ? "" : `rotate(${-stance.lean}deg) scaleY(${stance.crouch})`;
  const isFree = !dweller.isShadow;
  const classes = ["resident", isFree && `free ${gait}`, draught > 0 && "sunk"];
  return (
    <li
      ref={body}
      class={classes.filter(Boolean).join(" ")}
      data-uses={walk ? undefined : at?.purpose}
      style={{
        transform: transformOf(stance, pixels, lift),
        zIndex: Math.round(stance.order),
        fontSize: `${size * pixels}px`,
        "--wait": `${walk?.wait ?? 0}ms`,
        "--draught": `${draught}em`,
      }}
    >
      {draught > 0 && <Picture key={`${doing} ${taps}`} name="ripples" />}
      {footing && (
        <span class="footing" style={{ fontSize: `${FOOTING}em` }}>
          <Picture name={footing} />
        </span>
      )}
      <Tappable label={meeting?.label} data-animal={dweller.id} onTap={answer}>
        <span class="waterline">
          <span class="posed" style={{ transform: `scaleX(${facesRight ? -1 : 1}) ${pose}` }}>
            {/* A new key starts its animation afresh. */}
            <span
              key={`${doing} ${walk ? stance.x : turns}`}
              class={doing}
              onAnimationStart={({ target, currentTarget }) =>
                !walk && target === currentTarget && onUse()
              }
            >
              <span
                key={taps}
                class={isAnswering ? "answers" : undefined}
                onAnimationEnd={() => setAnswering(false)}
              >
                <Picture name={dweller.picture} />
              </span>
            </span>
          </span>
        </span>
        {!walk && at?.purpose === "shelter" && <Picture name="doze" />}
        {isFree && (taps > 0 || meeting?.isCompanion) && (
          <span key={taps} class={meeting?.isCompanion ? "heart kept" : "heart"}>
            <Picture name="heart" />
          </span>
        )}
      </Tappable>
      {meeting?.note}
    </li>
  );
}
