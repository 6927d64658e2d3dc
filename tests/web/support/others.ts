// The site in the two other engines. WebKitGTK is the nearest thing to Safari that Linux has.
import { once } from "node:events";
import { remote } from "webdriverio";
import WebSocket from "ws";
import { freePorts } from "../../support/window-app.ts";
import { Desktop, until } from "../../support/window-desktop.ts";
import { Player } from "./player.ts";

/** Speaks WebDriver BiDi itself: Playwright needs its own Firefox, and WebdriverIO a download. */
async function connectBidi(port) {
  const socket = new WebSocket(`ws://127.0.0.1:${port}/session`);
  await once(socket, "open");
  const waiting = [];
  socket.on("error", () => {});
  socket.on("message", (text) => waiting[JSON.parse(text).id]?.(JSON.parse(text)));
  return async (method, params) => {
    const { result, message } = await new Promise((resolve) => {
      socket.send(JSON.stringify({ id: waiting.push(resolve) - 1, method, params }));
    });
    if (!result) throw new Error(`${method}: ${message}`);
    return result;
  };
}

export async function inFirefox(url) {
  const desktop = await Desktop.open();
  const [port] = await freePorts(1);
  const firefox = `exec $(command -v firefox-esr || command -v firefox) --headless --profile . "$@"`;
  desktop.start("sh", ["-c", firefox, "firefox", `--remote-debugging-port=${port}`]);
  const send = await until(() => connectBidi(port).catch(() => null), 200);
  await send("session.new", { capabilities: {} });
  const { context } = await send("browsingContext.create", { type: "tab" });
  await send("browsingContext.setViewport", { context, viewport: { width: 390, height: 844 } });
  await send("browsingContext.navigate", { context, url, wait: "complete" });

  return new Player({
    async run(script, argument = null) {
      const call = `(${script})(${JSON.stringify(argument)})`;
      const { result, exceptionDetails } = await send("script.evaluate", {
        expression: `(async () => JSON.stringify((await ${call}) ?? null))()`,
        target: { context },
        awaitPromise: true,
      });
      if (exceptionDetails) throw new Error(exceptionDetails.text);
      return JSON.parse(result.value);
    },
    clickAt(point) {
      const press = ["pointerDown", "pointerUp"].map((type) => ({ type, button: 0 }));
      const actions = [{ type: "pointerMove", ...point }, ...press];
      return send("input.performActions", {
        context,
        actions: [{ type: "pointer", id: "mouse", actions }],
      });
    },
    refresh: () => send("browsingContext.reload", { context, wait: "complete" }),
  });
}

export async function inWebKit(url) {
  const desktop = await Desktop.open();
  const [port] = await freePorts(1);
  // Painting through an emulated GPU is far slower.
  const variables = { WEBKIT_SKIA_ENABLE_CPU_RENDERING: "1" };
  desktop.start("WebKitWebDriver", [`--port=${port}`], { variables });
  await until(() => fetch(`http://127.0.0.1:${port}/status`).catch(() => null));
  const page = await remote({ hostname: "127.0.0.1", port, logLevel: "silent", capabilities: {} });
  await page.setWindowSize(420, 800);
  await page.url(url);
  return new Player({
    run: (script, argument = null) => page.execute(script, argument),
    clickAt: (point) => page.action("pointer").move(point).down().up().perform(),
    refresh: () => page.refresh(),
  });
}
