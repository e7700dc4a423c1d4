version: "2"

run:
  build-tags: [toy]

linters:
  enable:
    - bodyclose
    - errorlint
    - gocritic
    - misspell
    - nilerr
    - revive
    - rowserrcheck
    - thelper
    - unconvert
    - unparam
    - usetesting
  settings:
    errcheck:
      # Closing what was only read, and clearing up after a failure, have nothing to report.
      exclude-functions:
        - (*database/sql.Rows).Close
        - (*archive/zip.ReadCloser).Close
        - (*os.File).Close
        - (*os.Root).Close
        - (io.ReadCloser).Close
        - (*github.com/schollz/progressbar/v3.ProgressBar).Close
        - os.Remove
    misspell:
      locale: UK
      mode: restricted
    staticcheck:
      checks: [all]

formatters:
  enable:
    - gofmt
    - goimports
  settings:
    goimports:
      local-prefixes: [cardroom.example]

issues:
  max-issues-per-linter: 0
  max-same-issues: 0
