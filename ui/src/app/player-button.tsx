import type { VNode } from "preact";
import { homeText } from "../i18n";
import { Button } from "../kit/components/button";
import { Picture } from "../kit/components/icon";
import { companion } from "../state/companion";
import { goTo } from "../state/navigation";

/** The player's face, in Home's corner. A `<span class="portrait-name outlined">` fits after it. */
export function PlayerButton(): VNode {
  return (
    <Button
      look="portrait"
      label={homeText().menu.you}
      onPress={() => goTo({ screen: "settings" })}
    >
      <span class="medallion">
        <Picture name={companion.value} />
      </span>
    </Button>
  );
}
