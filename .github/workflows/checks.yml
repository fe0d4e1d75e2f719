name: Checks

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  checks:
    runs-on: ubuntu-latest
    timeout-minutes: 60
    strategy:
      fail-fast: false
      matrix:
        # The oldest Node that the game supports, and the one that .node-version gives Cloudflare.
        node: ["20.19", "22"]
    # The tests use Debian's browsers.
    container:
      image: node:${{ matrix.node }}-bookworm
      options: --init --shm-size=2g
    steps:
      - uses: actions/checkout@v4
      - run: bash .ci/run
