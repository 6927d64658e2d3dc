import type { ComponentChildren, CSSProperties, VNode } from "preact";
import { useEffect, useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { type PictureName, urlOf } from "../../../../art/names.ts";
import { Acting } from "../../../kit/actor/acting";
import { Eyes } from "../../../kit/actor/eyes";
import { useGaze } from "../../../kit/actor/gaze";
import { isStill } from "../../../kit/board/detail";
import { Picture } from "../../../kit/components/icon";
import type { Boss } from "../../../protocol";
import { timeScale } from "../../../state/appearance";
import { perform, styleOf } from "./puppet-motion";
import {
  ACTS,
  type BossPose,
  browOf,
  type Joint,
  RELEASE_MS,
  STARS_WIDTH,
  starsOf,
} from "./puppet-poses";
import { type Box, type Part, RIGS, type Sheet, type Spot, sheetOf } from "./puppet-rigs";
import "./puppet.css";

export { type BossPose, POSE_MS, RELEASE_MS } from "./puppet-poses";

function styleOfBox([x, y, width, height]: Box): CSSProperties {
  return { left: `${x}%`, top: `${y}%`, width: `${width}%`, height: `${height}%` };
}

function squareAbout([x, y]: Spot, side: number): CSSProperties {
  return styleOfBox([x - side / 2, y - side / 2, side, side]);
}

/** One part, cut from the picture of them all. Not every boss has every part. */
function Piece({ sheet, part }: { sheet: Sheet; part: Part }): VNode | null {
  const cut = sheet.cuts.get(part);
  if (!cut) return null;
  const [[, , width, height], [x, y]] = [cut.box, cut.corner];
  const share = (offset: number, spare: number): string => `${offset && (100 * offset) / spare}%`;
  const style = {
    ...styleOfBox(cut.box),
    backgroundSize: `${(100 * 100) / width}% ${(100 * sheet.height) / height}%`,
    backgroundPosition: `${share(x, 100 - width)} ${share(y, sheet.height - height)}`,
  };
  return <div class="boss-part" style={style} />;
}

function Jointed({ at, children }: { at: Joint; children: ComponentChildren }): VNode {
  return (
    <div class="boss-layer" data-joint={at}>
      {children}
    </div>
  );
}

interface Props {
  kind: Boss;
  pose: BossPose;
  /** A new number plays the same pose again. */
  take?: number;
  furious: boolean;
  /** What is in its hand. "throwing" hides it at `RELEASE_MS`. */
  holding: PictureName | null;
  lookAt: Element | null;
}

/**
 * A boss that acts. It fills its parent, which should be square, and stands on the bottom
 * edge. Missiles leave from `.boss-hand`, and hits land on `.boss-heart`.
 */
export function BossPuppet({ kind, pose, take, furious, holding, lookAt }: Props): VNode {
  const rig = RIGS[kind];
  const sheet = useMemo(() => sheetOf(rig), [rig]);
  const acting = useMemo(() => new Acting(), []);
  const root = useRef<HTMLDivElement>(null);
  const gaze = useGaze(acting, root);
  const url = urlOf(`boss-${kind}-parts`);
  // The eyes are no picture, and would otherwise be drawn before the parts have come.
  const [loaded, setLoaded] = useState("");

  const isFurious = furious && pose !== "beaten";
  const { eyes, mouth } = ACTS[pose];
  const isOpen = eyes === "angry" || eyes === "sad";
  const expression = isOpen && acting.expression.value === "shut" ? "shut" : eyes;
  const { left, right, y, radius, iris, lash } = rig.eyes;
  const look = {
    eyes: [left, right].map((x) => [x, y, radius] as const),
    iris,
    // A spiral is lost on a dark face.
    ...(eyes === "dizzy" ? { lid: "#fff" } : { lash }),
  };
  const uprightWhenRaised = `rotate(${-rig.swing}deg)`;
  const piece = (part: Part): VNode => <Piece sheet={sheet} part={part} />;
  const brow = (
    <div class="boss-layer" style={styleOf(browOf(rig, expression, isFurious))}>
      {piece("brow")}
    </div>
  );

  useLayoutEffect(() => {
    perform(root.current as HTMLElement, rig, pose, isFurious);
    acting.blink();
  }, [rig, pose, take, isFurious, acting]);
  useEffect(() => acting.lookAt(lookAt), [lookAt, acting]);
  useEffect(() => () => acting.rest(), [acting]);

  return (
    <div
      class="boss-puppet"
      data-pose={pose}
      data-furious={isFurious}
      aria-hidden="true"
      ref={root}
      style={{
        "--parts": `url("${url}")`,
        "--release": `${RELEASE_MS * timeScale.value}ms`,
        visibility: loaded === url ? undefined : "hidden",
        transform: isStill.peek() ? "none" : `rotate(${Math.round(gaze.x * 3)}deg)`,
      }}
    >
      <img src={url} alt="" hidden onLoad={() => setLoaded(url)} />
      <Jointed at="whole">
        <Jointed at="back">{piece("back")}</Jointed>
        <Jointed at="otherArm">{piece("otherArm")}</Jointed>
        <Jointed at="arm">{piece("arm")}</Jointed>
        <Jointed at="body">{piece("body")}</Jointed>
        <Jointed at="head">
          <div class="boss-steam" style={squareAbout([(left + right) / 2, y - 4], 84)}>
            <Picture name="boss-steam" />
          </div>
          {piece(isFurious ? "flushedHead" : "head")}
          {piece(isFurious && mouth === "grin" ? "snarl" : mouth)}
          <Eyes look={look} expression={expression} gaze={gaze} />
          {piece(isFurious && rig.hasSkinSnout ? "flushedSnout" : "snout")}
          {brow}
          <div
            class="boss-layer"
            style={{ transform: `translateX(${left + right - 100}%) scaleX(-1)` }}
          >
            {brow}
          </div>
        </Jointed>
        <Jointed at="crown">
          <Jointed at="hat">{piece("hat")}</Jointed>
        </Jointed>
        <Jointed at="grip">
          <div
            class="boss-hand"
            style={{ ...squareAbout(rig.hand, 22), transform: uprightWhenRaised }}
          >
            {holding && <Picture key={take} name={holding} />}
          </div>
        </Jointed>
      </Jointed>
      <div class="boss-stars" style={squareAbout(starsOf(rig), STARS_WIDTH)}>
        <Picture name="boss-stars" />
      </div>
      <div class="boss-heart" style={squareAbout([50, 60], 22)} />
    </div>
  );
}
