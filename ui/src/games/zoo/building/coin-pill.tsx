import type { VNode } from "preact";
import { homeText } from "../../../i18n";
import { Button } from "../../../kit/components/button";
import { Counter } from "../../../kit/components/counter";
import { Picture } from "../../../kit/components/icon";
import { overview } from "../../../state/overview";

/** The coins that there are to spend, on Home and in the zoo. */
export function CoinPill({ onPress }: { onPress(): void }): VNode {
  const { coins } = overview.value.zoo;
  return (
    <span class="coin-pill" data-figure="coins">
      <Button look="pill" label={homeText().zoo.coins(coins)} onPress={onPress}>
        <Picture name="coin" />
        <Counter value={coins} />
      </Button>
    </span>
  );
}
