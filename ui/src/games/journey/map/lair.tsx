import type { VNode } from "preact";
import { t } from "../../../i18n";
import { Picture } from "../../../kit/components/icon";
import type { MapBoss } from "../../../protocol";
import { Cage } from "../../zoo/cage";
import { nameOf } from "../../zoo/residents";

/** "The Boar has caged the deer." */
export function describeCaptive({ kind, captive, isBeaten }: MapBoss): string {
  const { journey, elements } = t();
  return (isBeaten ? journey.freed : journey.holds)(elements.bosses[kind], nameOf(captive));
}

interface Props {
  boss: MapBoss;
  /** Of its floor, in points from the region's top. */
  y: number;
  /** Its pictures are not loaded until it is. */
  isNear: boolean;
}

/** A boss bars the road with its captive beside it, until it is beaten and sits aside. */
export function Lair({ boss, y, isNear }: Props): VNode {
  const { kind, captive, isBeaten } = boss;
  return (
    <div
      class={isBeaten ? "lair beaten" : "lair"}
      style={{ "--x": 0, "--y": y }}
      role="img"
      aria-label={describeCaptive(boss)}
      tabIndex={-1}
    >
      {isNear && (
        <>
          <span class="lair-captive">
            {isBeaten ? <Picture name={`zoo-${captive}`} /> : <Cage animal={captive} />}
          </span>
          <span class="lair-boss">
            <Picture name={isBeaten ? `boss-${kind}-beaten` : `boss-${kind}`} />
          </span>
        </>
      )}
    </div>
  );
}
