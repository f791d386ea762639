name: Build

on:
  push:
    branches: [main]
    tags: ['v*']
  pull_request:

permissions:
  contents: read

jobs:
  check:
    runs-on: ubuntu-latest
    timeout-minutes: 90
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-node@v4
        with:
          node-version: 22
          cache: npm
      - run: sudo apt-get update && sudo apt-get install --yes xvfb xauth tiled libgtk-3-0t64 libnss3 libgbm1 libasound2t64 wine wine64
      # Ubuntu has no package of Firefox ESR, which the playable pack's tests look for by this name.
      - uses: browser-actions/setup-firefox@v1
        id: firefox
        with:
          firefox-version: latest-esr
      - run: sudo ln -s '${{ steps.firefox.outputs.firefox-path }}' /usr/local/bin/firefox-esr
      # For Node for Windows, which comes from conda-forge.
      - uses: mamba-org/setup-micromamba@v2
        with:
          micromamba-binary-path: /usr/local/bin/micromamba
      # Ubuntu withholds the user namespaces that Chromium's sandbox needs.
      - run: sudo sysctl kernel.apparmor_restrict_unprivileged_userns=0
      - run: .ci/run
      - run: npm run test:install
      - uses: actions/upload-artifact@v4
        if: failure()
        with:
          name: test-results
          path: test-results

  package:
    needs: check
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-latest, windows-latest, macos-latest]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-node@v4
        with:
          node-version: 22
          cache: npm
      - if: runner.os == 'Linux'
        run: sudo apt-get update && sudo apt-get install --yes libgtk-3-0t64 libnss3 libgbm1 libasound2t64
      # The deb format wants a home page.
      - run: npm pkg set homepage=${{ github.server_url }}/${{ github.repository }}
      - run: npm run package
        env:
          CSC_IDENTITY_AUTO_DISCOVERY: 'false'
      - uses: actions/upload-artifact@v4
        with:
          name: tilewright-${{ runner.os }}
          if-no-files-found: error
          path: |
            release/*.AppImage
            release/*.deb
            release/*.exe
            release/*.dmg
