import type { ComponentChildren, VNode } from "preact";
import type { PictureName } from "../../../art/names.ts";
import { Picture } from "./icon";

interface Props {
  picture: PictureName;
  /** A first line: who speaks, or about what. */
  heading?: ComponentChildren;
  children: ComponentChildren;
}

/** A character's portrait, and what it says in a bubble. */
export function Speaker({ picture, heading, children }: Props): VNode {
  return (
    <div class="speaker">
      <Picture key={picture} name={picture} />
      <div class="card bubble">
        {heading && <div class="bubble-heading">{heading}</div>}
        <p>{children}</p>
      </div>
    </div>
  );
}
