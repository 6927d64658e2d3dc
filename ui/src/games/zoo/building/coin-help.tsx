import type { VNode } from "preact";
import { t } from "../../../i18n";
import { Dialog } from "../../../kit/components/dialog";
import { Picture } from "../../../kit/components/icon";
import { ReadAloud } from "../../../kit/components/read-aloud";
import { isLittleOne, overview } from "../../../state/overview";

/** What earns coins. */
export function CoinHelp({ onClose }: { onClose(): void }): VNode {
  const { coins, owed } = overview.value.zoo;
  const words = t().building;
  const sources = [
    isLittleOne.value ? "balloon" : "star",
    "gold",
    "classic",
    "jungle",
    "letter",
  ] as const;
  return (
    <Dialog title={t().zoo.coins(coins)} crest={<Picture name="coin" />} onClose={onClose}>
      {owed > 0 && (
        <p>
          <strong>{words.owed(owed)}</strong>
        </p>
      )}
      <p>{words.earnedByPlay}</p>
      <ul class="coin-sources">
        {sources.map((picture) => (
          <li key={picture}>
            <Picture name={picture} />
            {words.sources[picture]}
          </li>
        ))}
      </ul>
      <ReadAloud text={words.earnedByPlay} />
    </Dialog>
  );
}
