import type { VNode } from "preact";
import { useStart } from "../shared/start";
import { Attempts, startLevel } from "./screen";

/** An expedition that was left half played before trails took their place. No other can be started. */
export function ExpeditionScreen({ number }: { number: number }): VNode | null {
  const spec = { kind: "expedition", number } as const;
  const { game } = useStart((ifExists) => startLevel(spec, ifExists));
  return game ? <Attempts first={game} spec={spec} /> : null;
}
