import type { VNode } from "preact";
import { t } from "../../i18n";
import { Button } from "../../kit/components/button";
import { Dialog } from "../../kit/components/dialog";
import type { JungleOptions, JungleView } from "../../protocol";
import { goTo } from "../../state/navigation";
import { isLittleOne } from "../../state/overview";
import { TableSettings } from "../shared/turns/table-settings";
import { PiecesGiven, sayOdds } from "./odds";
import { HOUSE_RULES, HouseRuleDiagram, JumpsDiagram } from "./rule-diagrams";

/** A game's rules in a line: its jumps, and whatever else has been turned on. */
export function nameRules(options: JungleOptions): string {
  const house = HOUSE_RULES.filter((rule) => options[rule]).map(
    (rule) => t().houseRules.rules[rule][0],
  );
  const chasing = options.noChasing ? [t().jungle.options.noChasing] : [];
  const mirrored = options.mirrored ? [t().houseRules.mirrored[0]] : [];
  const added = [...house, ...chasing, ...mirrored];
  // More than one would not fit, and the Rules button has them all.
  const shown = added.length > 1 ? [t().houseRules.several(added.length)] : added;
  return [t().puzzles.jumps[options.jumps], ...shown].join(" · ");
}

/** The rules of the game on the board, where rule books differ. */
export function GameRules({ view, onClose }: { view: JungleView; onClose(): void }): VNode {
  const { options, odds } = view;
  const words = t().jungle;
  const howToPlay = (
    <Button look="plain" icon="help" onPress={() => goTo({ screen: "jungleRules" })}>
      {words.rules.title}
    </Button>
  );
  return (
    <Dialog title={words.theseRules} onClose={onClose} extras={howToPlay}>
      <ul class="game-rules">
        <li>
          <JumpsDiagram jumps={options.jumps} />
          {words.options.jumpRules[options.jumps]}
        </li>
        {HOUSE_RULES.filter((rule) => options[rule]).map((rule) => (
          <li key={rule}>
            <HouseRuleDiagram rule={rule} />
            {t().houseRules.rules[rule][1]}
          </li>
        ))}
        {options.noChasing && <li>{words.options.noChasingHelp}</li>}
        {options.mirrored && <li>{t().houseRules.mirrored[1]}</li>}
        {odds && (
          <li>
            <PiecesGiven odds={odds} />
            {sayOdds(view, odds)}
          </li>
        )}
      </ul>
      {!isLittleOne.value && <TableSettings />}
      {view.study && <p class="keys">{t().sentences([t().keys, t().study.keys])}</p>}
    </Dialog>
  );
}
