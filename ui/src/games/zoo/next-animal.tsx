import type { VNode } from "preact";
import { homeText } from "../../i18n";
import { Button } from "../../kit/components/button";
import { Picture } from "../../kit/components/icon";
import { goTo } from "../../state/navigation";
import { next, shareOfTheWay, whatFreesInParts } from "./residents";

/** Home's goal: who is freed next, and by what. The ring fills as the player gets nearer. */
export function NextAnimal(): VNode {
  const aim = next.value;
  const [task, purpose] = aim ? whatFreesInParts(aim) : [homeText().zoo.allFree];
  const share = aim ? shareOfTheWay(aim) : 1;
  return (
    <Button look="pill" onPress={() => goTo({ screen: "zoo", habitat: aim?.habitat })}>
      <span class="goal-ring" style={{ "--share": share }}>
        <Picture name={aim ? `unmet-${aim.animal}` : "heart"} />
      </span>
      <span class="goal-words" data-figure="next-animal">
        <span>{task}</span>
        <span>{purpose}</span>
      </span>
    </Button>
  );
}
