import type { VNode } from "preact";
import { t } from "../../i18n";
import { Dialog } from "../../kit/components/dialog";
import { OnwardButton } from "../../kit/components/onward-button";
import type { Match3View } from "../../protocol";
import { type Rule, RuleList } from "../shared/match3/rule-list";

interface Props {
  view: Match3View;
  /** What a daily board adds to its mode's rules. */
  more?: Rule[];
  /** Set when the card opens a game: its button then says Start. */
  onStart?(): void;
  onClose(): void;
}

export function RulesCard({ view, more = [], onStart, onClose }: Props): VNode {
  const { rules } = t().match3;
  const basics: Rule[] = [
    ["2 2 2", rules.swap],
    ["3 3 3", rules.chain],
  ];
  const specials: Rule[] = [
    ["stripe", rules.stripe],
    ["bomb", rules.bomb],
    ["stripe stripe", rules.stripeStripe],
    ["stripe bomb", rules.stripeBomb],
    ["bomb bomb", rules.bombBomb],
  ];
  const start = onStart && <OnwardButton onPress={onStart}>{t().start}</OnwardButton>;
  return (
    <Dialog
      title={t().modes[view.daily ? "daily" : view.mode]}
      onClose={onClose}
      actions={start}
      firm={Boolean(onStart)}
    >
      <RuleList
        rules={[
          ...basics,
          ...(view.rules.specials ? specials : []),
          ["trophy", rules[view.mode](view.rules)],
          ...more,
        ]}
      />
      <p class="keys">{t().keys}</p>
    </Dialog>
  );
}
