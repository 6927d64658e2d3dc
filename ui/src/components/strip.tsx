import type { VNode } from "preact";
import type { PictureName } from "../../art/names.ts";
import { t } from "../i18n";
import { Button } from "./button";
import { Icon, Picture } from "./icon";

interface Props {
  game: string;
  picture: PictureName;
  title: string;
  line: string;
  /** Set when there is an unfinished game behind it. */
  resumes: boolean;
  onOpen(): void;
}

/** A wide card that leads to a game. */
export function Strip({ game, picture, title, line, resumes, onOpen }: Props): VNode {
  return (
    <Button look="strip" onPress={onOpen}>
      <Picture name={picture} />
      <span class="strip-words">
        <strong data-game={game}>{title}</strong>
        <span class="menu-line">{line}</span>
      </span>
      {resumes ? <span class="menu-resume">{t().menu.resume}</span> : <Icon name="next" />}
    </Button>
  );
}
