// The settings that no desktop test exercises, and that are costly to get wrong in a release.
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { DOMParser } from "@xmldom/xmldom";
import { parse as parsePlist } from "plist";
import sharp from "sharp";
import { parse as parseToml } from "smol-toml";
import { describe, expect, test } from "vitest";
import { OLDEST_WEB_VIEWS } from "../../ui/targets";

const read = (path) => readFileSync(path, "utf8");
const config = JSON.parse(read("src-tauri/tauri.conf.json"));
const packageJson = JSON.parse(read("package.json"));

/** The lines of the form `name = value`, in a Gradle script or an Apple strings file. */
function assignmentsIn(path) {
  const lines = read(path).matchAll(/^\s*"?(\w+)"? = "?(.*?)"?;?$/gm);
  return Object.fromEntries([...lines].map(([, name, value]) => [name, value]));
}

test("the identifier, which decides the save folder, never changes", () => {
  expect(config.identifier).toBe("org.menagerie.game");
  expect(config.mainBinaryName).toBe("menagerie");
});

test("the app and the crates have one version", () => {
  expect(parseToml(read("Cargo.toml")).workspace.package.version).toBe(packageJson.version);
});

test("the content security policy allows only the app's own files and commands", () => {
  const { csp, ...overrides } = config.app.security;
  const { "default-src": fallback, "connect-src": connect, "img-src": images, ...others } = csp;
  expect(fallback).toBe("'self'");
  expect(connect).toBe("ipc: http://ipc.localhost");
  expect(images).toBe("'self' blob:");
  expect(new Set(Object.values(others))).toEqual(new Set(["'none'"]));
  expect(overrides).toEqual({});
});

test("menagerie:// links are claimed on every system, and Linux passes them to the app", () => {
  const { desktop, mobile } = config.plugins["deep-link"];
  const { CFBundleURLTypes } = parsePlist(read("src-tauri/Info.ios.plist"));
  const claims = [desktop.schemes, mobile[0].scheme, CFBundleURLTypes[0].CFBundleURLSchemes];
  expect(claims).toEqual(Array(3).fill(["menagerie"]));
  expect(read("src-tauri/menagerie.desktop").split("\n")).toEqual(
    expect.arrayContaining(["Exec={{exec}} %u", "MimeType=x-scheme-handler/menagerie;"]),
  );
});

describe("Android", () => {
  const APP = "src-tauri/gen/android/app";
  const MANIFEST = "main/AndroidManifest.xml";

  /** The attributes and text of each element named `tag`, in a file of the app's sources. */
  function elements(file, tag) {
    const xml = new DOMParser().parseFromString(read(`${APP}/src/${file}`), "text/xml");
    return [...xml.getElementsByTagName(tag)].map(({ attributes, textContent }) => ({
      ...Object.fromEntries([...attributes].map(({ localName, value }) => [localName, value])),
      text: textContent,
    }));
  }
  const resource = (file, tag, name) =>
    elements(`main/res/${file}.xml`, tag).find((element) => element.name === name).text;
  const [application] = elements(MANIFEST, "application");

  test("a release may only vibrate, and only a debug build may use the network", () => {
    const permissions = readdirSync(`${APP}/src`).flatMap((variant) =>
      elements(`${variant}/AndroidManifest.xml`, "uses-permission").map(
        ({ name }) => `${variant} ${name}`,
      ),
    );
    expect(permissions.sort()).toEqual([
      "debug android.permission.INTERNET",
      "main android.permission.VIBRATE",
    ]);
  });

  test("Gradle agrees with Tauri's configuration, and finds its npm script", () => {
    const gradle = assignmentsIn(`${APP}/build.gradle.kts`);
    expect(gradle.applicationId).toBe(config.identifier);
    expect(gradle.minSdk).toBe(String(config.bundle.android.minSdkVersion));
    expect(packageJson.scripts.tauri).toBe("tauri");
  });

  test("the name is in both languages, and the launch colour is the window's", () => {
    expect(application.label).toBe("@string/app_name");
    expect(resource("values/strings", "string", "app_name")).toBe("Menagerie");
    expect(resource("values-zh/strings", "string", "app_name")).toBe("百兽园");
    const colour = resource("values/themes", "item", "android:windowBackground");
    expect(resource("values/colors", "color", colour.replace("@color/", ""))).toBe(
      config.app.windows[0].backgroundColor,
    );
  });

  test("the web view hears of the system's theme, and is not made again when it changes", () => {
    const [theme] = elements("main/res/values/themes.xml", "style");
    expect(theme.parent).toContain(".DayNight.");
    expect(elements(MANIFEST, "activity")[0].configChanges.split("|")).toContain("uiMode");
  });

  test.each(["foreground", "background", "monochrome"])("the adaptive icon has a %s", (layer) => {
    const [{ drawable }] = elements("main/res/mipmap-anydpi-v26/ic_launcher.xml", layer);
    const picture = drawable.replace("@mipmap", "mipmap-xxhdpi");
    expect(existsSync(`${APP}/src/main/res/${picture}.png`)).toBe(true);
  });

  test("the app may look for speech engines, and for no other app", () => {
    expect(elements(MANIFEST, "queries")).toHaveLength(1);
    expect(elements(MANIFEST, "package")).toEqual([]);
    expect(elements(MANIFEST, "action").map(({ name }) => name)).toEqual([
      "android.intent.action.TTS_SERVICE",
      "android.intent.action.MAIN",
      "android.intent.action.VIEW",
      "org.chromium.arc.intent.action.VIEW",
    ]);
  });

  test("a menagerie:// link goes to the one activity, and no other link does", () => {
    expect(elements(MANIFEST, "data")).toEqual([{ scheme: "menagerie", text: "" }]);
    expect(elements(MANIFEST, "activity")).toMatchObject([{ launchMode: "singleTask" }]);
  });

  test("a change of display size keeps the activity", () => {
    expect(elements(MANIFEST, "activity")[0].configChanges.split("|")).toContain("density");
  });

  test.each([
    ["dataExtractionRules", 2],
    ["fullBackupContent", 1],
  ])("the system backs up the saves alone, by %s", (attribute, waysOfCopying) => {
    expect(application.allowBackup).toBe("true");
    const rules = elements(`main/res/${application[attribute].slice(1)}.xml`, "include");
    const released = readdirSync("tests/fixtures/saves/v1");
    const paths = [...released, "device-a.json", "device-b.json", "players"];
    const saves = paths.map((path) => ({ domain: "root", path }));
    expect(rules).toMatchObject(Array(waysOfCopying).fill(saves).flat());
  });
});

