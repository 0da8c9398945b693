name: Test and deploy

on:
  push:
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

jobs:
  # Lint, types, and the tests that need no program but the runner's own Chrome.
  test:
    runs-on: ubuntu-24.04
    timeout-minutes: 45
    permissions:
      contents: read
      pages: read
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      - uses: actions/setup-node@v6
        with:
          node-version: 22
      - run: make test-core
      - if: github.ref == 'refs/heads/main'
        id: pages
        uses: actions/configure-pages@v6
      # Builds are reproducible, so only these settings differ from the one that the tests played.
      - if: github.ref == 'refs/heads/main'
        run: make site
        env:
          DARKNESS_RELAY: ${{ vars.DARKNESS_RELAY }}
          DARKNESS_ICE: ${{ vars.DARKNESS_ICE }}
          DARKNESS_URL: ${{ steps.pages.outputs.base_url }}
      - if: github.ref == 'refs/heads/main'
        uses: actions/upload-pages-artifact@v5
        with:
          path: _site

  # Real WebRTC, Firefox, WebKit and MediaWiki install programs of their own. No deploy waits here.
  test-rest:
    runs-on: ubuntu-24.04 # The packages that the tests install have this release's names.
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      - uses: actions/setup-node@v6
        with:
          node-version: 22
      # The tests of rooms make a network namespace, which Ubuntu forbids to plain users.
      - run: sudo sysctl -w kernel.apparmor_restrict_unprivileged_userns=0
      - run: make test-rest

  deploy:
    if: github.ref == 'refs/heads/main'
    needs: test
    runs-on: ubuntu-latest
    concurrency: pages
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deployment.outputs.page_url }}
    steps:
      - id: deployment
        uses: actions/deploy-pages@v5
