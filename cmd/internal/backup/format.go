// Package backup writes and reads the files that hold a whole log, and keeps a
// club's automatic backup up to date.
//
// A backup is a first line, a line for each message, and a last line that counts them.
// The journal is one that keeps growing. docs/operations.md describes the format.
// Each line can be checked alone, so one that is damaged costs no other.
// A backup that will not be added to may be compressed, and is then read through [Unpack].
package backup

import (
	"bufio"
	"bytes"
	"crypto/sha256"
	"encoding/json"
	"errors"
	"fmt"
	"io"

	"cardroom.example/cardroom.git/events"
	"cardroom.example/cardroom.git/events/refusal"
)

const (
	opening = `{"format":"cardroom-backup","version":`
	version = 1

	// longestLine has room for a message of 64 MB, which is the most that a NATS server allows.
	longestLine = 65 << 20
)

var firstLine = fmt.Sprintf("%s%d}\n", opening, version)

// A Record is one message as it is stored.
type Record struct {
	Position uint64
	Hash     events.Hash
	JSON     []byte
}

func (r Record) appendTo(line []byte) []byte {
	line = fmt.Appendf(line, `{"position":%d,"hash":"%s","message":`, r.Position, r.Hash)
	return append(append(line, r.JSON...), "}\n"...)
}

// Prev returns the hash of the message before, without decoding the rest: every
// format begins the same way, so even one that is too new has its place in a chain.
func (r Record) Prev() (prev events.Hash) {
	_, rest, _ := bytes.Cut(r.JSON, []byte(`"prev":"`))
	digits, _, _ := bytes.Cut(rest, []byte(`"`))
	if prev.UnmarshalText(digits) != nil {
		return r.Hash // which leads nowhere
	}
	return prev
}

// parseRecord returns the record in a line, if that is exactly as it was written.
func parseRecord(line []byte) (r Record, ok bool) {
	start, message, _ := bytes.Cut(line, []byte(`,"message":`))
	var stated struct {
		Position uint64
		Hash     events.Hash
	}
	if json.Unmarshal(append(bytes.Clone(start), '}'), &stated) != nil {
		return r, false
	}
	r = Record{Position: stated.Position, Hash: stated.Hash}
	bare := r.appendTo(nil)
	r.JSON, ok = bytes.CutSuffix(message, []byte("}\n"))
	return r, ok && len(line) == len(bare)+len(r.JSON) && bytes.HasPrefix(bare, start) && sha256.Sum256(r.JSON) == r.Hash
}

const lastLineOpening = `{"messages":`

func lastLine(head events.Head) []byte {
	return fmt.Appendf(nil, `%s%d,"events":%d,"hash":"%s"}`+"\n", lastLineOpening, head.Position, head.Seq, head.Hash)
}

func parseLastLine(line []byte) (head events.Head, ok bool) {
	var stated struct {
		Messages uint64
		Events   int64
		Hash     events.Hash
	}
	ok = json.Unmarshal(line, &stated) == nil
	head = events.Head{Position: stated.Messages, Seq: stated.Events, Hash: stated.Hash}
	return head, ok && bytes.Equal(line, lastLine(head))
}

// A Writer writes a backup.
type Writer struct {
	out  *bufio.Writer
	line []byte
}

// NewWriter begins one.
func NewWriter(w io.Writer) *Writer {
	out := bufio.NewWriterSize(w, 64<<10)
	_, _ = out.WriteString(firstLine) // a failure is kept for the next write
	return &Writer{out: out}
}

// Add writes a message.
func (w *Writer) Add(r Record) error {
	w.line = r.appendTo(w.line[:0])
	_, err := w.out.Write(w.line)
	return err
}

// End writes the last line. A backup without it is refused as cut short.
func (w *Writer) End(head events.Head) error {
	_, err := w.out.Write(lastLine(head))
	return errors.Join(err, w.out.Flush())
}

// Read visits every message of a backup, and refuses one in which any byte has
// changed. Its refusals are sentences about "it", for the caller to introduce.
func Read(in io.Reader, visit func(Record) error) (head events.Head, err error) {
	lines := bufio.NewReaderSize(in, 64<<10)
	if err := readFirstLine(lines); err != nil {
		return head, err
	}
	var last Record
	for {
		line, err := readLine(lines)
		if errors.Is(err, io.EOF) {
			return head, damaged("It is cut short, after message %d.", last.Position)
		}
		if err != nil {
			return head, err
		}
		if bytes.HasPrefix(line, []byte(lastLineOpening)) {
			return checkEnd(line, lines, last)
		}
		record, ok := parseRecord(line)
		if !ok || record.Position != last.Position+1 || record.Prev() != last.Hash {
			return head, damaged("Message %d, on line %d, has been changed or lost.", last.Position+1, last.Position+2)
		}
		if last = record; visit != nil {
			if err := visit(record); err != nil {
				return head, err
			}
		}
	}
}