describe("iOS", () => {
  const APP = "src-tauri/gen/apple/menagerie_iOS";
  const info = parsePlist(read("src-tauri/Info.ios.plist"));

  test("the oldest system is the one that the UI is built for", () => {
    expect(config.bundle.iOS.minimumSystemVersion).toBe(OLDEST_WEB_VIEWS.ios);
  });

  test("every language has the app's name, and a purpose for the photo library", () => {
    const purpose = {
      NSPhotoLibraryUsageDescription: expect.stringMatching(/\S/),
      NSPhotoLibraryAddUsageDescription: expect.stringMatching(/\S/),
    };
    expect(info).toMatchObject(purpose);
    const texts = info.CFBundleLocalizations.map((language) =>
      assignmentsIn(`${APP}/${language}.lproj/InfoPlist.strings`),
    );
    expect(texts).toEqual(
      ["Menagerie", "百兽园", "百獸園"].map((name) => ({ CFBundleDisplayName: name, ...purpose })),
    );
  });

  test("there is one scene, and the manifest names its delegate", () => {
    expect(info.UIApplicationSceneManifest).toMatchObject({
      UIApplicationSupportsMultipleScenes: false,
      UISceneConfigurations: {
        UIWindowSceneSessionRoleApplication: [{ UISceneDelegateClassName: "TaoSceneDelegate" }],
      },
    });
  });

  test("the privacy manifest declares no tracking and no collected data", () => {
    expect(parsePlist(read(`${APP}/PrivacyInfo.xcprivacy`))).toMatchObject({
      NSPrivacyTracking: false,
      NSPrivacyCollectedDataTypes: [],
    });
  });

  test("the App Store icon has no alpha channel", async () => {
    const icon = sharp(`${APP}/../Assets.xcassets/AppIcon.appiconset/AppIcon-512@2x.png`);
    expect((await icon.metadata()).hasAlpha).toBe(false);
  });
});

test.each(
  [
    ["android/en-US", "android/zh-CN", "android/zh-TW"].map((folder) => [
      folder,
      { title: 30, short_description: 80, full_description: 4000 },
    ]),
    ["en-US", "zh-Hans", "zh-Hant"].map((folder) => [
      folder,
      { name: 30, subtitle: 30, keywords: 100, description: 4000 },
    ]),
  ].flat(),
)("the store listing in %s is whole, and within the store's limits", (folder, limits) => {
  for (const [field, limit] of Object.entries(limits)) {
    const { length } = read(`fastlane/metadata/${folder}/${field}.txt`).trim();
    expect([field, length > 0 && length <= limit]).toEqual([field, true]);
  }
});
