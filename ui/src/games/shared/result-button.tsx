import type { VNode } from "preact";
import { t } from "../../i18n";
import { Button } from "../../kit/components/button";
import { reopenResult } from "../../kit/components/result-dialog";

/** Under a finished game's board, it brings back the result card that was closed. */
export function ResultButton({
  look,
  onPress,
}: {
  look: "tool" | "quiet";
  onPress(): void;
}): VNode {
  return (
    <Button
      look={look}
      icon={look === "tool" ? "records" : undefined}
      onPress={() => reopenResult(onPress)}
    >
      {t().history.result}
    </Button>
  );
}
