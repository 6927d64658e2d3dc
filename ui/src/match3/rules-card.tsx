import type { ComponentProps, VNode } from "preact";
import { Button } from "../components/button";
import { Dialog } from "../components/dialog";
import { Picture } from "../components/icon";
import { t } from "../i18n";
import type { Mode } from "../protocol";
import { TileRow } from "./tile-row";

type Tiles = ComponentProps<typeof TileRow>["tiles"];

interface Props {
  mode: Mode;
  /** Set when the card opens a game: its button then says Start. */
  onStart?(): void;
  onClose(): void;
}

export function RulesCard({ mode, onStart, onClose }: Props): VNode {
  const { rules } = t().match3;
  const specials: [Tiles, string][] = [
    ["stripe", rules.stripe],
    ["bomb", rules.bomb],
    ["stripe stripe", rules.stripeStripe],
    ["stripe bomb", rules.stripeBomb],
    ["bomb bomb", rules.bombBomb],
  ];
  const lines: [Tiles, string][] = [
    ["2 2 2", rules.swap],
    ["3 3 3", rules.chain],
    ...(mode === "arcade" ? specials : []),
  ];
  const start = onStart && (
    <Button look="primary" onPress={onStart}>
      {t().start}
    </Button>
  );
  return (
    <Dialog title={t().modes[mode]} onClose={onClose} actions={start} firm={Boolean(onStart)}>
      <ul class="rule-list">
        {lines.map(([tiles, text]) => (
          <li key={tiles}>
            <TileRow tiles={tiles} />
            <p>{text}</p>
          </li>
        ))}
        <li>
          <Picture name="trophy" />
          <p>{rules[mode]}</p>
        </li>
      </ul>
      <p class="keys">{t().keys}</p>
    </Dialog>
  );
}
