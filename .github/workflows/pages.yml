# Tests the game, builds it and publishes it on GitHub Pages. Set Settings > Pages >
# Source to "GitHub Actions". The optional variable RELAY names an ntfy server.
name: Pages

on:
  push:
    branches: [main]
  workflow_dispatch:

permissions:
  contents: read

concurrency:
  group: pages
  cancel-in-progress: false

jobs:
  build:
    runs-on: ubuntu-latest
    timeout-minutes: 45
    permissions:
      contents: read
      pages: read
    steps:
      - uses: actions/checkout@v5
        with:
          fetch-depth: 0 # the tests of upgrades build earlier releases
          persist-credentials: false
      - uses: actions/setup-go@v6
        with:
          go-version-file: go.mod
      - id: pages
        uses: actions/configure-pages@v5
      # An empty CI skips a test whose program the runner lacks, such as ntfy.
      - name: Test
        run: CI='' make test
      - name: Build
        env:
          RELAY: ${{ vars.RELAY }}
          URL: ${{ steps.pages.outputs.base_url }}
        run: go run ./cmd/build -relay "$RELAY" -url "$URL"
      - uses: actions/upload-pages-artifact@v4
        with:
          path: web/dist

  deploy:
    needs: build
    runs-on: ubuntu-latest
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deployment.outputs.page_url }}
    steps:
      - id: deployment
        uses: actions/deploy-pages@v4
