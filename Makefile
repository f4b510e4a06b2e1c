# Every target only wraps go commands: without make, type them yourself.

ADDR ?= 127.0.0.1:8000

.PHONY: run dist test

# Build the game and serve it.
run:
	go run ./cmd/build -quick
	go run ./cmd/serve -addr $(ADDR) -dir web/dist

# Write the static site to web/dist.
dist:
	go run ./cmd/build

# Run every test. Those in web/e2e use Chromium.
test:
	go test ./...
	go -C web/e2e test -timeout 60m
