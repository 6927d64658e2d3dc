// What the system must provide, how to tell that it does, and its name in each package manager.
import { existsSync } from "node:fs";
import { join } from "node:path";
import { attempt, demand, fail, onPath, output } from "./shell.js";

const command = (name) => () => onPath(name);

/** Looks where tests/support/browser.ts does. */
export function hasChromium() {
  const names = ["chromium-headless-shell", "chromium", "chromium-browser", "google-chrome"];
  return Boolean(process.env.CHROMIUM) || names.some(onPath);
}

export const LINKER = {
  found: command("cc"),
  apt: "build-essential",
  dnf: "gcc",
  pacman: "base-devel",
};

export const BUILD_PACKAGES = [
  LINKER,
  { found: command("pkg-config"), apt: "pkg-config", dnf: "pkgconf-pkg-config", pacman: "pkgconf" },
  {
    found: () => output("pkg-config", ["--exists", "webkit2gtk-4.1"]) !== null,
    apt: "libwebkit2gtk-4.1-dev",
    dnf: "webkit2gtk4.1-devel",
    pacman: "webkit2gtk-4.1",
  },
  {
    found: () => output("pkg-config", ["--exists", "dbus-1"]) !== null,
    apt: "libdbus-1-dev",
    dnf: "dbus-devel",
    pacman: "dbus",
  },
];

export const CHINESE_FONT = {
  found: () => Boolean(output("fc-list", [":lang=zh-cn", "family"])),
  apt: "fonts-noto-cjk",
  dnf: "google-noto-sans-cjk-fonts",
  pacman: "noto-fonts-cjk",
};

export const TEST_PACKAGES = [
  CHINESE_FONT,
  { found: hasChromium, apt: "chromium", dnf: "chromium", pacman: "chromium" },
  {
    found: command("WebKitWebDriver"),
    apt: "webkit2gtk-driver",
    dnf: "webkitgtk6.0",
    pacman: "webkitgtk-6.0",
  },
  {
    found: () => ["firefox-esr", "firefox"].some(onPath),
    apt: "firefox-esr",
    dnf: "firefox",
    pacman: "firefox",
  },
  { found: command("Xvfb"), apt: "xvfb", dnf: "xorg-x11-server-Xvfb", pacman: "xorg-server-xvfb" },
  { found: command("dbus-daemon"), apt: "dbus", dnf: "dbus-daemon", pacman: "dbus" },
  { found: command("openbox"), apt: "openbox", dnf: "openbox", pacman: "openbox" },
  { found: command("xdotool"), apt: "xdotool", dnf: "xdotool", pacman: "xdotool" },
  { found: command("xclip"), apt: "xclip", dnf: "xclip", pacman: "xclip" },
  { found: command("zbarimg"), apt: "zbar-tools", dnf: "zbar", pacman: "zbar" },
  { found: command("strace"), apt: "strace", dnf: "strace", pacman: "strace" },
  { found: command("pgrep"), apt: "procps", dnf: "procps-ng", pacman: "procps-ng" },
];

/** Installs what is missing on Debian and its relatives, and names it on any other system. */
export function installSystemPackages(packages) {
  if (process.platform === "darwin") return checkMacOs();
  if (process.platform === "win32") return checkWindows();

  const missing = packages.filter(({ found }) => !found());
  if (missing.length === 0) return;
  const names = (manager) => missing.map((item) => item[manager]);
  if (onPath("apt-get") && installWithApt(names("apt"))) return;
  fail(
    [
      "Some system packages are missing. Install them as root, then try again:",
      `  Debian, Ubuntu:  apt-get install ${names("apt").join(" ")}`,
      `  Fedora:          dnf install ${names("dnf").join(" ")}`,
      `  Arch:            pacman -S ${names("pacman").join(" ")}`,
    ].join("\n"),
  );
}

function installWithApt(names) {
  const apt = ["DEBIAN_FRONTEND=noninteractive", "apt-get", "-o", "DPkg::Lock::Timeout=300"];
  const asRoot = (...args) =>
    process.getuid() === 0
      ? attempt("env", [...apt, ...args])
      : onPath("sudo") && attempt("sudo", ["env", ...apt, ...args]);
  // One unreachable source fails the update, though the packages may come from another.
  asRoot("update");
  return asRoot("install", "--yes", "--no-install-recommends", ...names);
}

function checkMacOs() {
  demand("Building on macOS", [
    [output("xcode-select", ["--print-path"]), "the command line tools: xcode-select --install"],
  ]);
}

function checkWindows() {
  const programs = process.env["ProgramFiles(x86)"] ?? "";
  const vswhere = join(programs, "Microsoft Visual Studio/Installer/vswhere.exe");
  demand("Building on Windows", [
    [
      output(vswhere, ["-products", "*", "-find", "VC/Tools/MSVC/**/link.exe"]),
      'Visual Studio Build Tools, with the "Desktop development with C++" workload',
    ],
    [
      existsSync(join(programs, "Microsoft/EdgeWebView")),
      "WebView2: winget install Microsoft.EdgeWebView2Runtime",
    ],
  ]);
}
