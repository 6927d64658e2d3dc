import type { VNode } from "preact";
import { t } from "../../../i18n";
import { Confirm } from "../../../kit/components/dialog";
import type { TileView } from "./script";

interface Props {
  view: TileView;
  onConfirm(): unknown;
  onClose(): void;
}

/** Says what Rust says that a restart would do to this game. */
export function RestartQuestion({ view, ...answers }: Props): VNode | null {
  const { leaving, match3, restart } = t();
  const { onRestart } = view;
  if (onRestart === "nothing") return null;
  const isLoss = onRestart === "records" && "goals" in view;
  const endsAttempt = onRestart === "endsAttempt";
  return (
    <Confirm
      title={endsAttempt ? leaving.endAttemptTitle : match3.restartTitle}
      warning={isLoss ? leaving.restartLevel : leaving.restart[onRestart]}
      yes={endsAttempt ? leaving.endAttempt : restart}
      {...answers}
    />
  );
}
