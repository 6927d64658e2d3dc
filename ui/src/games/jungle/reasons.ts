import { t } from "../../i18n";
import type { JungleReason } from "../../protocol";

/** One plain sentence for what Rust has found a move to do. */
export function sayReason({ why }: JungleReason): string {
  const { animals } = t().jungle;
  return t().jungleReasons[why.code]({
    ours: "ours" in why ? animals[why.ours] : "",
    theirs: "theirs" in why ? animals[why.theirs] : "",
    moves: "moves" in why ? why.moves : 0,
  });
}
