# This workflow has been checked with actionlint, and has never been run.
name: CI

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  check:
    runs-on: ubuntu-24.04
    timeout-minutes: 90
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/setup-node@v5
        with:
          node-version: 22
      - name: Install the Rust that Cargo.toml names
        run: |
          version=$(sed -n 's/^rust-version = "\(.*\)"/\1/p' Cargo.toml)
          rustup toolchain install "$version" --profile minimal --component clippy,rustfmt --no-self-update
          rustup default "$version"
      # Ubuntu's own Chromium is a snap. The runner comes with Chrome.
      - run: .ci/run
        env:
          CHROMIUM: /usr/bin/google-chrome

  build:
    if: startsWith(github.ref, 'refs/tags/v') || github.event_name == 'workflow_dispatch'
    needs: check
    strategy:
      fail-fast: false
      matrix:
        include:
          - { name: linux-x86-64, runner: ubuntu-24.04, binary: onepeg }
          - { name: macos-arm64, runner: macos-15, binary: onepeg }
          - { name: windows-x86-64, runner: windows-2025, binary: onepeg.exe }
    runs-on: ${{ matrix.runner }}
    timeout-minutes: 60
    steps:
      # Text files are compiled in, so Windows must not change their line ends.
      - run: git config --global core.autocrlf false
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - name: Install the Rust that Cargo.toml names
        run: |
          version=$(sed -n 's/^rust-version = "\(.*\)"/\1/p' Cargo.toml)
          rustup toolchain install "$version" --profile minimal --no-self-update
          rustup default "$version"
      - run: cargo build --release --locked
      # An artifact alone would lose the binary's permission to run.
      - run: tar -czf onepeg-${{ matrix.name }}.tar.gz -C target/release ${{ matrix.binary }}
      - uses: actions/upload-artifact@v4
        with:
          name: onepeg-${{ matrix.name }}
          path: onepeg-${{ matrix.name }}.tar.gz
          if-no-files-found: error
