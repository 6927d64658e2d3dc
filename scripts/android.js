// `npm run android`: builds the release APK, then installs and starts it on the connected phone.
import { existsSync, readdirSync, symlinkSync, unlinkSync } from "node:fs";
import { homedir, tmpdir } from "node:os";
import { join } from "node:path";
import { addRustTargets, checkRust, installNodeModules } from "./lib/setup.js";
import { attempt, demand, fail, onPath, output, run, tauri } from "./lib/shell.js";

const APK =
  "src-tauri/gen/android/app/build/outputs/apk/universal/release/app-universal-release.apk";
const PROCESSORS = {
  "arm64-v8a": { name: "aarch64", target: "aarch64-linux-android" },
  "armeabi-v7a": { name: "armv7", target: "armv7-linux-androideabi" },
  x86: { name: "i686", target: "i686-linux-android" },
  x86_64: { name: "x86_64", target: "x86_64-linux-android" },
};
/** Where Android Studio puts the SDK, and its own Java. */
const STUDIO = {
  linux: { sdk: "Android/Sdk", java: "/opt/android-studio/jbr" },
  darwin: { sdk: "Library/Android/sdk", java: "/Applications/Android Studio.app/Contents/jbr" },
  win32: { sdk: "AppData/Local/Android/Sdk", java: "C:/Program Files/Android/Android Studio/jbr" },
}[process.platform];

function newestNdk(sdk) {
  const folder = join(sdk, "ndk");
  const versions = existsSync(folder) ? readdirSync(folder) : [];
  versions.sort((a, b) => b.localeCompare(a, "en", { numeric: true }));
  return versions[0] && join(folder, versions[0]);
}

/** Tauri links the library into the Gradle project, which Windows allows in Developer Mode. */
function canMakeSymlinks() {
  const link = join(tmpdir(), `menagerie-link-${process.pid}`);
  try {
    symlinkSync(process.execPath, link);
  } catch {
    return false;
  }
  unlinkSync(link);
  return true;
}

const { ANDROID_HOME, ANDROID_SDK_ROOT, NDK_HOME, JAVA_HOME } = process.env;
const sdk = ANDROID_HOME || ANDROID_SDK_ROOT || join(homedir(), STUDIO.sdk);
const ndk = NDK_HOME || newestNdk(sdk);
const adb = join(sdk, "platform-tools", "adb");
const abi = output(adb, ["shell", "getprop", "ro.product.cpu.abi"]);

checkRust();
demand("Installing on Android", [
  [JAVA_HOME || onPath("java") || existsSync(STUDIO.java), "JDK 17 or later, named by JAVA_HOME"],
  [existsSync(sdk), `the Android SDK, named by ANDROID_HOME (there is none at ${sdk})`],
  [ndk && existsSync(ndk), 'the NDK: sdkmanager "ndk;29.0.13846066", or name one with NDK_HOME'],
  [canMakeSymlinks(), "Windows' Developer Mode, which allows symbolic links"],
  [output(adb, ["version"]), "adb: sdkmanager platform-tools"],
  [
    abi,
    "one phone, plugged in and with USB debugging allowed (ANDROID_SERIAL picks among several)",
  ],
]);

const processor = PROCESSORS[abi] ?? fail(`Tauri cannot build for this phone's processor, ${abi}.`);
demand("Installing on Android", [
  [addRustTargets([processor.target]), `a Rust target: rustup target add ${processor.target}`],
]);
installNodeModules();

Object.assign(process.env, { ANDROID_HOME: sdk, NDK_HOME: ndk });
tauri("android", "build", "--apk", "--target", processor.name);
if (!attempt(adb, ["install", "-r", APK])) {
  fail("If the phone's copy has another key, see “A lasting key” in docs/dev/building.md.");
}
run(adb, ["shell", "am", "start", "-n", "org.menagerie.game/.MainActivity"]);
