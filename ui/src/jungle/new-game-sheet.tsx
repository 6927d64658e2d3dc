import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { Button } from "../components/button";
import { Dialog } from "../components/dialog";
import { Choice, Switch } from "../components/fields";
import { Picture } from "../components/icon";
import { t } from "../i18n";
import type { Animal, Jumps, JungleOptions, JungleSlot, Opponent, Side } from "../protocol";
import { changeSettings, overview, settings } from "../state/overview";
import { type Arrow, Diagram } from "./diagram";
import { otherSide } from "./speech";
import { ANIMALS } from "./token";

export interface Setup {
  options: JungleOptions;
  opponent?: Opponent;
}

interface Props {
  slot: JungleSlot;
  onStart(setup: Setup): unknown;
  onClose(): void;
}

export function NewGameSheet({ slot, onStart, onClose }: Props): VNode {
  const { jungleOptions, jungleOpponent } = overview.peek();
  const [options, setOptions] = useState(jungleOptions);
  const [opponent, setOpponent] = useState(slot === "computer" ? jungleOpponent : undefined);
  const change = (changed: Partial<JungleOptions>): void => setOptions({ ...options, ...changed });
  const words = t().jungle.options;
  const actions = (
    <>
      <Button look="plain" onPress={onClose}>
        {t().cancel}
      </Button>
      <Button look="primary" onPress={() => onStart({ options, opponent })}>
        {t().start}
      </Button>
    </>
  );
  return (
    <Dialog title={t().jungle.reset} onClose={onClose} actions={actions}>
      {opponent && <OpponentChoice opponent={opponent} onChange={setOpponent} />}
      <Choice<Jumps>
        label={words.jumps}
        value={options.jumps}
        options={{
          sideways: <JumpsOption jumps="sideways" />,
          lion: <JumpsOption jumps="lion" />,
          both: <JumpsOption jumps="both" />,
        }}
        onChange={(jumps) => change({ jumps })}
      />
      <Switch
        label={words.noChasing}
        help={words.noChasingHelp}
        on={options.noChasing}
        onChange={(noChasing) => change({ noChasing })}
      />
      {opponent ? (
        <Switch
          label={t().settings.markAttacked}
          on={settings.value.markAttacked}
          onChange={(markAttacked) => changeSettings({ markAttacked })}
        />
      ) : (
        <Switch
          label={words.faceToFace}
          help={words.faceToFaceHelp}
          on={options.faceToFace}
          onChange={(faceToFace) => change({ faceToFace })}
        />
      )}
    </Dialog>
  );
}

interface OpponentProps {
  opponent: Opponent;
  onChange(opponent: Opponent): void;
}

function OpponentChoice({ opponent, onChange }: OpponentProps): VNode {
  const { options: words, animals, levelName } = t().jungle;
  const levels = ANIMALS.map((animal, index) => [
    animal,
    <>
      <Picture name={animal} />
      {`${index + 1} ${levelName(animals[animal])}`}
    </>,
  ]);
  return (
    <>
      <div class="levels">
        <Choice<Animal>
          label={words.level}
          value={opponent.level}
          options={Object.fromEntries(levels)}
          onChange={(level) => onChange({ ...opponent, level })}
        />
      </div>
      <Choice<Side>
        label={words.side}
        value={otherSide(opponent.side)}
        options={words.sideNames}
        onChange={(side) => onChange({ ...opponent, side: otherSide(side) })}
      />
    </>
  );
}

/** One river, with a lion and a tiger on its side and on its end. */
const RIVER = [". . . .", ".L ~ ~ .", ".T ~ ~ .", ". ~ ~ .", ". .L .T ."];

function JumpsOption({ jumps }: { jumps: Jumps }): VNode {
  const lengthwise = (column: number, allowed: boolean): Arrow => ({
    from: [column, 4],
    to: [column, allowed ? 0 : 2],
    refused: !allowed,
  });
  const arrows: Arrow[] = [
    { from: [0, 1], to: [3, 1] },
    { from: [0, 2], to: [3, 2] },
    lengthwise(1, jumps !== "sideways"),
    lengthwise(2, jumps === "both"),
  ];
  return (
    <>
      <Diagram rows={RIVER} arrows={arrows} />
      {t().jungle.options.jumpNames[jumps]}
    </>
  );
}
