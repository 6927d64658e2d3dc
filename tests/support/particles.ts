/** A phone with this option draws as WebKit does: with bitmaps, and on the page's own thread. */
export const AS_WEBKIT = { userAgent: "Mozilla/5.0 AppleWebKit/605.1.15 Mobile" };

/** From now on, notes each picture that is sent to the painter. The returned function lists them. */
export async function watchParticles(phone) {
  await phone.page.evaluate(() => {
    window.thrown = new Set();
    const { postMessage } = Worker.prototype;
    Worker.prototype.postMessage = function (message, ...rest) {
      const order = message.argumentList?.[0]?.value;
      for (const { picture } of order?.particles ?? []) window.thrown.add(picture);
      postMessage.call(this, message, ...rest);
    };
  });
  return () => phone.page.evaluate(() => [...window.thrown]);
}

/** The cells that show a picture under or over their tile, in order of name. */
export function cellsShowing(phone, picture) {
  return phone.page
    .locator(`.cell [data-picture="${picture}"]`)
    .evaluateAll((layers) => layers.map((layer) => layer.closest(".cell").dataset.cell).sort());
}
