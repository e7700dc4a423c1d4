# goreleaser v2.17.0: later ones need a newer Go.
version: 2
project_name: cardroom

before:
  hooks:
    - go run ./cmd/internal/reference .release

# SQLite is C, so another target needs a machine of that kind, or its compiler in CC.
builds:
  - main: ./cmd/cardroom
    targets: [linux_amd64]
    env: [CGO_ENABLED=1]
    flags: [-trimpath, -buildvcs=true]
    tags: [netgo, osusergo, sqlite_omit_load_extension]
    ldflags:
      - -s -w -X cardroom.example/cardroom.git/cmd/internal/cli.version=v{{ .Version }}
      # Static, so that it starts on an old laptop with an older C library.
      - '{{ if eq .Os "linux" }}-linkmode external -extldflags -static{{ end }}'
    mod_timestamp: "{{ .CommitTimestamp }}"

archives:
  - wrap_in_directory: true
    format_overrides:
      - goos: windows
        formats: [zip]
    files:
      - README.md
      - LICENSE
      - docs/*.md
      - docs/pictures/*
      - src: .release/man/*
        dst: man/man1
      - src: .release/completions/*
        dst: completions

changelog:
  disable: true
release:
  disable: true
