package backup

import (
	"bufio"
	"bytes"
	"errors"
	"io"
	"path/filepath"
	"strings"

	"github.com/klauspost/compress/flate"
	"github.com/klauspost/compress/gzip"

	"cardroom.example/cardroom.git/events/refusal"
)

// CompressedExtension ends the name of a backup that is to be compressed. A
// file that is read is known by its first bytes, since it may have been renamed.
const CompressedExtension = ".gz"

const (
	gzipMagic = "\x1f\x8b"
	// On a season of hands, level 9 takes nine times as long to save a twelfth more.
	gzipLevel = 6

	// A backup unpacks to about fifteen times its size. A file that goes far
	// past that is something else, and could fill the disk.
	mostGrowth = 200
	freeGrowth = 32 << 20 // bytes, since a few messages alone may be very repetitive
)

// namedCompressed reports whether a name asks for its backup to be compressed.
func namedCompressed(path string) bool {
	return strings.EqualFold(filepath.Ext(path), CompressedExtension)
}

// Compress passes on what write writes, as a gzip file. If write fails, the file is left without its end.
func Compress(to io.Writer, write func(io.Writer) error) error {
	compressor, err := gzip.NewWriterLevel(to, gzipLevel)
	if err != nil {
		return err
	}
	// The comment is not compressed, so it still marks a backup that is too damaged to unpack.
	compressor.Comment = strings.TrimSpace(firstLine)
	if err := write(compressor); err != nil {
		return err
	}
	return compressor.Close()
}

// IsCompressed reports whether a file begins as a gzip file does.
func IsCompressed(file io.ReaderAt) bool {
	start := make([]byte, len(gzipMagic))
	_, err := file.ReadAt(start, 0)
	return err == nil && string(start) == gzipMagic
}

// Unpack returns the lines of a backup, whether or not it is compressed. Where
// it cannot be unpacked, reading fails with a refusal like those of [Read].
func Unpack(in io.Reader) io.Reader {
	file := bufio.NewReader(in)
	start, _ := file.Peek(len(gzipMagic)) // a failure comes again at the next read
	if !bytes.Equal(start, []byte(gzipMagic)) {
		return file
	}
	u := &unpacker{packed: counter{Reader: file}}
	u.err = u.gzip.Reset(&u.packed)
	return u
}

// An unpacker reads a gzip file, and puts its failures in plain words.
type unpacker struct {
	packed   counter
	gzip     gzip.Reader
	unpacked int64
	err      error
}

func (u *unpacker) Read(to []byte) (n int, err error) {
	if u.unpacked > freeGrowth+mostGrowth*u.packed.bytes {
		return 0, refusal.New(refusal.Invalid, "It unpacks to more than %d times its size, which no backup does.", mostGrowth)
	}
	if u.err == nil {
		n, u.err = u.gzip.Read(to)
		u.unpacked += int64(n)
	}
	_, corrupt := errors.AsType[flate.CorruptInputError](u.err)
	switch {
	case errors.Is(u.err, io.ErrUnexpectedEOF):
		return n, damaged("It is cut short, as a download or a copy is that did not finish.")
	case corrupt, errors.Is(u.err, gzip.ErrHeader), errors.Is(u.err, gzip.ErrChecksum):
		return n, damaged("It has been changed since it was compressed, and does not unpack whole.")
	}
	return n, u.err
}

// A counter counts the bytes that are read through it.
type counter struct {
	io.Reader
	bytes int64
}

func (c *counter) Read(to []byte) (int, error) {
	n, err := c.Reader.Read(to)
	c.bytes += int64(n)
	return n, err
}
