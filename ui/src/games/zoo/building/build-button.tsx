import type { VNode } from "preact";
import { t } from "../../../i18n";
import { Button } from "../../../kit/components/button";
import { Picture } from "../../../kit/components/icon";
import type { Grounds } from "../../../protocol";
import { isLittleOne } from "../../../state/overview";
import { nextPicture, nextPiece, purposeOf } from "./grounds";
import { Price } from "./placing-card";

/** What the habitat offers next. It is green once it can be paid for, and until then fills up. */
export function BuildButton({
  grounds,
  onPress,
}: {
  grounds: Grounds;
  onPress(): void;
}): VNode | null {
  if (!grounds.offer) return null;
  const { price, toEarn } = grounds.offer;
  return (
    <div class="build-button" style={{ "--share": Math.max(0, 1 - toEarn / price) }}>
      <Button
        look={toEarn === 0 ? "primary" : "pill"}
        pointed={isLittleOne.value && toEarn === 0}
        onPress={onPress}
      >
        <Picture name={nextPicture(grounds)} />
        <span class="offstage">{t().building.offer(purposeOf(nextPiece(grounds)), price)}</span>
        <span aria-hidden="true">
          {t().building.build}
          <Price coins={price} />
        </span>
      </Button>
    </div>
  );
}
