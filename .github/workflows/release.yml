name: Release

on:
  push:
    tags: ['v*']
  workflow_dispatch:

permissions:
  contents: read

jobs:
  package:
    strategy:
      fail-fast: false
      matrix:
        # The oldest Ubuntu, so that the game starts with an old glibc.
        os: [ubuntu-22.04, windows-latest, macos-latest]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 120
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v4
      - name: Package
        env:
          STEAM_APP_ID: ${{ vars.STEAM_APP_ID || 480 }}
          DISCORD_APP_ID: ${{ vars.DISCORD_APP_ID }}
        run: scripts/package --app-id "$STEAM_APP_ID" ${DISCORD_APP_ID:+--discord-app-id "$DISCORD_APP_ID"}
      - name: Check that the unpacked game finds its library
        run: |
          mkdir unpacked
          tar -xzf dist/*.tar.gz -C unpacked --strip-components 1
          unpacked/gloam --version
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.os }}
          path: dist/*.tar.gz

  draft:
    if: github.ref_type == 'tag'
    needs: package
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          merge-multiple: true
      - name: Draft the release
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
        run: gh release create "$GITHUB_REF_NAME" --draft --generate-notes ./*.tar.gz
