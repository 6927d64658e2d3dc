import type { ComponentChildren, ComponentProps, VNode } from "preact";
import { t } from "../../../i18n";
import { Button } from "../../../kit/components/button";
import { Dialog } from "../../../kit/components/dialog";
import { useGrownUp } from "../../../kit/components/grown-up";
import { linkAddress } from "../../../platform";
import type { Sendable } from "../../../protocol";
import { ask, failureOf } from "../../../state/backend";
import { closeOverlay, overlay } from "../../../state/overlay";
import { LinkCard } from "./link-card";

/** Rust notes that the thing has been sent, after which a Jungle move cannot be taken back. */
async function requestLink(subject: Sendable): Promise<string> {
  return (await ask({ type: "send", subject, address: linkAddress() }, "link")).link;
}

interface Props extends Partial<Pick<ComponentProps<typeof Button>, "look" | "icon" | "disabled">> {
  subject: Sendable;
  /** The sheet's title. */
  title: string;
  /** The words that go before the link in the chat. The link is not written until they are known. */
  message: string | (() => Promise<string>);
  /** Also opens the system's share sheet, in the same tap. */
  atOnce?: boolean;
  /** Called as the sheet opens. The sheet outlasts this button, but not the screen. */
  onSent?(): unknown;
  children: ComponentChildren;
}

/** Asks a grown-up where that is due, has Rust write the link, and shows the ways to send it. */
export function SendButton({
  subject,
  title,
  message,
  atOnce = false,
  onSent,
  look = "primary",
  ...button
}: Props): VNode {
  const [question, withGrownUp] = useGrownUp();

  /** Answers whether there was a link to show. */
  async function show(shares: boolean): Promise<boolean> {
    const words = typeof message === "string" ? message : await message();
    const link = await requestLink(subject).catch((error) => {
      if (failureOf(error).code !== "linkTooLong") throw error;
    });
    const close = (
      <Button look="plain" onPress={closeOverlay}>
        {t().close}
      </Button>
    );
    overlay.value = (
      <Dialog title={title} onClose={closeOverlay} actions={close}>
        {link ? (
          <LinkCard link={link} message={words} atOnce={shares} onSigned={() => show(false)} />
        ) : (
          <p>{t().sending.tooLong}</p>
        )}
      </Dialog>
    );
    return Boolean(link);
  }

  async function send(): Promise<void> {
    if (await show(atOnce)) await onSent?.();
  }

  return (
    <>
      <Button {...button} look={look} onPress={() => withGrownUp(send)} />
      {question}
    </>
  );
}
