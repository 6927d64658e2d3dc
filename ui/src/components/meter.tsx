import type { VNode } from "preact";
import type { PictureName } from "../../art/names.ts";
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
}

/** A score on its way past stars or medals, the last of which ends the meter. */
export function PrizeMeter({ score, prizes }: { score: number; prizes: Prize[] }): VNode {
  const top = Math.max(1, ...prizes.map(({ needs }) => needs));
  return (
    <div class="prize-meter">
      <Meter filled={score / top} />
      {prizes.map(({ picture, needs }, index) => (
        <span
          key={index}
          class={score >= needs ? "star" : "star unearned"}
          style={{ left: `${(needs / top) * 100}%` }}
        >
          <Picture name={picture} />
        </span>
      ))}
    </div>
  );
}
