import type { ComponentChildren, VNode } from "preact";
import { isLittleOne } from "../../state/overview";
import { Button } from "./button";
import type { IconName } from "./icon";

interface Props {
  /** What tells a little one where it leads. */
  icon?: IconName;
  onPress(): unknown;
  children: ComponentChildren;
}

/** The main button of a card. For a little one it has a picture, and a hand points at it. */
export function OnwardButton({ icon = "play", ...button }: Props): VNode {
  const isLittle = isLittleOne.value;
  return (
    <Button look="primary" icon={isLittle ? icon : undefined} pointed={isLittle} {...button} />
  );
}
