import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { t } from "../../../i18n";
import { Dialog } from "../../../kit/components/dialog";
import type { QrDrawing } from "./qr-drawing";

/** A link's QR code. A tap makes it as large as the screen allows. */
export function QrCode({ link }: { link: string }): VNode {
  const words = t().sending;
  const [drawing, setDrawing] = useState<QrDrawing | "failed">();
  const [isLarge, setLarge] = useState(false);
  useEffect(() => {
    import("./qr-drawing")
      .then(({ drawQrCode }) => setDrawing(drawQrCode(link)))
      .catch(() => setDrawing("failed"));
  }, [link]);
  if (drawing === "failed") return <p class="qr-code qr-failed">{words.noCode}</p>;

  const codeButton = (label: string): VNode => (
    <button
      type="button"
      class="qr-code"
      aria-label={label}
      title={label}
      onClick={() => setLarge(!isLarge)}
    >
      <svg viewBox={drawing?.viewBox} aria-hidden="true">
        <path d={drawing?.path} />
      </svg>
    </button>
  );
  return (
    <>
      {codeButton(words.enlarge)}
      {isLarge && (
        <div class="qr-enlarged">
          <Dialog title={words.scan} onClose={() => setLarge(false)}>
            {codeButton(words.shrink)}
          </Dialog>
        </div>
      )}
    </>
  );
}
