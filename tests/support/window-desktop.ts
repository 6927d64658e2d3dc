// A private desktop for one test: its own display, session bus, window manager and home folder.
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { setTimeout as sleep } from "node:timers/promises";
import { onTestFinished } from "vitest";
import { TARGET } from "./checkout.ts";

export const BINARY = join(TARGET, "debug/menagerie");
export const RELEASE_BINARY = join(TARGET, "release/menagerie");

export const SCREEN = { width: 1920, height: 1080 };

/** Only a broken app takes this long, however busy the machine is. */
export const PATIENCE_MS = 90_000;

/** The first truthy value that `check` gives. */
export async function until(check, interval = 50) {
  for (const deadline = Date.now() + PATIENCE_MS; Date.now() < deadline; await sleep(interval)) {
    const value = await check();
    if (value) return value;
  }
  throw new Error(`Timed out waiting for ${check}`);
}

/**
 * False for a process that has ended, even if its parent has yet to collect it. The state is only
 * the main thread's, and files and locks stay open until the last thread has gone.
 */
export function isRunning(pid) {
  try {
    const status = readFileSync(`/proc/${pid}/status`, "utf8");
    return !(/^State:\s+Z/m.test(status) && /^Threads:\s+1$/m.test(status));
  } catch {
    return false;
  }
}

export class Desktop {
  home = mkdtempSync(join(tmpdir(), "menagerie-window-"));
  saves = join(this.home, "data/org.menagerie.game");
  /** What is on the display now, as an XWD image. */
  framebuffer = join(this.home, "Xvfb_screen0");
  #children = [];
  #env = {
    PATH: process.env.PATH,
    HOME: this.home,
    XDG_DATA_HOME: join(this.home, "data"),
    XDG_RUNTIME_DIR: this.home,
    LANG: "C.UTF-8",
    NO_AT_BRIDGE: "1",
  };

  /** Everything that it starts is stopped when the test ends. */
  static async open() {
    const desktop = new Desktop();
    onTestFinished(() => desktop.#close());
    await desktop.#boot(1);
    return desktop;
  }

  /** Lends a desktop to a script, which has no test to end. `scale` is its pixels to a point. */
  static async use(work, scale = 1) {
    const desktop = new Desktop();
    try {
      await desktop.#boot(scale);
      return await work(desktop);
    } finally {
      await desktop.#close();
    }
  }

  /** Starts a program in a process group of its own, so that its children can be stopped too. */
  start(command, args = [], { stdout = "ignore", variables = {} } = {}) {
    const stdio = ["ignore", stdout, process.env.WINDOW_TEST_LOG ? "inherit" : "ignore"];
    const env = { ...this.#env, ...variables };
    const child = spawn(command, args, { env, cwd: this.home, detached: true, stdio });
    this.#children.push(child);
    return child;
  }

  async stop(child) {
    this.#children = this.#children.filter((other) => other !== child);
    try {
      process.kill(-child.pid, "SIGTERM");
    } catch {
      return; // The whole group has already ended.
    }
    await until(() => !isRunning(child.pid));
  }

  xdotool(...args) {
    return execFileSync("xdotool", args.map(String), { env: this.#env, stdio: "pipe" })
      .toString()
      .trim();
  }

  /** Enters text in one piece. Typed key by key, a path races with GTK's completion of it. */
  paste(text) {
    const stdio = ["pipe", "ignore", "ignore"];
    execFileSync("xclip", ["-selection", "clipboard"], { env: this.#env, input: text, stdio });
    this.xdotool("key", "ctrl+v");
  }

  copied() {
    const options = { env: this.#env, encoding: "utf8" };
    return execFileSync("xclip", ["-selection", "clipboard", "-out"], options);
  }

  /** The IDs of the windows on screen whose title matches. */
  windows(title) {
    try {
      return this.xdotool("search", "--onlyvisible", "--name", title).split("\n");
    } catch {
      return [];
    }
  }

  async #boot(scale) {
    const screen = [
      "-screen",
      "0",
      `${SCREEN.width * scale}x${SCREEN.height * scale}x24`,
      "-fbdir",
      this.home,
    ];
    const server = ["-displayfd", "1", "-nolisten", "tcp", "-noreset"];
    this.#env.DISPLAY = `:${await this.#serve("Xvfb", [...server, ...screen])}`;
    this.#env.GDK_SCALE = String(scale);
    const bus = ["--session", "--print-address", `--address=unix:dir=${this.home}`];
    this.#env.DBUS_SESSION_BUS_ADDRESS = await this.#serve("dbus-daemon", bus);
    await this.#serve("openbox", ["--startup", "echo ready"]);
  }

  /** Starts a server, and returns the line that it prints once it is ready. */
  async #serve(command, args) {
    const child = this.start(command, args, { stdout: "pipe" });
    await once(child, "spawn");
    const [line] = await once(createInterface(child.stdout), "line");
    return line;
  }

  async #close() {
    for (const child of [...this.#children].reverse()) await this.stop(child);
    rmSync(this.home, { recursive: true, force: true, maxRetries: 5 });
  }
}
