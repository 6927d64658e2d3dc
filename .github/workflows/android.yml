name: Android

on:
  workflow_call:
    inputs:
      aab:
        description: Also build the bundle for Google Play, if there is a lasting key to sign it with
        type: boolean
        default: false

permissions:
  contents: read
  pages: read

jobs:
  build:
    runs-on: ubuntu-24.04
    timeout-minutes: 90
    steps:
      - uses: actions/checkout@v5
      - uses: ./.github/actions/set-up
        with:
          rust-targets: aarch64-linux-android, armv7-linux-androideabi, x86_64-linux-android
      - uses: ./.github/actions/site-address
        with:
          address: ${{ vars.MENAGERIE_SITE }}
      - uses: actions/setup-java@v5
        with:
          distribution: temurin
          java-version: 17

      - name: Use the lasting key, if there is one
        env:
          KEYSTORE: ${{ secrets.ANDROID_KEYSTORE }}
          KEY_ALIAS: ${{ secrets.ANDROID_KEY_ALIAS }}
          PASSWORD: ${{ secrets.ANDROID_KEY_PASSWORD }}
        working-directory: src-tauri/gen/android
        run: |
          if [ -z "$KEYSTORE" ]; then
            echo "::notice::Signed with a throwaway debug key. See docs/dev/building.md."
            exit 0
          fi
          base64 --decode <<< "$KEYSTORE" > release.jks
          printf 'storeFile=release.jks\nkeyAlias=%s\npassword=%s\n' \
            "$KEY_ALIAS" "${PASSWORD//\\/\\\\}" > keystore.properties

      - name: Build
        env:
          AAB: ${{ inputs.aab && '--aab' || '' }}
        run: |
          if [ -n "$AAB" ] && [ ! -f src-tauri/gen/android/keystore.properties ]; then
            echo "::warning::No AAB is built: Google Play refuses one signed with a debug key."
            AAB=""
          fi
          export NDK_HOME="$ANDROID_NDK_LATEST_HOME"
          npm run tauri -- android build --ci --apk ${AAB:+"$AAB"} --target aarch64 armv7 x86_64
          outputs=src-tauri/gen/android/app/build/outputs
          mkdir out
          cp "$outputs/apk/universal/release/app-universal-release.apk" out/Menagerie.apk
          if [ -n "$AAB" ]; then
            cp "$outputs/bundle/universalRelease/app-universal-release.aab" out/Menagerie.aab
          fi

      - name: Check the permissions and the 16 KB alignment
        run: |
          tools=$(printf '%s\n' "$ANDROID_HOME"/build-tools/* | sort --version-sort | tail -1)
          "$tools/aapt2" dump permissions out/Menagerie.apk | tee permissions.txt
          grep --quiet android.permission.VIBRATE permissions.txt
          if grep android.permission.INTERNET permissions.txt; then exit 1; fi
          "$tools/zipalign" -c -P 16 4 out/Menagerie.apk
          unzip -q out/Menagerie.apk 'lib/*'
          alignments=$(readelf --segments --wide lib/*/*.so | awk '$1 == "LOAD" { print $NF }')
          test "$(sort --unique <<< "$alignments")" = 0x4000

      - uses: actions/upload-artifact@v7
        with:
          name: android
          path: out/
          if-no-files-found: error
