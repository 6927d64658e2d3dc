import type { VNode } from "preact";
import { t } from "../../i18n";
import { Dialog } from "../../kit/components/dialog";
import { OnwardButton } from "../../kit/components/onward-button";
import type { JourneyView, Mechanic } from "../../protocol";
import { type Rule, RuleList } from "../shared/match3/rule-list";
import { GoalList } from "./hud";
import { tilesOfMechanic, tipsOf } from "./mechanics";
import { teamRules } from "./team/words";

const SPECIALS: Mechanic[] = ["stripe", "burst", "bee", "bomb", "pairing"];

/** What to say of a mechanic's layers, if this board has more than one anywhere. */
function tougherKind({ ice, grass, tiles }: JourneyView, mechanic: Mechanic): string[] {
  if (mechanic !== "ice" && mechanic !== "grass" && mechanic !== "crate") return [];
  const crates = Object.values(tiles).map((tile) => (tile.kind === "crate" ? tile.layers : 0));
  const layers = Object.values({ ice, grass, crate: crates }[mechanic]);
  return layers.some((count) => count > 1) ? [t().elements.tougher[mechanic]] : [];
}

interface RulesProps {
  view: JourneyView;
  /** Rules that come before the level's own. */
  more?: Rule[];
  onClose(): void;
}

export function LevelRules({ view, more = [], onClose }: RulesProps): VNode {
  const mechanics = [...new Set<Mechanic>([...view.mechanics, "swap", ...SPECIALS])];

  const rules = mechanics.map(
    (mechanic): Rule => [
      tilesOfMechanic(mechanic),
      t().sentences([...tipsOf(mechanic, view.littleOne), ...tougherKind(view, mechanic)]),
    ],
  );
  return (
    <Dialog
      title={t().rules}
      onClose={onClose}
      actions={
        <OnwardButton icon="tick" onPress={onClose}>
          {t().close}
        </OnwardButton>
      }
    >
      <GoalList goals={view.goals} worded />
      {view.littleOne && <p>{t().littleJourney.rules}</p>}
      <RuleList rules={[...more, ...teamRules(view), ...rules]} />
      <p class="keys">
        {t().sentences([t().keys, ...(view.team.length > 0 ? [t().powers.keys] : [])])}
      </p>
    </Dialog>
  );
}
