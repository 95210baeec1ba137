name: CI

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

concurrency:
  group: ci-${{ github.ref }}
  cancel-in-progress: true

jobs:
  check:
    runs-on: ubuntu-24.04
    timeout-minutes: 90
    steps:
      - uses: actions/checkout@v4
      - uses: actions/cache@v4
        with:
          path: |
            ~/.cache/gloam
            ~/.cargo/registry
          key: ci-${{ hashFiles('Cargo.lock') }}
          restore-keys: ci-
      # Ubuntu forbids them by default, and the tests keep real WebRTC inside them.
      - name: Allow private networks
        run: sudo sysctl kernel.apparmor_restrict_unprivileged_userns=0
      - run: .ci/run
