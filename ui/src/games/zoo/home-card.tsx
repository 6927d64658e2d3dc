import type { VNode } from "preact";
import { homeText } from "../../i18n";
import { Button } from "../../kit/components/button";
import { GameCard } from "../../kit/components/game-card";
import { Picture } from "../../kit/components/icon";
import { goTo } from "../../state/navigation";
import { freed, newcomers, next, residents, whatFrees } from "./residents";

export function ZooCard(): VNode {
  const words = homeText().zoo;
  const waiting = newcomers.value.length;
  return (
    <GameCard
      game="zoo"
      picture="paws"
      title={words.title}
      line={words.count(freed.value.length, residents.value.length)}
      flag={waiting > 0 && words.newcomers(waiting)}
      onOpen={() => goTo({ screen: "zoo" })}
    />
  );
}

/** Home's line about the zoo: who is waiting there, or who comes next. */
export function NextAnimal(): VNode {
  const words = homeText().zoo;
  const [waiting] = newcomers.value;
  const aim = waiting ? undefined : next.value;
  const otherwise = waiting ? words.waiting(newcomers.value.length) : words.allFree;
  return (
    <Button
      look="pill"
      onPress={() => goTo(aim ? { screen: "zoo", habitat: aim.habitat } : { screen: "zoo" })}
    >
      <Picture name={aim ? `unmet-${aim.animal}` : waiting ? `zoo-${waiting.animal}` : "heart"} />
      <span data-figure="next-animal">{aim ? whatFrees(aim) : otherwise}</span>
    </Button>
  );
}
