import type { VNode } from "preact";
import type { PictureName } from "../../../art/names.ts";
import { Picture } from "./icon";

export function Meter({ filled }: { filled: number }): VNode {
  return (
    <div class="meter">
      <div style={{ transform: `translateX(${(Math.min(filled, 1) - 1) * 100}%)` }} />
    </div>
  );
}

interface Prize {
  picture: PictureName;
  needs: number;
  earned: boolean;
}

/**
 * A score on its way past stars or medals. They stand evenly along the meter, however close their
 * scores are, and one that needs no score stands at its start. If that is the only one, there
 * is no further to go, so it stands at the end of a full meter.
 */
export function PrizeMeter({ score, prizes }: { score: number; prizes: Prize[] }): VNode {
  const marks = [...new Set([0, ...prizes.map(({ needs }) => needs)])];
  const stretches = marks.slice(1).map((end, index) => {
    const start = marks[index] as number;
    return Math.min(1, Math.max(0, (score - start) / (end - start)));
  });
  const shareOf = (passed: number): number =>
    stretches.length > 0 ? passed / stretches.length : 1;
  const filled = shareOf(stretches.reduce((sum, share) => sum + share, 0));
  return (
    <div class="prize-meter">
      {prizes.length > 0 && <Meter filled={filled} />}
      {prizes.map(({ picture, needs, earned }, index) => (
        <span
          key={index}
          class={earned ? "star" : "star unearned"}
          style={{ left: `${shareOf(marks.indexOf(needs)) * 100}%` }}
        >
          <Picture name={picture} />
        </span>
      ))}
    </div>
  );
}

/** How far a job has come, from 0 to 1, also for screen readers. */
export function ProgressMeter({ label, done }: { label: string; done: number }): VNode {
  return (
    <div role="progressbar" aria-label={label} aria-valuenow={Math.round(done * 100)}>
      <Meter filled={done} />
    </div>
  );
}
