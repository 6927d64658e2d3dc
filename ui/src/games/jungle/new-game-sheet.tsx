import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { t } from "../../i18n";
import { Choice, Switch } from "../../kit/components/fields";
import type { JungleOptions, Odds, Opponent, Side } from "../../protocol";
import { changeSettings, settings } from "../../state/overview";
import { family } from "../../state/players";
import { SeatChoice, takeSeats } from "../shared/turns/seat-choice";
import { otherSide } from "../shared/turns/sides";
import { StartSheet } from "../shared/turns/start-sheet";
import { OddsChoice } from "./odds-choice";
import { RuleChoices } from "./rule-choices";

export interface Setup {
  options: JungleOptions;
  opponent?: Opponent;
  odds?: Odds;
}

interface Props {
  /** What the form starts from. */
  setup: Setup;
  onStart(setup: Setup): unknown;
  onClose(): void;
}

export function NewGameSheet({ setup, onStart, onClose }: Props): VNode {
  const [options, setOptions] = useState(setup.options);
  const [opponent, setOpponent] = useState(setup.opponent);
  const [odds, setOdds] = useState(setup.odds);
  const [markAttacked, setMarkAttacked] = useState(settings.peek().markAttacked);
  const [seats, setSeats] = useState(family.peek().nextSeats.jungle);
  const change = (changed: Partial<JungleOptions>): void => setOptions({ ...options, ...changed });
  const words = t().jungle.options;

  async function start(): Promise<void> {
    if (markAttacked !== settings.peek().markAttacked) await changeSettings({ markAttacked });
    if (!opponent) await takeSeats("jungle", seats);
    await onStart({ options, opponent, odds: odds?.animals.length ? odds : undefined });
  }

  /** Whoever gives odds goes on giving them, in the other colour. */
  function changeSides(computer: Opponent): void {
    setOpponent({ ...computer, side: otherSide(computer.side) });
    setOdds(odds && { ...odds, giver: otherSide(odds.giver) });
  }

  return (
    <StartSheet onStart={start} onClose={onClose}>
      {opponent && (
        <Choice<Side>
          label={words.side}
          value={otherSide(opponent.side)}
          options={words.sideNames}
          onChange={() => changeSides(opponent)}
        />
      )}
      {!opponent && (
        <SeatChoice
          seats={seats}
          labels={[t().jungle.sides.red, t().jungle.sides.blue]}
          onChange={setSeats}
        />
      )}
      <OddsChoice odds={odds} opponent={opponent} onChange={setOdds} />
      <RuleChoices options={options} onChange={change} />
      <Switch
        label={words.noChasing}
        help={words.noChasingHelp}
        on={options.noChasing}
        onChange={(noChasing) => change({ noChasing })}
      />
      {opponent ? (
        <Switch label={t().settings.markAttacked} on={markAttacked} onChange={setMarkAttacked} />
      ) : (
        <Switch
          label={words.faceToFace}
          help={words.faceToFaceHelp}
          on={options.faceToFace}
          onChange={(faceToFace) => change({ faceToFace })}
        />
      )}
    </StartSheet>
  );
}
