import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { AppWindow } from "../support/window-app";
import { BINARY, Desktop } from "../support/window-desktop";
import { openGame, playSwaps, press, textOf } from "../support/window-player";

test("neither the app nor its web view addresses any network socket", async () => {
  const desktop = await Desktop.open();
  const log = join(desktop.home, "sockets.log");
  const trace = ["-f", "--seccomp-bpf", "-e", "trace=connect,sendto,sendmmsg", "-o", log];
  const app = await AppWindow.launch(desktop, { application: "strace", args: [...trace, BINARY] });
  await openGame(app, "arcade");
  await playSwaps(app, "arcade", 2);
  await app.page.keys("Escape");
  await openGame(app, "records");
  await press(app, "Back");
  await openGame(app, "home");
  await press(app, "Settings");
  // WebDriver itself reaches the web view through one loopback port.
  const environment = readFileSync(`/proc/${app.pid}/environ`, "utf8");
  const [, driverPort] = environment.match(/WEBKIT_INSPECTOR_SERVER=127\.0\.0\.1:(\d+)/);
  const toDriver = `htons(${driverPort}), sin_addr=inet_addr("127.0.0.1")`;
  await app.quit();

  const calls = readFileSync(log, "utf8").split("\n");
  const addressed = (family) => calls.filter((call) => call.includes(`sa_family=${family}`));
  expect(addressed("AF_UNIX")).not.toEqual([]);
  expect(addressed("AF_INET").filter((call) => !call.includes(toDriver))).toEqual([]);
});

test("the page can neither fetch from a server nor be sent to one", async () => {
  const server = createServer((_, response) => response.end("<h1>Elsewhere</h1>"));
  const requests = [];
  server.on("request", (request) => requests.push(request.url));
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => void server.close());
  const url = `http://127.0.0.1:${server.address().port}/`;

  const app = await AppWindow.launch(await Desktop.open());
  await app.page.execute((url) => {
    window.refused = [];
    addEventListener("securitypolicyviolation", (event) => refused.push(event.effectiveDirective));
    fetch(url).catch(() => {});
    new Image().src = url;
  }, url);
  await expect
    .poll(() => app.page.execute(() => refused.sort()))
    .toEqual(["connect-src", "img-src"]);

  await app.page.execute((url) => location.assign(url), url);
  await openGame(app, "records");
  await expect.poll(() => textOf(app, "h1")).toBe("Records");
  expect(requests).toEqual([]);
});

test("the page may ask for haptics, but not for the store or a file dialog", async () => {
  const app = await AppWindow.launch(await Desktop.open());
  expect(await app.invoke("plugin:haptics|vibrate", { duration: 8 })).toBeNull();
  expect(await app.invoke("plugin:haptics|selection_feedback")).toBeNull();
  expect(await app.invoke("plugin:haptics|impact_feedback", { style: "rigid" })).toBeNull();
  expect(await app.invoke("plugin:haptics|notification_feedback", { type: "success" })).toBeNull();

  for (const command of ["plugin:store|load", "plugin:fs|exists", "plugin:dialog|open"]) {
    const { refused } = await app.invoke(command, { path: "save-a.json" });
    expect(refused).toContain("not allowed");
  }
});

test("a malformed request gets an error code", async () => {
  const app = await AppWindow.launch(await Desktop.open());
  const code = await app.page.executeAsync((done) =>
    window.__TAURI_INTERNALS__
      .invoke("request", { request: { type: "start", spec: 7 } })
      .then((reply) => done(reply.error.code)),
  );
  expect(code).toBe("badRequest");
});
