import type { VNode } from "preact";
import { useTune } from "../../audio/music";
import { DailyChip } from "../../games/daily/chip";
import { NextLevelButton, TrailsChip } from "../../games/journey/home-doors";
import { CoinPill } from "../../games/zoo/building/coin-pill";
import { NextAnimal } from "../../games/zoo/next-animal";
import { homeText } from "../../i18n";
import { Button } from "../../kit/components/button";
import { Title } from "../../kit/components/header";
import { goTo } from "../../state/navigation";
import { Park } from "./park";
import { PlayerButton } from "./player-button";

export function Home(): VNode {
  useTune("home");
  return (
    <div class="home">
      <header class="home-sky">
        <div class="brand outlined golden">
          <Title>{homeText().appName}</Title>
        </div>
        <PlayerButton />
        <div class="home-corner">
          <CoinPill onPress={() => goTo({ screen: "zoo" })} />
          <Button
            look="round"
            icon="settings"
            label={homeText().settings.title}
            onPress={() => goTo({ screen: "settings" })}
          />
        </div>
      </header>
      <Park />
      <div class="home-doors">
        <NextLevelButton />
        <DailyChip />
        <TrailsChip />
        <NextAnimal />
      </div>
    </div>
  );
}
