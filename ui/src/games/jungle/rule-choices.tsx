import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { t } from "../../i18n";
import { Choice, Switch } from "../../kit/components/fields";
import type { Jumps, JungleOptions } from "../../protocol";
import { HOUSE_RULES, HouseRuleDiagram, JumpsDiagram } from "./rule-diagrams";

const NO_HOUSE_RULES = { elephantTakesRat: false, ratsCrossBank: false, dogBeatsWolf: false };

/** The sets of rules that have a name. */
const SETS = {
  usual: { ...NO_HOUSE_RULES, jumps: "sideways" },
  book: { ...NO_HOUSE_RULES, jumps: "both" },
} as const;

type SetName = keyof typeof SETS | "own";

function nameOf(options: JungleOptions): SetName {
  if (HOUSE_RULES.some((rule) => options[rule])) return "own";
  return (["usual", "book"] as const).find((name) => SETS[name].jumps === options.jumps) ?? "own";
}

interface Props {
  options: JungleOptions;
  onChange(changed: Partial<JungleOptions>): void;
}

/** The named sets of rules, and under the last of them each rule by itself. */
export function RuleChoices({ options, onChange }: Props): VNode {
  const [set, setSet] = useState(nameOf(options));
  const words = t().houseRules;

  function choose(name: SetName): void {
    setSet(name);
    if (name !== "own") onChange(SETS[name]);
  }

  const option = (name: SetName, diagram: VNode): VNode => (
    <>
      {diagram}
      {words.sets[name][0]}
      <small>{words.sets[name][1]}</small>
    </>
  );
  return (
    <>
      <Choice<SetName>
        label={words.set}
        value={set}
        options={{
          usual: option("usual", <JumpsDiagram jumps={SETS.usual.jumps} />),
          book: option("book", <JumpsDiagram jumps={SETS.book.jumps} />),
          own: option("own", <HouseRuleDiagram rule="elephantTakesRat" />),
        }}
        onChange={choose}
      />
      {set === "own" && <EachRule options={options} onChange={onChange} />}
      <Switch
        label={t().jungle.options.noChasing}
        help={t().jungle.options.noChasingHelp}
        on={options.noChasing}
        onChange={(noChasing) => onChange({ noChasing })}
      />
    </>
  );
}

function EachRule({ options, onChange }: Props): VNode {
  const words = t().jungle.options;
  const option = (jumps: Jumps): VNode => (
    <>
      <JumpsDiagram jumps={jumps} />
      {words.jumpNames[jumps]}
    </>
  );
  return (
    <>
      <Choice<Jumps>
        label={words.jumps}
        value={options.jumps}
        options={{ sideways: option("sideways"), lion: option("lion"), both: option("both") }}
        onChange={(jumps) => onChange({ jumps })}
      />
      {HOUSE_RULES.map((rule) => (
        <div class="house-rule" key={rule}>
          <HouseRuleDiagram rule={rule} />
          <Switch
            label={t().houseRules.rules[rule][0]}
            help={t().houseRules.rules[rule][1]}
            on={options[rule]}
            onChange={(on) => onChange({ [rule]: on })}
          />
        </div>
      ))}
    </>
  );
}
