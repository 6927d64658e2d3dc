import type { VNode } from "preact";
import { Picture } from "../../../kit/components/icon";
import type { TeammateCard } from "../../../protocol";
import { pictureOfTile } from "../../shared/match3/pictures";

interface Props {
  teammate: Pick<TeammateCard, "animal" | "colour" | "strength">;
  /** How much of the ring is filled, from 0 to 1. */
  filled?: number;
}

/**
 * An animal in a ring of its colour, with the tile that charges it and a pip for each strength. It
 * is 1em across, and has no words: `teammateLabel` gives them.
 */
export function TeammateBadge({ teammate, filled = 1 }: Props): VNode {
  const { animal, colour, strength } = teammate;
  return (
    <span class="teammate" data-colour={colour} aria-hidden="true">
      <svg class="teammate-ring" viewBox="-50 -50 100 100" aria-hidden="true">
        <circle r="44" />
        <circle r="44" pathLength={100} style={{ strokeDashoffset: 100 * (1 - filled) }} />
      </svg>
      <span class="teammate-animal">
        <Picture name={`zoo-${animal}`} />
      </span>
      <span class="teammate-pips">
        {Array.from({ length: strength }, (_, pip) => (
          <i key={pip} />
        ))}
      </span>
      <Picture name={pictureOfTile(String(colour))} />
    </span>
  );
}
