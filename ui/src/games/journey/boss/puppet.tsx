import type { VNode } from "preact";
import type { PictureName } from "../../../../art/names.ts";
import { Picture } from "../../../kit/components/icon";
import type { Boss } from "../../../protocol";
import "./puppet.css";

export type BossPose =
  "waiting" | "roaring" | "aiming" | "throwing" | "flinching" | "gloating" | "sulking" | "beaten";

/** How long each pose moves at normal speed. The boss then keeps still, as the pose left it. */
export const POSE_MS: Record<BossPose, number> = {
  waiting: 300,
  roaring: 1100,
  aiming: 500,
  throwing: 700,
  flinching: 480,
  gloating: 1000,
  sulking: 1000,
  beaten: 1200,
};

/** The missile leaves the hand so long after "throwing" begins, at normal speed. */
export const RELEASE_MS = 260;

interface Props {
  kind: Boss;
  pose: BossPose;
  /** A new number plays the same pose again. */
  take?: number;
  furious: boolean;
  /** What is in its hand. "throwing" hides it at `RELEASE_MS`. */
  holding: PictureName | null;
  /** Where it looks, in the window's pixels. */
  lookAt?: { x: number; y: number } | null;
}

/**
 * A boss that acts. It fills its parent, which should be square, and stands on the bottom
 * edge. Missiles leave from `.boss-hand`, and hits land on `.boss-heart`.
 */
export function BossPuppet({ kind, pose, furious, holding }: Props): VNode {
  return (
    <div class="boss-puppet" data-pose={pose} data-furious={furious} aria-hidden="true">
      <Picture name={`boss-${kind}`} />
      <div class="boss-heart" />
      <div class="boss-hand">{holding && <Picture name={holding} />}</div>
    </div>
  );
}
