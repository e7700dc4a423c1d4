package remedy

import (
	"fmt"
	"slices"
	"strings"

	"cardroom.example/cardroom.git/events/phrase"
)

// A Text is some sentences, as a terminal and as a page show them, and the remedies that they mention.
type Text struct {
	Terminal string
	Plain    string // with no command or flag in it
	Remedies []Remedy
}

func (t Text) String() string { return t.Terminal }

// Say formats a text as [fmt.Sprintf] does. An argument may be a [Remedy] or a
// Text. Braces in the format mark what only a terminal shows, and after a bar
// what a page shows in its place:
//
//	Say("Start it{ with %s}.", Do("tournament/start", name))
//	Say("To allow another, {use %s|raise the limit}.", Set(name, "entries", 3))
//
// Braces do not nest, and each verb then takes the next argument. They are never
// shown. Braces and bars in an argument mark nothing, and are shown as they are.
//
// A page's text has the format's words as [phrase.ForPage] gives them, and each [phrase.Worded] argument in words.
func Say(format string, args ...any) Text {
	sameForBoth := !strings.Contains(format, "{") && !slices.ContainsFunc(args, worded) && phrase.ForPage(format) == format
	if sameForBoth {
		said := fmt.Sprintf(format, args...)
		return Text{Terminal: said, Plain: said}
	}
	return sayTwice(format, args)
}

func sayTwice(format string, args []any) (t Text) {
	next := func(part string) Text {
		verbs := min(strings.Count(strings.ReplaceAll(part, "%%", ""), "%"), len(args))
		filled := fill(part, args[:verbs])
		args, t.Remedies = args[verbs:], append(t.Remedies, filled.Remedies...)
		return filled
	}
	for format != "" {
		var common, braced string
		common, format, _ = strings.Cut(format, "{")
		braced, format, _ = strings.Cut(format, "}")
		terminal, page, _ := strings.Cut(braced, "|")
		both := next(common)
		t.Terminal += both.Terminal + next(terminal).Terminal
		t.Plain += both.Plain + next(page).Plain
	}
	t.Plain = strings.TrimSpace(t.Plain)
	if strings.HasPrefix(t.Terminal, "--") && t.Plain != "" { // a key in words begins the sentence
		t.Plain = phrase.Capital(t.Plain)
	}
	return t
}

func worded(arg any) bool {
	switch arg.(type) {
	case Remedy, Text, phrase.Worded:
		return true
	}
	return false
}

// fill formats a part that has no braces.
func fill(part string, args []any) (t Text) {
	plain := slices.Clone(args)
	for i, arg := range args {
		switch arg := arg.(type) {
		case Remedy:
			plain[i], t.Remedies = arg.plain(), append(t.Remedies, arg)
		case Text:
			plain[i], t.Remedies = arg.Plain, append(t.Remedies, arg.Remedies...)
		case phrase.Worded:
			plain[i] = arg.InWords()
		}
	}
	t.Terminal = fmt.Sprintf(part, args...)
	t.Plain = fmt.Sprintf(phrase.ForPage(part), plain...)
	return t
}

// Split returns some texts as a terminal shows them, and as a page does.
func Split(texts []Text) (terminal, plain []string) {
	for _, text := range texts {
		terminal = append(terminal, text.Terminal)
		plain = append(plain, text.Plain)
	}
	return terminal, plain
}
