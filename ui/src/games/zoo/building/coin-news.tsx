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

  const words = t().building;
  return (
    <div class="coin-news">
      <p role="status" data-figure="coins-earned">
        <Picture name="coin" />
        <strong aria-hidden="true">+{formatNumber(gained)}</strong>
        <span class="offstage">{words.earned(gained)}</span>
      </p>
      {leadsToZoo && <BuildLink />}
      <StillOwed />
    </div>
  );
}

/** Why the purse is still empty, after two devices have spent the same coins. */
export function StillOwed(): VNode | null {
  const { owed } = overview.value.zoo;
  return owed > 0 ? <p class="aside">{t().building.stillOwed(owed)}</p> : null;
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
