import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { t } from "../../../i18n";
import { Button } from "../../../kit/components/button";
import { bringIntoView } from "../../../kit/components/into-view";
import { copyText, shareText } from "../../../platform";
import { QrCode } from "./qr-code";
import { reachOf } from "./reach";
import { Signature } from "./signature";

/** Past this many characters, a code that had half the card's width would be too fine to scan. */
const LONG_LINK = 230;

interface Props {
  link: string;
  /** The words that go before the link in the chat. */
  message: string;
  /** Opens the share sheet as the card appears, where there is one. */
  atOnce?: boolean;
  /** Called when the player has another face or name, which needs a new link. */
  onSigned(): Promise<unknown>;
}

/** The ways for a link to leave. Whoever shows it has asked a grown-up, where that is due. */
export function LinkCard({ link, message, atOnce, onSigned }: Props): VNode {
  const words = t().sending;
  const text = `${message}\n${link}`;
  const reach = reachOf(link);
  const [outcome, setOutcome] = useState<"copied" | "notCopied" | "notShared">();

  useEffect(() => {
    setOutcome(undefined);
    // A browser refuses if the tap was too long ago. Share is then one more tap, and no error.
    if (atOnce) void shareText?.(text);
  }, [link]);

  async function copy(): Promise<void> {
    setOutcome((await copyText(text)) ? "copied" : "notCopied");
  }

  async function share(): Promise<void> {
    setOutcome((await shareText?.(text)) === "notShared" ? "notShared" : undefined);
  }

  const isCopied = outcome === "copied";
  return (
    <div class={link.length > LONG_LINK ? "link-card long-link" : "link-card"}>
      <QrCode link={link} />
      <div class="link-ways">
        <p class="link-reach" data-reach={reach}>
          {words.reach[reach]}
        </p>
        <Button
          look={shareText ? "quiet" : "primary"}
          icon={isCopied ? "tick" : "copy"}
          onPress={copy}
        >
          <span aria-live="polite">{isCopied ? t().copied : words.copy}</span>
        </Button>
      </div>
      <div class="link-foot">
        {shareText && (
          <Button look="primary" onPress={share}>
            {words.share}
          </Button>
        )}
        {outcome && !isCopied && (
          <p class="paste-fault" role="alert" ref={bringIntoView}>
            {words[outcome]}
          </p>
        )}
        {outcome === "notCopied" && (
          <label class="paste-box" ref={bringIntoView}>
            {words.link}
            <input readOnly value={link} onFocus={({ currentTarget }) => currentTarget.select()} />
          </label>
        )}
        {reach !== "anywhere" && <p class="aside">{words.orPaste}</p>}
        <Signature onChange={onSigned} />
      </div>
    </div>
  );
}
