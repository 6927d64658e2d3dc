import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { t } from "../../i18n";
import { Confirm } from "../../kit/components/dialog";
import type { GameSpec, IfExists, RunProgress } from "../../protocol";
import type { Route } from "../../state/routes";
import { gameInTheWay } from "../shared/start";
import { startRun } from "./requests";
import { progressOf, titleOfTrail } from "./words";

/**
 * Gives a function that starts a run and opens its map, asking first if that would end another,
 * and the question to render.
 */
export function useStartRun(
  open: (route: Route) => void,
): [(spec: GameSpec) => Promise<void>, VNode | null] {
  const [asked, setAsked] = useState<{ spec: GameSpec; other: RunProgress | undefined }>();
  const start = (spec: GameSpec, ifExists: IfExists = "continue"): Promise<void> =>
    startRun(spec, ifExists).then(
      ({ slot }) => open({ screen: "trail", slot }),
      (error) => setAsked({ spec, other: gameInTheWay(error).run }),
    );
  const words = t().trails.lobby;
  const question = asked?.other ? (
    <Confirm
      title={words.replaceTitle}
      warning={words.replaceWarning(
        `${titleOfTrail(asked.other.trail)} · ${progressOf(asked.other)}`,
      )}
      yes={words.replace}
      onConfirm={() => start(asked.spec, "replace")}
      onClose={() => setAsked(undefined)}
    />
  ) : null;
  return [start, question];
}
