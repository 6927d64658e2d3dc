import type { VNode } from "preact";
import type { PictureName } from "../../../art/names.ts";
import { homeText } from "../../i18n";
import { Button } from "./button";
import { Picture } from "./icon";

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
      {resumes && <span class="menu-resume">{homeText().menu.resume}</span>}
    </Button>
  );
}
