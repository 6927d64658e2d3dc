import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { Button } from "../components/button";
import { Dialog } from "../components/dialog";
import { Choice, Switch } from "../components/fields";
import { t } from "../i18n";
import type { Jumps, JungleOptions } from "../protocol";
import { overview } from "../state/overview";
import { type Arrow, Diagram } from "./diagram";

interface Props {
  onStart(options: JungleOptions): unknown;
  onClose(): void;
}

export function NewGameSheet({ onStart, onClose }: Props): VNode {
  const [options, setOptions] = useState(overview.peek().jungleOptions);
  const change = (changed: Partial<JungleOptions>): void => setOptions({ ...options, ...changed });
  const words = t().jungle.options;
  const actions = (
    <>
      <Button look="plain" onPress={onClose}>
        {t().cancel}
      </Button>
      <Button look="primary" onPress={() => onStart(options)}>
        {t().start}
      </Button>
    </>
  );
  return (
    <Dialog title={t().jungle.reset} onClose={onClose} actions={actions}>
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
      <Switch
        label={words.faceToFace}
        help={words.faceToFaceHelp}
        on={options.faceToFace}
        onChange={(faceToFace) => change({ faceToFace })}
      />
    </Dialog>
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