// readLine gives up on a line that no backup could hold, and returns it as far as it has been read.
func readLine(lines *bufio.Reader) (line []byte, _ error) {
	for len(line) < longestLine {
		part, err := lines.ReadSlice('\n')
		line = append(line, part...)
		if !errors.Is(err, bufio.ErrBufferFull) {
			return line, err
		}
	}
	return line, nil
}

func checkEnd(line []byte, rest *bufio.Reader, last Record) (events.Head, error) {
	stated, ok := parseLastLine(line)
	head, err := last.head()
	switch _, more := rest.Peek(1); {
	case err != nil:
		return head, err
	case !ok || stated != head:
		return head, damaged("Its last line does not agree with its %d messages, so it has been changed or has lost some.", last.Position)
	case more == nil:
		return head, damaged("Something has been added after its last line.")
	case !errors.Is(more, io.EOF): // as when a compressed file fails its own check, which comes last
		return head, more
	}
	return head, nil
}

// head returns where a log ends whose last message this is.
func (r Record) head() (events.Head, error) {
	if r.Position == 0 {
		return events.Head{}, nil
	}
	m, err := events.DecodeMessage(r.JSON)
	head := events.Head{Position: r.Position, Hash: r.Hash}
	for e := range m.Events() {
		head.Seq = e.Seq
	}
	return head, err
}

// Recognise reports whether a file begins as a backup in this version of the format does.
func Recognise(in io.Reader) bool { return readFirstLine(bufio.NewReader(in)) == nil }

func readFirstLine(lines *bufio.Reader) error {
	start, err := lines.Peek(2 * len(firstLine))
	if err != nil && !errors.Is(err, io.EOF) {
		return err
	}
	var stated int
	_, _ = fmt.Sscanf(string(start), opening+"%d", &stated)
	switch {
	case bytes.HasPrefix(start, []byte(firstLine)):
		_, err := lines.Discard(len(firstLine))
		return err
	case bytes.HasPrefix(start, []byte(gzipMagic)): // where only plain lines will do, as in the automatic backup
		return refusal.New(refusal.Invalid, "It is compressed. Unpack it first.")
	case stated > version:
		return refusal.New(refusal.Upgrade, "It is in version %d of the format, and this Cardroom reads version %d.", stated, version).
			Advise("A newer version wrote it. Upgrade Cardroom to open it.")
	case bytes.Contains(bytes.ReplaceAll(start, []byte{0}, nil), []byte("cardroom-backup")):
		return damaged("Its first line has been changed, as an editor does to line endings or the encoding.")
	case bytes.HasPrefix(start, []byte(`{"seq":`)):
		return refusal.New(refusal.Invalid, "It is what `log export` prints, which leaves the secrets out, and not a backup.")
	case bytes.HasPrefix([]byte(firstLine), start):
		return damaged("It is empty, or cut short in its first line.")
	}
	return refusal.New(refusal.Invalid, "It is not a Cardroom backup. If it is one that has been zipped, unzip it first.")
}

func damaged(format string, args ...any) error { return refusal.New(refusal.Damaged, format, args...) }

// Salvage visits every message that is still whole, with where its line begins and ends.
func Salvage(in io.Reader, visit func(r Record, from, to int64)) error {
	lines := bufio.NewReaderSize(in, 64<<10)
	for offset := int64(0); ; {
		line, err := readLine(lines)
		offset += int64(len(line))
		// A line that has lost its end runs into the next, which may be whole.
		if start := bytes.LastIndex(line, []byte(`{"position":`)); start >= 0 {
			line = line[start:]
			if record, ok := parseRecord(line); ok {
				visit(record, offset-int64(len(line)), offset)
			}
		}
		if errors.Is(err, io.EOF) || refusal.Is(err, refusal.Damaged) { // A compressed file ends where it stops unpacking.
			return nil
		}
		if err != nil {
			return err
		}
	}
}
