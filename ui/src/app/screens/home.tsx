import type { VNode } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { useTune } from "../../audio/music";
import { GAMES } from "../../games/index";
import { freed } from "../../games/zoo/residents";
import { t } from "../../i18n";
import { Button } from "../../kit/components/button";
import { Title } from "../../kit/components/header";
import { Picture } from "../../kit/components/icon";
import { companion } from "../../state/companion";
import { goTo } from "../../state/navigation";
import { updateOverview } from "../../state/overview";

export function Home(): VNode {
  useTune("home");
  useLayoutEffect(() => void updateOverview(), []);
  return (
    <div class="home">
      <header class="brand outlined golden">
        <Title>{t().appName}</Title>
      </header>
      <Entrance />
      <div class="menu">
        {GAMES.map(({ name, HomeCard }) => HomeCard && <HomeCard key={name} />)}
      </div>
      <div class="actions">
        <Button look="quiet" icon="records" onPress={() => goTo("records")}>
          {t().records.title}
        </Button>
        <Button look="quiet" icon="settings" onPress={() => goTo("settings")}>
          {t().settings.title}
        </Button>
        {GAMES.map(({ name, HomeAction }) => HomeAction && <HomeAction key={name} />)}
      </div>
    </div>
  );
}

/** The zoo's gate, with the player's companion and two of the animals before it. */
function Entrance(): VNode {
  const latest = freed.value.map(({ animal }) => `zoo-${animal}` as const).reverse();
  const hosts = [...new Set([companion.value, ...latest, "zoo-elephant", "chick"] as const)].slice(
    0,
    3,
  );
  return (
    <div class="entrance">
      <Picture name="gate" />
      {hosts.map((name) => (
        <span class="host" key={name}>
          <Picture name={name} />
        </span>
      ))}
    </div>
  );
}
