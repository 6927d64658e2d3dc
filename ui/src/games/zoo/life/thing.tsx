import type { VNode } from "preact";
import type { PictureName } from "../../../../art/names.ts";
import { Picture } from "../../../kit/components/icon";
import { type Fixture, keyOf } from "./fixtures";
import { Tappable } from "./tappable";
import { transformOf } from "./use-walk";

/** The latest thing that has happened to a thing. Its `count` tells two in a row apart. */
export interface Happening {
  kind: "built" | "putDown" | "tapped" | "used";
  count: number;
}

interface Props {
  fixture: Fixture;
  pixels: number;
  label: string | undefined;
  state: "lifted" | "selected" | undefined;
  happening: Happening | undefined;
  onTap(): void;
}

/** Over everything that stands, so that nothing hides what is being placed. */
const LIFTED_ORDER = 2000;

export function Thing({ fixture, pixels, label, state, happening, onTap }: Props): VNode {
  const { piece, purpose, picture, look, size, footing } = fixture;
  const order = state === "lifted" ? LIFTED_ORDER : fixture.order;
  const kind = state === "lifted" ? undefined : happening?.kind;
  const motion = kind === "used" ? (look.moves ?? purpose) : kind;
  const floats = fixture.isInWater && !footing;
  const classes = ["fixture", state, floats && "afloat", (look.isFlat || footing) && "shadowless"];
  return (
    <li
      class={classes.filter(Boolean).join(" ")}
      style={{
        transform: transformOf({ ...fixture, order }, pixels),
        zIndex: Math.round(order),
        fontSize: `${size * pixels}px`,
        "--wide": `${look.fills[0] / 100}em`,
        "--tall": `${look.fills[1] / 100}em`,
      }}
    >
      {footing && (
        <span
          class="footing"
          style={{ top: `${-footing.lift * pixels}px`, fontSize: `${footing.size * pixels}px` }}
        >
          <Picture name={footing.picture} />
        </span>
      )}
      <Tappable label={label} data-piece={keyOf(piece)} onTap={onTap}>
        {/* A new key starts its animations afresh. */}
        <span key={happening?.count} class="fixture-face" data-motion={motion}>
          <Picture name={picture} />
          {kind === "used" && look.water && (
            <span class="ripples" style={{ left: `${look.water[0]}%`, top: `${look.water[1]}%` }} />
          )}
          {kind === "used" && purpose === "eat" && (
            <Burst picture="fx-leaf" count={4} kind="crumbs" />
          )}
          {kind === "used" && purpose === "climb" && (
            <Burst picture="fx-spark" count={4} kind="glints" />
          )}
          {(kind === "built" || kind === "putDown") && (
            <Burst picture="fx-smoke" count={6} kind="dust" />
          )}
          {kind === "built" && <Burst picture="fx-star" count={7} kind="glints" />}
        </span>
      </Tappable>
    </li>
  );
}

/** Small pictures that fly out in a fan. Each is told its way, from -1 for left to 1 for right. */
function Burst({
  picture,
  count,
  kind,
}: {
  picture: PictureName;
  count: number;
  kind: string;
}): VNode {
  const ways = Array.from({ length: count }, (_, index) => (2 * index) / (count - 1) - 1);
  return (
    <span class={`thrown ${kind}`}>
      {ways.map((way) => (
        <span key={way} style={{ "--way": way }}>
          <Picture name={picture} />
        </span>
      ))}
    </span>
  );
}
