import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { formatNumber, t } from "../../../i18n";
import { Button } from "../../../kit/components/button";
import { Picture } from "../../../kit/components/icon";
import { takeNewCoins } from "../../../state/coins";
import { goTo } from "../../../state/navigation";
import { overview, updateOverview } from "../../../state/overview";
import { groundsOf, nextPicture } from "./grounds";

/** For a result card: the coins that the game has earned, and the way to what they can build. */
export function CoinNews({ leadsToZoo = true }: { leadsToZoo?: boolean }): VNode | null {
  const [gained, setGained] = useState(0);
  useEffect(() => void updateOverview().then(() => setGained(takeNewCoins())), []);
  if (gained <= 0) return null;

  const { owed } = overview.value.zoo;
  const words = t().building;
  return (
    <div class="coin-news">
      <p role="status" data-figure="coins-earned">
        <Picture name="coin" />
        <strong aria-hidden="true">+{formatNumber(gained)}</strong>
        <span class="offstage">{words.earned(gained)}</span>
      </p>
      {leadsToZoo && <BuildLink />}
      {owed > 0 && <p class="aside">{words.stillOwed(owed)}</p>}
    </div>
  );
}

/** The way to a habitat where the coins can build, if there is one. */
export function BuildLink(): VNode | null {
  const habitat = overview.value.zoo.affordable;
  if (!habitat) return null;
  return (
    <Button look="quiet" onPress={() => goTo({ screen: "zoo", habitat })}>
      <Picture name={nextPicture(groundsOf(habitat))} />
      {t().building.build}
    </Button>
  );
}
