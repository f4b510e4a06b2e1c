// Package text is what the page says, as data. A [Msg] is an ID and named
// facts; it becomes words only when it is shown, through the catalogue of the
// [Language] in use. English is catalogues/en.txt, which describes the format.
package text

import (
	"unicode"
	"unicode/utf8"
)

// A Msg is something to say. The zero value says nothing.
type Msg struct {
	ID   string
	Args []any // name, value, name, value...
}

// A Date is a moment, in milliseconds since 1970.
type Date int64

// M makes a message. The ID is always a whole string literal, so that a test
// can check it against the catalogue. The args are pairs of a name and a value:
// an int, a string (shown as it is), a Msg or a [Date]. The int named "n"
// chooses the plural form.
func M(id string, args ...any) Msg { return Msg{ID: id, Args: args} }

// Each makes a message of each ID. They have no blanks.
func Each(ids ...string) (messages []Msg) {
	for _, id := range ids {
		messages = append(messages, M(id))
	}
	return messages
}

// IsZero reports whether the message says nothing.
func (m Msg) IsZero() bool { return m.ID == "" }

// Arg returns the value of that name, or nil.
func (m Msg) Arg(name string) any {
	for i := 0; i+1 < len(m.Args); i += 2 {
		if key, _ := m.Args[i].(string); key == name {
			return m.Args[i+1]
		}
	}
	return nil
}

// Join puts whole sentences in a row, leaving out those that say nothing.
func Join(sentences ...Msg) Msg { return chain("text.join", sentences) }

// List makes a comma list, leaving out the items that say nothing.
func List(items ...Msg) Msg { return chain("text.list", items) }

func chain(id string, parts []Msg) (whole Msg) {
	for _, part := range parts {
		if whole.IsZero() {
			whole = part
		} else if !part.IsZero() {
			whole = M(id, "first", whole, "second", part)
		}
	}
	return whole
}

// verbatim is the one ID that no catalogue holds.
const verbatim = "verbatim"

// Verbatim is a label that is the same in every language, such as "H8".
func Verbatim(label string) Msg {
	if label == "" {
		return Msg{}
	}
	return M(verbatim, "text", label)
}

// Name is text that a person typed, which may be in any script.
func Name(typed string) Msg {
	if typed == "" {
		return Msg{}
	}
	return M("text.name", "text", typed)
}

// Quote prepares someone's text for a sentence. It is cut short, and the
// characters that would hide or turn round what follows are shown.
func Quote(written string) Msg {
	const longest = 80
	var shown []rune
	for _, r := range written {
		switch {
		case len(shown) == longest:
			return Name(string(shown) + "…")
		case unicode.IsSpace(r):
			r = ' '
		case unicode.IsControl(r), unicode.Is(unicode.Bidi_Control, r):
			r = utf8.RuneError
		}
		shown = append(shown, r)
	}
	return Name(string(shown))
}
