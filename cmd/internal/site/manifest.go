package site

import (
	"fmt"
	"hash/crc32"
	"maps"
	"os"
	"slices"
	"strings"
)

// manifestFile lists the files that publishing has written in a folder. No other is ever changed or removed.
const manifestFile = ".cardroom-site"

// A manifest is those files, by their addresses. Each is a line, with its stamp and checksum if it has a stamp.
type manifest map[string]stamped

// stamped is what a file was made from, and what it came to. It is zero for a file that is made afresh each time.
type stamped struct {
	stamp    Stamp
	checksum uint32
}

func parseManifest(text []byte) manifest {
	m := manifest{}
	for line := range strings.Lines(string(text)) {
		var address string
		var file stamped
		_, _ = fmt.Sscanf(line, "%s %s %x", &address, &file.stamp, &file.checksum) // Many have only an address.
		if isAddress(address) {                                                    // whatever else may have got into the list
			m[address] = file
		}
	}
	return m
}

func (m manifest) has(address string) bool {
	_, listed := m[address]
	return listed
}

func (m manifest) save(root *os.Root) error {
	const draft = manifestFile + ".new"
	var text []byte
	for _, address := range slices.Sorted(maps.Keys(m)) {
		if file := m[address]; file.stamp != "" {
			text = fmt.Appendf(text, "%s %s %08x\n", address, file.stamp, file.checksum)
		} else {
			text = fmt.Appendln(text, address)
		}
	}
	if err := root.WriteFile(draft, text, 0o666); err != nil {
		return err
	}
	return root.Rename(draft, manifestFile)
}

// intact returns the stamps whose files are all in a folder, as they were written.
func (m manifest) intact(root *os.Root) []Stamp {
	spoilt := map[Stamp]bool{}
	for address, file := range m {
		if file.stamp == "" || spoilt[file.stamp] {
			continue
		}
		data, err := root.ReadFile(address)
		spoilt[file.stamp] = err != nil || crc32.ChecksumIEEE(data) != file.checksum
	}
	maps.DeleteFunc(spoilt, func(_ Stamp, isSpoilt bool) bool { return isSpoilt })
	return slices.Sorted(maps.Keys(spoilt))
}
