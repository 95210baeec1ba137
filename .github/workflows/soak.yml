# Plays matches that no earlier night has played, under faults that each seed picks. A failure's
# log ends with a command that repeats it, and its bundles are among the run's artifacts.
name: Nightly soak

on:
  schedule:
    - cron: "17 2 * * *"
  workflow_dispatch:
    inputs:
      seeds:
        description: Seeds as A..B, with B excluded. Leave it empty for fresh ones.

permissions:
  contents: read

env:
  SEEDS_PER_RUN: 4000
  FRAMES: 5000

jobs:
  build:
    runs-on: ubuntu-24.04
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v4
      - name: Build netcheck
        run: |
          source scripts/lib.sh
          need_rust
          cargo build --release --locked --package netcheck
      - uses: actions/upload-artifact@v4
        with:
          name: netcheck
          path: target/release/netcheck

  soak:
    needs: build
    runs-on: ubuntu-24.04
    # Longer than --timeout, so that a hang still leaves its reports.
    timeout-minutes: 60
    strategy:
      fail-fast: false
      matrix:
        # A Siege costs many times what the others do, so it gets fewer of the seeds.
        include:
          - { name: descent-1, options: --shard 1/8 }
          - { name: descent-2, options: --shard 2/8 }
          - { name: descent-3, options: --shard 3/8 }
          - { name: descent-4, options: --shard 4/8 }
          - { name: descent-5, options: --shard 5/8 }
          - { name: descent-6, options: --shard 6/8 }
          - { name: descent-7, options: --shard 7/8 }
          - { name: descent-8, options: --shard 8/8 }
          - { name: siege, options: --mode siege --autoplay --shard 1/31 }
          - { name: master, options: --master --autoplay --shard 2/31 }
          - { name: arena, options: --mode arena --autoplay --shard 1/11 }
          - { name: teams, options: --teams --autoplay --shard 2/11 }
    steps:
      - uses: actions/download-artifact@v4
        with:
          name: netcheck
      - name: Soak
        env:
          SEEDS: ${{ inputs.seeds }}
          OPTIONS: ${{ matrix.options }}
        # The run's number picks the seeds, so a re-run repeats them and no other run does.
        run: |
          first=$((GITHUB_RUN_NUMBER * SEEDS_PER_RUN))
          seeds=${SEEDS:-$first..$((first + SEEDS_PER_RUN))}
          echo "Seeds $seeds with $OPTIONS" | tee -a "$GITHUB_STEP_SUMMARY"
          read -ra options <<<"$OPTIONS"
          chmod +x netcheck
          mkdir reports
          ./netcheck soak --chaos --seeds "$seeds" "${options[@]}" --frames "$FRAMES" \
            --timeout 3000 --junit reports/junit.xml --out reports/bundles \
            --json >reports/report.json
      - uses: actions/upload-artifact@v4
        if: always()
        with:
          name: soak-${{ matrix.name }}
          path: reports
