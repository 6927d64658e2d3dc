import type { ComponentChildren, VNode } from "preact";
import { isLittleOne } from "../../state/overview";
import { Button } from "./button";
import { Icon, type IconName, PlayMark } from "./icon";

interface Props {
  /** What tells a little one where it leads, if that is not on to play. */
  icon?: IconName;
  onPress(): unknown;
  children: ComponentChildren;
}

/** The main button of a card. For a little one it has a picture, and a hand points at it. */
export function OnwardButton({ icon, onPress, children }: Props): VNode {
  const isLittle = isLittleOne.value;
  return (
    <Button look="primary" pointed={isLittle} onPress={onPress}>
      {isLittle && (icon ? <Icon name={icon} /> : <PlayMark />)}
      {children}
    </Button>
  );
}
