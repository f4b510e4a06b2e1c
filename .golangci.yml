version: "2"

run:
  timeout: 30m
  allow-parallel-runners: true

linters:
  default: standard
  enable:
    - bodyclose
    - copyloopvar
    - durationcheck
    - errorlint
    - gochecksumtype
    - gocritic
    - intrange
    - misspell
    - nolintlint
    - predeclared
    - revive
    - unconvert
    - unparam
    - usestdlibvars
    - wastedassign
  settings:
    gochecksumtype:
      default-signifies-exhaustive: false
    gocritic:
      disabled-checks:
        - mapKey # Spaces are empty cells, so tests have them in their keys.
  exclusions:
    presets:
      - std-error-handling # Close, Print and the like
    rules:
      - path: _test\.go # A test looks only at the effects and parts that it is about.
        linters: [gochecksumtype]

formatters:
  enable:
    - gofmt

issues:
  max-issues-per-linter: 0
  max-same-issues: 0
