import type { VNode } from "preact";
import type { PictureName } from "../../../art/names.ts";
import { Button } from "./button";
import { Picture } from "./icon";

interface Props {
  game: string;
  picture: PictureName;
  title: string;
  line: string;
  onOpen(): unknown;
}

/** One of the ways on from a lobby. */
export function Door({ game, picture, title, line, onOpen }: Props): VNode {
  return (
    <Button look="plain" onPress={onOpen}>
      <span class="door-picture">
        <Picture name={picture} />
      </span>
      <span>
        <strong data-game={game}>{title}</strong>
        <small>{line}</small>
      </span>
    </Button>
  );
}
