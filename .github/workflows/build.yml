name: Build

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

concurrency:
  group: ${{ github.workflow }}-${{ github.ref }}
  cancel-in-progress: ${{ github.event_name == 'pull_request' }}

jobs:
  linux:
    runs-on: ubuntu-24.04
    timeout-minutes: 120
    container:
      image: debian:12
      # The tests attach to processes, and the trial of the packages mounts a root of its own.
      options: --init --privileged
    steps:
      - name: Install Git
        run: |
          apt-get update && apt-get install --yes --no-install-recommends ca-certificates git zstd
          git config --global --add safe.directory "$GITHUB_WORKSPACE"
      - uses: actions/checkout@v5
      - uses: actions/cache@v4
        with:
          path: |
            ~/.cache/ccache
            ~/.cache/playscope-build
            ~/.cache/playscope-lint
          key: linux-${{ github.sha }}
          restore-keys: linux-
      - name: Lint and test
        run: .ci/run
      - name: Package
        run: ./dev package
      - name: Try the packages
        if: github.ref_type == 'tag' || github.event_name == 'workflow_dispatch'
        run: ./dev package --check
      - uses: actions/upload-artifact@v4
        with:
          name: built-on-linux
          path: build/packages/
          if-no-files-found: error

  sanitizers:
    runs-on: ubuntu-24.04
    timeout-minutes: 90
    strategy:
      fail-fast: false
      matrix:
        sanitizer: [address, thread]
    container:
      image: debian:12
      options: --init --cap-add SYS_PTRACE --security-opt seccomp=unconfined
    steps:
      - name: Install Git
        run: apt-get update && apt-get install --yes --no-install-recommends ca-certificates git
      - uses: actions/checkout@v5
      - run: ./dev sanitize ${{ matrix.sanitizer }}
      - uses: actions/upload-artifact@v4
        if: failure()
        with:
          name: reports-${{ matrix.sanitizer }}
          path: build/*san/reports/

  native:
    name: ${{ matrix.name }}
    runs-on: ${{ matrix.runner }}
    # The first run builds Qt.
    timeout-minutes: 360
    strategy:
      fail-fast: false
      matrix:
        include:
          - name: windows
            runner: windows-2025
            shell: msys2 {0}
            triplet: x64-mingw-static-release
          - name: macos
            runner: macos-26
            shell: bash
            triplet: arm64-osx-release
    defaults:
      run:
        shell: ${{ matrix.shell }}
    env:
      TRIPLET: ${{ matrix.triplet }}
      # The first release whose C++ library has std::to_chars for floating point. The ports follow it too.
      MACOSX_DEPLOYMENT_TARGET: "13.3"
      VCPKG_ROOT: ${{ github.workspace }}/build/vcpkg
      VCPKG_DEFAULT_BINARY_CACHE: ${{ github.workspace }}/build/vcpkg-cache
    steps:
      - uses: actions/checkout@v5
      - uses: actions/checkout@v5
        with:
          repository: microsoft/vcpkg
          # The baseline of vcpkg.json.
          ref: 2026.07.29
          path: build/vcpkg
          fetch-depth: 0
      - uses: msys2/setup-msys2@v2
        if: runner.os == 'Windows'
        with:
          msystem: UCRT64
          path-type: inherit
          pacboy: gcc:p cmake:p ninja:p nsis:p
      - name: Install what the ports build with
        if: runner.os == 'macOS'
        run: brew install autoconf autoconf-archive automake libtool ninja pkgconf
      - uses: actions/cache/restore@v4
        id: ports
        with:
          path: build/vcpkg-cache
          key: vcpkg-${{ matrix.triplet }}-${{ github.sha }}
          restore-keys: vcpkg-${{ matrix.triplet }}-
      - name: Configure
        run: |
          mkdir -p build/vcpkg-cache
          cmake --preset release --toolchain "$VCPKG_ROOT/scripts/buildsystems/vcpkg.cmake" \
            "-DVCPKG_TARGET_TRIPLET=$TRIPLET" "-DVCPKG_HOST_TRIPLET=$TRIPLET" -DVCPKG_INSTALL_OPTIONS=--clean-after-build
      # Hours of ports are kept even when a later step fails.
      - uses: actions/cache/save@v4
        if: always() && steps.ports.outputs.cache-hit != 'true'
        with:
          path: build/vcpkg-cache
          key: ${{ steps.ports.outputs.cache-primary-key }}
      - name: Build
        run: cmake --build --preset release
      - name: Test
        run: ctest --preset release
      - name: Package
        run: cpack --config build/release/CPackConfig.cmake -B build/packages -D CPACK_PACKAGE_CHECKSUM=SHA256
      - uses: actions/upload-artifact@v4
        with:
          name: built-on-${{ matrix.name }}
          path: build/packages/playscope-*
          if-no-files-found: error
