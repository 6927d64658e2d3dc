import type { VNode } from "preact";
import type { PictureName } from "../../../art/names.ts";
import { Button } from "./button";
import { Picture } from "./icon";

interface Props {
  game: string;
  picture: PictureName;
  title: string;
  /** Where the player stands in it, or what it is. */
  line: string;
  /** A word that calls for a visit, such as "Continue". */
  flag?: string | false;
  onOpen(): void;
}

/** A small card on Home that leads to a game. */
export function GameCard({ game, picture, title, line, flag, onOpen }: Props): VNode {
  return (
    <Button look="card" onPress={onOpen}>
      <Picture name={picture} />
      <strong data-game={game}>{title}</strong>
      <span class="menu-line">{line}</span>
      {flag && <span class="menu-resume">{flag}</span>}
    </Button>
  );
}
