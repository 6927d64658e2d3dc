import type { VNode } from "preact";
import type { PictureName } from "../../../art/names.ts";
import { Button } from "./button";
import { Picture } from "./icon";
import { WaitingBadge } from "./waiting-badge";

export interface ChipProps {
  game: string;
  picture: PictureName;
  title: string;
  /** What waits behind it, such as "Continue". */
  badge?: string | false;
  /** Says what unlocks it. */
  lock?: string | false;
  onOpen(): void;
}

/** A round door beside Home's big button. */
export function Chip({ game, picture, title, badge, lock, onOpen }: ChipProps): VNode {
  return (
    <Button look="chip" lock={lock} onPress={onOpen}>
      <span class="medallion">
        <Picture name={picture} />
        {lock && <Picture name="padlock" />}
      </span>
      <strong class="outlined" data-game={game}>
        {title}
      </strong>
      {lock && <span class="offstage">{lock}</span>}
      {badge && <WaitingBadge>{badge}</WaitingBadge>}
    </Button>
  );
}
