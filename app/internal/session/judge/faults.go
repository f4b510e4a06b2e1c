package judge

import (
	"errors"
	"fmt"
	"strings"
	"unicode"
	"unicode/utf8"

	"tictactoe/app/internal/text"
	"tictactoe/engine/judge"
)

// explain says why an entry was not read.
func explain(entry judge.Entry) text.Msg {
	f, _ := errors.AsType[judge.Fault](entry.Err)
	if f.Line > 0 && f.Line != entry.Line && f.Kind != judge.WrongHeight {
		return text.Join(text.M("judge.fault.row", "line", f.Line), describeFault(f))
	}
	return describeFault(f)
}

func describeFault(f judge.Fault) text.Msg {
	written := quote(f.Text)
	switch f.Kind {
	case judge.NotText:
		return text.M("judge.fault.not-text")
	case judge.OpenComment:
		return text.M("judge.fault.comment")
	case judge.TooLong:
		return text.M("judge.fault.too-long", "text", written)
	case judge.NoBoard:
		if f.Text == "" {
			return text.M("judge.fault.nothing")
		}
		return text.M("judge.fault.no-board", "text", written)
	case judge.UnknownMark:
		// It may look just like an x or an o, or like nothing at all.
		if r, size := utf8.DecodeRuneInString(f.Found); size == len(f.Found) && (r > unicode.MaxASCII || r < ' ') {
			return text.M("judge.fault.character", "found", quote(f.Found), "code", fmt.Sprintf("%U", r), "text", written)
		}
		return text.M("judge.fault.mark", "found", quote(f.Found), "text", written)
	case judge.WrongCount:
		if f.Count < f.Want {
			return text.M("judge.fault.few", "n", f.Count, "want", f.Want, "text", written)
		}
		return text.M("judge.fault.many", "n", f.Count, "want", f.Want, "text", written)
	case judge.WrongHeight:
		if f.Line == 0 {
			return text.M("judge.fault.parts", "text", written)
		}
		return text.M("judge.fault.height", "n", f.Count, "line", f.Line)
	case judge.WrongWidth:
		return text.M("judge.fault.width", "n", f.Count, "want", f.Want)
	case judge.NamedCells:
		return text.M("judge.fault.named")
	case judge.UnclearSpaces:
		return text.M("judge.fault.spaces", "text", written)
	case judge.UnclearZero:
		return text.M("judge.fault.zero", "text", written)
	case judge.SideBySide:
		return text.M("judge.fault.side-by-side")
	case judge.UnclearColumns:
		switch first, second := f.Columns[0], f.Columns[1]; f.Want {
		case 1:
			return text.M("judge.fault.columns.one", "first", first, "second", second)
		case 3:
			return text.M("judge.fault.columns.three", "first", first, "second", second)
		default:
			return text.M("judge.fault.columns.nine", "first", first, "second", second)
		}
	}
	return text.Msg{}
}

// obstacle says why no game could reach a board, if none could.
func obstacle(entry judge.Entry) text.Msg {
	switch o := entry.Obstacle(); o.Kind {
	case judge.UnevenMarks:
		return text.M("judge.unreachable.uneven", "x", o.X, "o", o.O)
	case judge.TwoWinners:
		return text.M("judge.unreachable.both")
	case judge.OMovedLate:
		return text.M("judge.unreachable.o-late")
	case judge.XMovedLate:
		return text.M("judge.unreachable.x-late")
	}
	return text.Msg{}
}

// note words the saved file's note on an entry.
func note(entry judge.Entry) string {
	if entry.Err != nil {
		return explain(entry).String()
	}
	return obstacle(entry).String()
}

// quote prepares someone's text for a sentence: its spaces are kept, and its control characters shown.
func quote(written string) text.Msg {
	return text.Name(strings.Map(func(r rune) rune {
		if unicode.IsControl(r) {
			return utf8.RuneError
		}
		return r
	}, written))
}

// shorten cuts text to so many characters.
func shorten(written string, most int) string {
	for i := range written {
		if most--; most < 0 {
			return written[:i] + "…"
		}
	}
	return written
}
