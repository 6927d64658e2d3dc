import type { VNode } from "preact";
import type { PictureName } from "../../../art/names.ts";
import { t } from "../../i18n";
import { Button } from "./button";
import { Picture } from "./icon";
import { WaitingBadge } from "./waiting-badge";

interface Props {
  game: string;
  picture: PictureName;
  title: string;
  line: string;
  /** Set if an unfinished game waits behind it. */
  resumes?: boolean;
  onOpen(): unknown;
}

/** One of the ways on from a lobby. */
export function Door({ game, picture, title, line, resumes, onOpen }: Props): VNode {
  return (
    <Button look="plain" onPress={onOpen}>
      <span class="door-picture">
        <Picture name={picture} />
      </span>
      <span>
        <strong data-game={game}>{title}</strong>
        <small>{line}</small>
      </span>
      {resumes && <WaitingBadge>{t().menu.resume}</WaitingBadge>}
    </Button>
  );
}
