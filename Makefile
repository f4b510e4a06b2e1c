# The targets only wrap go commands (and npm, to lint the JavaScript).
# Without make, type them yourself.

ADDR ?= 127.0.0.1:8000
SITE ?= web/dist
BASELINE ?=

GOLANGCI_VERSION := v2.15.0
GOLANGCI := $(CURDIR)/.tools/$(GOLANGCI_VERSION)/golangci-lint
WASM := GOOS=js GOARCH=wasm
E2E := go -C web/e2e test -timeout 60m

.PHONY: run dist package test test-browsers lint lint-go lint-js bench bench-site bench-engine screenshots

# Build the game and serve it.
run:
	go run ./cmd/build -quick
	go run ./cmd/serve -addr $(ADDR) -dir web/dist

# Write the static site to web/dist.
dist:
	go run ./cmd/build

# Write the release archives to .packages.
package:
	go run ./cmd/package

# Run every test. Those in web/e2e use Chromium. The tests of web are never
# taken from the cache, which cannot see the source that they compile.
test:
	go test -timeout 30m ./engine/... ./app/... ./cmd/...
	go test -timeout 30m -count 1 ./web/...
	$(E2E)

# Play in Firefox and WebKit.
test-browsers:
	go -C web/e2e/others test -v

lint: lint-go lint-js

# golangci-lint runs gofmt too.
lint-go: $(GOLANGCI)
	go vet ./...
	$(WASM) go vet ./...
	go -C web/e2e vet ./...
	$(GOLANGCI) run
	$(WASM) $(GOLANGCI) run
	cd web/e2e && $(GOLANGCI) run

$(GOLANGCI):
	GOBIN=$(@D) go install github.com/golangci/golangci-lint/v2/cmd/golangci-lint@$(GOLANGCI_VERSION)

lint-js:
	npm --prefix web/.lint ci --prefer-offline --ignore-scripts --no-audit --no-fund
	npm --prefix web/.lint run lint

bench: bench-site bench-engine

# Measure the site in the folder SITE, against the one in BASELINE if given.
bench-site: $(if $(filter web/dist,$(SITE)),dist)
	go -C web/e2e/bench test -bench . -benchtime 9x -timeout 60m -site "$(abspath $(SITE))" -baseline "$(abspath $(BASELINE))"

# Measure the engine natively, then as WebAssembly under Node. Go's wasm has
# room for only a small environment.
bench-engine:
	go test -run '^$$' -bench . ./engine/...
	$(WASM) go test -run '^$$' -bench . -exec "env -i 'PATH=$(PATH)' '$(shell go env GOROOT)/lib/wasm/go_js_wasm_exec'" ./engine/...

# Take the pictures in web/static/screenshots and icons again.
screenshots:
	$(E2E) -run TestScreenshots -screenshots ../static
