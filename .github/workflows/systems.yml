# The README's commands, on each system, with the Chrome that the runner already has. `.ci/run` is the full check.
name: Systems

on:
  push:
    branches: [main]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

concurrency:
  group: ${{ github.workflow }}-${{ github.ref }}
  cancel-in-progress: true

jobs:
  readme:
    name: ${{ matrix.os }}, Node ${{ matrix.node }}
    runs-on: ${{ matrix.os }}
    timeout-minutes: 45
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-latest, macos-latest, windows-latest]
        node: ["20.19", "26"]
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false

      - uses: actions/setup-node@v5
        with:
          node-version: ${{ matrix.node }}
          package-manager-cache: false

      - name: Install the headless desktop
        if: runner.os == 'Linux'
        run: |
          sudo "$(command -v node)" --input-type=module --eval "
            import { installDebianPackages, missingTestPackages } from './scripts/set-up.mjs';
            installDebianPackages(missingTestPackages());"
          # Ubuntu's AppArmor profile lets only the packaged Chrome start its sandbox.
          echo "CHROME_PATH=$(command -v google-chrome)" >> "$GITHUB_ENV"

      - run: npm start

      - name: doctor
        if: ${{ !cancelled() }}
        run: node apps/harness/dist/cli.js doctor

      - name: npm run harness
        if: ${{ !cancelled() }}
        run: node scripts/check-harness.mjs

      - if: ${{ !cancelled() }}
        run: npm test
