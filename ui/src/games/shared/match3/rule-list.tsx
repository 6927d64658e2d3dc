import type { VNode } from "preact";
import type { PictureName } from "../../../../art/names.ts";
import { Picture } from "../../../kit/components/icon";
import { TileRow } from "./tile-row";

/** The tiles or the picture that illustrate a rule, and its words. */
export type Rule = [tiles: string | { picture: PictureName }, text: string];

export function RuleList({ rules }: { rules: Rule[] }): VNode {
  return (
    <ul class="rule-list">
      {rules.map(([tiles, text]) => (
        <li key={text}>
          {typeof tiles === "string" ? (
            <TileRow tiles={tiles} />
          ) : (
            <span class="tile-row">
              <Picture name={tiles.picture} />
            </span>
          )}
          <p>{text}</p>
        </li>
      ))}
    </ul>
  );
}
