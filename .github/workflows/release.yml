# Builds all that a release holds. For a tag such as v0.2.0 it also drafts the release on GitHub.
name: Release

on:
  push:
    tags: ['v*']
  workflow_dispatch:

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  wheels:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-24.04, ubuntu-24.04-arm, macos-15, macos-15-intel, windows-2025]
    runs-on: ${{ matrix.os }}
    steps:
      - uses: actions/checkout@v6
      # The Boost of the manylinux images is too old. cibuildwheel copies this one in with the project.
      - uses: mamba-org/setup-micromamba@v2
        with:
          environment-name: boost
          create-args: --channel conda-forge libboost-headers
          init-shell: none
      - run: |
          mkdir -p build/boost
          cp -R "$(find "$MAMBA_ROOT_PREFIX/envs/boost" -type d -path '*/include/boost')" build/boost
      - if: runner.os == 'Windows'
        run: C:/msys64/usr/bin/pacman.exe -Sy --noconfirm mingw-w64-ucrt-x86_64-{gcc,libiconv}
      - if: runner.os == 'Windows'
        run: echo C:/msys64/ucrt64/bin >>"$GITHUB_PATH"
      - uses: pypa/cibuildwheel@v4.2.0
      - uses: actions/upload-artifact@v6
        with:
          name: release-wheels-${{ matrix.os }}
          path: wheelhouse/*.whl

  linux:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-24.04, ubuntu-24.04-arm]
    runs-on: ${{ matrix.os }}
    container: debian:12
    steps:
      - uses: actions/checkout@v6
      - run: scripts/install-packages ci && ./run-tests native
      - run: build/release/signature <tests/platforms/signature/requests.jsonl >signature.jsonl
      - run: cpack --config build/release/CPackConfig.cmake -B dist
      - uses: actions/upload-artifact@v6
        with:
          name: release-${{ matrix.os }}
          path: dist/suan*
      - uses: actions/upload-artifact@v6
        with:
          name: signature-${{ matrix.os }}
          path: signature.jsonl

  macos:
    strategy:
      fail-fast: false
      matrix:
        os: [macos-15, macos-15-intel]
    runs-on: ${{ matrix.os }}
    steps:
      - uses: actions/checkout@v6
      - run: brew install boost cairo pango googletest nlohmann-json
      - run: |
          cmake -B build/release -G Ninja -DSUAN_BUILD_TESTS=ON -DCMAKE_OSX_DEPLOYMENT_TARGET=11.0
          cmake --build build/release
      # These two drive the command with GNU's tools.
      - run: ctest --test-dir build/release --output-on-failure --exclude-regex '^(cli|draw)$'
      - run: build/release/signature <tests/platforms/signature/requests.jsonl >signature.jsonl
      - run: cpack --config build/release/CPackConfig.cmake -B dist
      - uses: actions/upload-artifact@v6
        with:
          name: release-${{ matrix.os }}
          path: dist/suan*
      - uses: actions/upload-artifact@v6
        with:
          name: signature-${{ matrix.os }}
          path: signature.jsonl

  # The script compares the signature itself, here and in the next job.
  windows:
    runs-on: ubuntu-24.04
    container: debian:12
    steps:
      - uses: actions/checkout@v6
      - run: apt-get update && apt-get install --yes ca-certificates
      - uses: mamba-org/setup-micromamba@v2
        with:
          init-shell: none
      - run: scripts/check-platforms windows
      - run: cpack --config build/platforms/windows/CPackConfig.cmake -B dist
      - uses: actions/upload-artifact@v6
        with:
          name: release-windows
          path: dist/suan*

  web:
    runs-on: ubuntu-24.04
    container: debian:12
    steps:
      - uses: actions/checkout@v6
      - run: ./run-tests web && scripts/check-platforms wasm
      - run: mkdir dist && cp build/npm/suan-*.tgz dist && tar -czf dist/suan-page.tar.gz -C build web
      - uses: actions/upload-artifact@v6
        with:
          name: release-web
          path: dist/suan*

  release:
    needs: [wheels, linux, macos, windows, web]
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/checkout@v6
      - uses: actions/download-artifact@v5
        with:
          pattern: signature-*
          path: signatures
      - name: Compare the signatures
        run: diff --brief --from-file signatures/*/signature.jsonl
      - uses: actions/download-artifact@v5
        with:
          pattern: release-*
          path: dist
          merge-multiple: true
      - run: pipx run build --sdist --outdir dist
      - name: Draft the release
        if: github.ref_type == 'tag'
        env:
          GH_TOKEN: ${{ github.token }}
        run: |
          grep "^project(suan VERSION ${GITHUB_REF_NAME#v} " CMakeLists.txt
          gh release create "$GITHUB_REF_NAME" dist/* --draft --verify-tag --generate-notes
