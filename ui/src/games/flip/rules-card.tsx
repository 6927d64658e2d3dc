import type { VNode } from "preact";
import { t } from "../../i18n";
import { Button } from "../../kit/components/button";
import { Dialog } from "../../kit/components/dialog";
import { ReadAloud } from "../../kit/components/read-aloud";
import type { FlipView } from "../../protocol";
import { isLittleOne } from "../../state/overview";
import { Ranks } from "../shared/turns/ranks";
import { TableSettings } from "../shared/turns/table-settings";

interface Props {
  view: FlipView;
  /** Starts the tips again. */
  onTeach(): unknown;
  onClose(): void;
}

export function RulesCard({ view, onTeach, onClose }: Props): VNode {
  const { rules } = t().flip;

  function teach(): unknown {
    onClose();
    return onTeach();
  }

  const again = (
    <Button look="plain" icon="help" onPress={teach}>
      {rules.showTips}
    </Button>
  );
  return (
    <Dialog title={t().jungle.rules.title} extras={!view.result && again} onClose={onClose}>
      <ReadAloud
        text={t().sentences([rules.turn, rules.take, rules.rat, t().wordless.flip.goal])}
      />
      <div class="game-rules">
        <p>{t().sentences([rules.turn, rules.faceDown])}</p>
        <Ranks />
        <p>{t().sentences([rules.take, rules.rat])}</p>
        <p>{rules.ending(view.quietLimit)}</p>
        {!isLittleOne.value && <TableSettings />}
        <p class="keys">{t().keys}</p>
      </div>
    </Dialog>
  );
}
