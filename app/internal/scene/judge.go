package scene

import "tictactoe/app/internal/text"

// Judge is the Judge page: boards go in, above or beside their results.
type Judge struct {
	Page
	Box      Field
	FromFile bool // the results are not from the Box
	File     FileButton
	Buttons  []Control

	Sketch      Card
	SketchCells []Control
	AddSketch   []Control // none if the box could not take it
	Practice    []Control // downloads

	Summary  text.Msg
	Marked   text.Msg // how many answers disagree, if there are answers
	Question text.Msg
	Replies  []Control
	Reading  Reading
	Passed   []text.Msg // the first lines that were passed over
	Progress float64    // 1 once everything is read
	Export   Control
	Filters  []Filter
	Cards    []Card
	PageOf   text.Msg
	Pager    []Control // none if there is one page
}

// A Reading shows how an input was read, with its first rows.
type Reading struct {
	Selects  []Select
	Marks    []Field
	Problem  text.Msg // with the Marks
	Columns  []Select // what each column of a table holds
	Headings []text.Msg
	Rows     [][]text.Msg
}

// A File is one that was opened or dropped, or a long paste.
type File struct {
	Name text.Msg
	Size int64
	Data []byte
	// Decode gives the Data as text, in the encoding of its byte-order mark or else
	// the one with that label. It is nil if the browser could not open the file.
	Decode func(encoding string) (text string, ok bool)
}

// A Filter shows one kind of board.
type Filter struct {
	Control
	Count int
}

// A Card is one board with its verdict, a Fault, or with neither a line that was passed over.
type Card struct {
	Title, Fault                text.Msg
	Picture                     Picture
	Described                   text.Msg // the Picture, for screen readers
	Verdict, Lines, Label, Flaw text.Msg
	Link                        string  // plays on from the board
	Find                        Control // shows its line in the box, if it is from there
	Marking                     Marking
}

// A Marking says how a pupil's answer compares with the verdict.
type Marking struct {
	Icon Icon
	Look string
	Text text.Msg
}

// encodings are those that spreadsheets save in, by their labels, each with a sample of its script.
var encodings = [...]struct{ label, name string }{
	{"utf-8", "UTF-8, UTF-16"}, {"windows-1252", "Windows-1252: é ñ ß"}, {"windows-1250", "Windows-1250: č ł ő"},
	{"windows-1251", "Windows-1251: Русский"}, {"windows-1253", "Windows-1253: Ελληνικά"}, {"windows-1254", "Windows-1254: Türkçe"},
	{"windows-1256", "Windows-1256: العربية"}, {"shift_jis", "Shift JIS: 日本語"}, {"gb18030", "GB18030: 简体中文"},
	{"big5", "Big5: 繁體中文"}, {"euc-kr", "EUC-KR: 한국어"}, {"utf-16le", "UTF-16LE"},
}

// Encodings offers those that a [File] can be decoded from.
func Encodings(chosen string, choose func(label string) Action) Select {
	s := Select{Label: text.M("judge.encoding")}
	for _, e := range encodings {
		s.Options = append(s.Options, Option(text.Verbatim(e.name), e.label == chosen, choose(e.label)))
	}
	return s
}
