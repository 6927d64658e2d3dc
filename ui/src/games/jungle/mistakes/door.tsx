import type { VNode } from "preact";
import { t } from "../../../i18n";
import { Door } from "../../../kit/components/door";
import { goTo } from "../../../state/navigation";
import { dueIn, useMistakes } from "./list";

export function MistakesDoor(): VNode {
  const list = useMistakes();
  const due = list ? dueIn(list).length : 0;
  const words = t().mistakes;
  return (
    <Door
      game="mistakes"
      picture="target"
      title={words.title}
      line={due > 0 ? words.due(due) : words.door}
      onOpen={() => goTo({ screen: "mistakes" })}
    />
  );
}
