import type { VNode } from "preact";
import type { PictureName } from "../../../../art/names.ts";
import type { Acting } from "../../../kit/actor/acting";
import { Actor } from "../../../kit/actor/actor";
import type { Mood } from "../../../kit/actor/mood";
import { Picture } from "../../../kit/components/icon";
import type { FlipLevel, JungleLevel } from "../../../protocol";
import { RIVALS } from "../cast/cast";

interface Props {
  /** Absent in a game between people. */
  level?: JungleLevel | FlipLevel | null;
  mood: Mood;
  acting?: Acting;
  /** Null if the computer won. */
  prize: PictureName | null;
}

/** The top of a result card: the player's prize, beside the computer as the game has left it. */
export function RivalCrest({ level, mood, acting, prize }: Props): VNode {
  return (
    <div class="rival-crest">
      {prize && <Picture name={prize} />}
      {level && <Actor figure={RIVALS[level]} acting={acting} mood={mood} />}
    </div>
  );
}
