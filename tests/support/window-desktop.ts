// A private desktop for one test: its own display, session bus, window manager and home folder.
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, join, resolve } from "node:path";
import { createInterface } from "node:readline";
import { onTestFinished, vi } from "vitest";

const TARGET = resolve(process.env.CARGO_TARGET_DIR ?? "target");
export const BINARY = join(TARGET, "debug/menagerie");

export const until = (check) => vi.waitUntil(check, { timeout: 30_000, interval: 50 });

/** False for a process that has ended, even if its parent has yet to collect it. */
export function isRunning(pid) {
  try {
    return !/^State:\s+Z/m.test(readFileSync(`/proc/${pid}/status`, "utf8"));
  } catch {
    return false;
  }
}

export class Desktop {
  home = mkdtempSync(join(tmpdir(), "menagerie-window-"));
  saves = join(this.home, "data/org.menagerie.game");
  #children = [];
  #env = {
    PATH: [process.env.PATH, join(TARGET, "tools/bin")].join(delimiter),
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
    const screen = ["-screen", "0", "1280x1024x24", "-nolisten", "tcp", "-noreset"];
    desktop.#env.DISPLAY = `:${await desktop.#serve("Xvfb", ["-displayfd", "1", ...screen])}`;
    const bus = ["--session", "--print-address", `--address=unix:dir=${desktop.home}`];
    desktop.#env.DBUS_SESSION_BUS_ADDRESS = await desktop.#serve("dbus-daemon", bus);
    await desktop.#serve("openbox", ["--startup", "echo ready"]);
    return desktop;
  }

  /** Starts a program in a process group of its own, so that its children can be stopped too. */
  start(command, args = [], stdout = "ignore") {
    const stdio = ["ignore", stdout, process.env.WINDOW_TEST_LOG ? "inherit" : "ignore"];
    const child = spawn(command, args, { env: this.#env, cwd: this.home, detached: true, stdio });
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

  /** The IDs of the windows on screen whose title matches. */
  windows(title) {
    try {
      return this.xdotool("search", "--onlyvisible", "--name", title).split("\n");
    } catch {
      return [];
    }
  }

  /** Starts a server, and returns the line that it prints once it is ready. */
  async #serve(command, args) {
    const child = this.start(command, args, "pipe");
    await once(child, "spawn");
    const [line] = await once(createInterface(child.stdout), "line");
    return line;
  }

  async #close() {
    for (const child of [...this.#children].reverse()) await this.stop(child);
    rmSync(this.home, { recursive: true, force: true, maxRetries: 5 });
  }
}
