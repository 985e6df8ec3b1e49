name: Release
on:
  push:
    tags: ["v[0-9]*"]
permissions:
  contents: read
env:
  RUSTUP_TOOLCHAIN: "1.95.0"

jobs:
  package:
    strategy:
      matrix:
        os: [ubuntu-24.04, ubuntu-24.04-arm, macos-15, macos-15-intel, windows-2025]
    runs-on: ${{ matrix.os }}
    steps:
      - uses: actions/checkout@v6
      - run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal
        shell: bash
      - run: packaging/build
        shell: bash
      - uses: actions/upload-artifact@v7
        with:
          name: ${{ matrix.os }}
          path: target/packages/

  publish:
    needs: package
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v8
        with:
          merge-multiple: true
      - run: gh release create "$GITHUB_REF_NAME" --repo "$GITHUB_REPOSITORY" --generate-notes ./*
        env:
          GH_TOKEN: ${{ github.token }}
