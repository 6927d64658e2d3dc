name: Release

on:
  push:
    tags: ["v*"]

permissions:
  contents: read
  pages: read

jobs:
  android:
    uses: ./.github/workflows/android.yml
    with:
      aab: true
    secrets: inherit

  ios:
    runs-on: macos-latest
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v5
      - uses: ./.github/actions/set-up
        with:
          rust-targets: aarch64-apple-ios
      - uses: ./.github/actions/site-address
        with:
          address: ${{ vars.MENAGERIE_SITE }}
      - name: Build, and sign if there is a key
        env:
          TEAM: ${{ secrets.APPLE_DEVELOPMENT_TEAM }}
          ISSUER: ${{ secrets.APPLE_API_ISSUER }}
          KEY_ID: ${{ secrets.APPLE_API_KEY }}
          KEY: ${{ secrets.APPLE_API_PRIVATE_KEY }}
        run: |
          signing=(--no-sign)
          # Tauri takes an empty variable for a set one, so these are exported only with a key.
          if [ -n "$KEY" ]; then
            export APPLE_DEVELOPMENT_TEAM="$TEAM" APPLE_API_ISSUER="$ISSUER" APPLE_API_KEY="$KEY_ID"
            export APPLE_API_KEY_PATH="$RUNNER_TEMP/AuthKey_$KEY_ID.p8"
            printf '%s\n' "$KEY" > "$APPLE_API_KEY_PATH"
            signing=(--export-method app-store-connect)
          fi
          npm run tauri -- ios init --ci
          npm run tauri -- ios build --ci "${signing[@]}"
      - uses: actions/upload-artifact@v7
        with:
          name: ios
          path: src-tauri/gen/apple/build/**/*.ipa
          if-no-files-found: error

  desktop:
    strategy:
      fail-fast: false
      matrix:
        include:
          # An old Ubuntu, so that the binary's glibc is old enough for it and for Debian 12.
          - os: ubuntu-24.04
            container: ubuntu:22.04
            arguments: --bundles deb appimage
          - os: macos-latest
            rust-targets: aarch64-apple-darwin, x86_64-apple-darwin
            arguments: --bundles dmg --target universal-apple-darwin
          - os: windows-latest
            arguments: --bundles nsis msi
    runs-on: ${{ matrix.os }}
    container: ${{ matrix.container }}
    timeout-minutes: 60
    steps:
      - name: Install what the bare container lacks, and what the AppImage needs
        if: matrix.container
        env:
          DEBIAN_FRONTEND: noninteractive
        run: |
          apt-get update
          apt-get install --yes build-essential ca-certificates curl git zstd \
            desktop-file-utils file patchelf librsvg2-dev xdg-utils gstreamer1.0-plugins-good
          # The AppImage's tools are AppImages, and a container has no FUSE to mount them with.
          echo APPIMAGE_EXTRACT_AND_RUN=1 >> "$GITHUB_ENV"
      - uses: actions/checkout@v5
      - uses: ./.github/actions/set-up
        with:
          rust-targets: ${{ matrix.rust-targets }}
      - uses: ./.github/actions/site-address
        with:
          address: ${{ vars.MENAGERIE_SITE }}
      - run: npm run package -- ${{ matrix.arguments }}
        shell: bash
      - uses: actions/upload-artifact@v7
        with:
          name: ${{ runner.os }}
          path: |
            target/release/bundle/deb/*.deb
            target/release/bundle/appimage/*.AppImage
            target/universal-apple-darwin/release/bundle/dmg/*.dmg
            target/release/bundle/nsis/*.exe
            target/release/bundle/msi/*.msi
          if-no-files-found: error

  publish:
    needs: [android, ios, desktop]
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v7
        with:
          path: files
      - name: Attach every file to a release
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
        run: |
          mapfile -t files < <(find files -type f)
          gh release create "$GITHUB_REF_NAME" --verify-tag --generate-notes "${files[@]}"
