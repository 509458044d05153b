name: Build

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:

permissions:
  contents: read

env:
  PLUGINVAL: https://github.com/Tracktion/pluginval/releases/download/v1.0.4

jobs:
  linux:
    runs-on: ubuntu-latest
    container: debian:12
    steps:
      - run: apt-get update && apt-get install -y --no-install-recommends ca-certificates curl git unzip
      - uses: actions/checkout@v4
      - name: Put pluginval on the PATH
        run: |
          git config --global --add safe.directory "$PWD"
          curl -fsSL "$PLUGINVAL/pluginval_Linux.zip" -o /tmp/pluginval.zip
          unzip /tmp/pluginval.zip -d /usr/local/bin
      - run: .ci/run
      - run: cmake --build build --target package
      - uses: actions/upload-artifact@v4
        with:
          name: linux
          path: build/packages/swarmline*

  wine:
    runs-on: ubuntu-latest
    container: debian:12
    steps:
      - run: apt-get update && apt-get install -y --no-install-recommends bzip2 ca-certificates git
      - uses: actions/checkout@v4
      - uses: mamba-org/setup-micromamba@v2
        with:
          micromamba-binary-path: /usr/local/bin/micromamba
          init-shell: none
      - run: scripts/cross windows

  macos:
    runs-on: macos-15
    steps:
      - uses: actions/checkout@v4
      - name: Set up vcpkg and pluginval
        run: |
          git clone https://github.com/microsoft/vcpkg "$RUNNER_TEMP/vcpkg"
          "$RUNNER_TEMP/vcpkg/bootstrap-vcpkg.sh" -disableMetrics
          command -v pkg-config || brew install pkg-config
          echo "VCPKG_ROOT=$RUNNER_TEMP/vcpkg" >> "$GITHUB_ENV"
          curl -fsSL "$PLUGINVAL/pluginval_macOS.zip" -o "$RUNNER_TEMP/pluginval.zip"
          unzip "$RUNNER_TEMP/pluginval.zip" -d "$RUNNER_TEMP"
          echo "$RUNNER_TEMP/pluginval.app/Contents/MacOS" >> "$GITHUB_PATH"
      - run: cmake --preset macos
      - run: cmake --build --preset macos
      - run: ctest --preset macos
      - name: Validate the Audio Units
        run: |
          cmake --install build --prefix "$HOME" --component Plugins
          killall -9 AudioComponentRegistrar || true
          auval -strict -v aumu Swin Swrm
          auval -strict -v aumf Swfx Swrm
          auval -strict -v aumi Swmi Swrm
      - run: cmake --build build --target package
      - uses: actions/upload-artifact@v4
        with:
          name: macos
          path: build/packages/swarmline*

  windows:
    runs-on: windows-2022
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v4
      - uses: ilammy/msvc-dev-cmd@v1
      - name: Set up vcpkg and pluginval
        run: |
          git clone https://github.com/microsoft/vcpkg "$RUNNER_TEMP/vcpkg"
          "$RUNNER_TEMP/vcpkg/bootstrap-vcpkg.bat" -disableMetrics
          echo "VCPKG_ROOT=$RUNNER_TEMP/vcpkg" >> "$GITHUB_ENV"
          curl -fsSL "$PLUGINVAL/pluginval_Windows.zip" -o pluginval.zip
          7z x pluginval.zip -o"$RUNNER_TEMP/pluginval"
          echo "$RUNNER_TEMP/pluginval" >> "$GITHUB_PATH"
      # PowerShell from here on: Git's bash puts its own link.exe before the linker.
      - run: cmake --preset windows
        shell: pwsh
      - run: cmake --build --preset windows
        shell: pwsh
      - run: ctest --preset windows
        shell: pwsh
      - run: cmake --build build --target package
        shell: pwsh
      - uses: actions/upload-artifact@v4
        with:
          name: windows
          path: build/packages/swarmline*

  release:
    if: startsWith(github.ref, 'refs/tags/v')
    needs: [linux, macos, windows]
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          path: packages
          merge-multiple: true
      - run: gh release create "$GITHUB_REF_NAME" packages/* --repo "$GITHUB_REPOSITORY" --generate-notes
        env:
          GH_TOKEN: ${{ github.token }}
