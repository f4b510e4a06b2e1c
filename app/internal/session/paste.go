package session

import (
	"errors"
	"slices"
	"strings"

	"tictactoe/app/internal/link"
	"tictactoe/app/internal/scene"
	"tictactoe/app/internal/session/activity"
	"tictactoe/app/internal/text"
	"tictactoe/app/internal/variant"
	"tictactoe/engine"
	"tictactoe/engine/record"
)

// The paste dialog opens a link or a record of a game, once it has shown how it
// read it. Links need it on iOS, where a tapped one opens in Safari, which shares
// no storage with the app on the Home Screen.

// pasted is what the dialog would open.
type pasted struct {
	text    string
	file    text.Msg     // the name of the last one chosen
	rules   engine.Rules // for a record that does not say
	target  link.Link
	flipped bool
	opens   bool
}

func (s State) pasteSheet() scene.Sheet {
	p := s.pasted
	sheet := scene.NewSheet("paste.title",
		scene.Field{
			Key: p.file.String(), Placeholder: p.file, Label: text.M("paste.label"), MaxLength: record.MaxBytes + 1, // so that a longer one is refused, not cut
			Typed: func(typed string) scene.Action { return paste{Text: typed} }, Submit: openPasted{},
		},
		s.outcome,
		scene.Button{Label: text.M("paste.open"), Action: openPasted{}, Primary: true, Off: !p.opens},
		scene.FileButton{Label: text.M("paste.file"), MaxBytes: record.MaxBytes, Open: func(file scene.File) scene.Action { return paste{File: file} }},
	)
	if p.target.HasGame {
		p.rules = p.target.Game.Rules()
	}
	if p.target.Page == link.Analysis || s.outcome.Warning {
		var boards []engine.Rules
		for _, v := range variant.Named {
			boards = append(boards, v.Rules)
		}
		if !slices.Contains(boards, p.rules) {
			boards = append(boards, p.rules)
		}
		sheet.Parts = append(sheet.Parts, scene.Selects{scene.SelectOf(text.M("picker.title"), boards, p.rules,
			func(rules engine.Rules) text.Msg { return variant.Of(rules).Name },
			func(rules engine.Rules) scene.Action { return readAs{Rules: rules} })})
	}
	if p.target.HasGame {
		hasStones := variant.Of(p.rules).Stones
		picture := variant.Cropped{Game: p.target.Game.String(), Margin: engine.MaxSide, Flipped: hasStones && p.flipped}
		if sheet.Parts = append(sheet.Parts, scene.Preview{Picture: picture}); hasStones {
			sheet.Parts = append(sheet.Parts, scene.Switches{scene.Option(text.M("menu.flip"), p.flipped, flipPasted{})})
		}
	}
	return sheet
}

// paste is the dialog's text, or its file.
type paste struct {
	own
	Text string
	File scene.File
}

func (a paste) apply(s *step) {
	if a.File.Decode != nil {
		a.Text, _ = a.File.Decode("utf-8") // a name in another encoding costs no move
	}
	s.pasted.text = strings.TrimSpace(a.Text)
	readAs{Rules: s.pasted.rules}.apply(s)
	if !a.File.Name.IsZero() {
		if s.pasted.file = a.File.Name; a.File.Size > record.MaxBytes {
			s.outcome = explainRecord(record.ErrTooLong)
		} else if s.pasted.text == "" {
			s.outcome = explainRecord(record.ErrUnknown)
		}
	}
}

// readAs chooses the rules for a record that does not say.
type readAs struct {
	own
	Rules engine.Rules
}

func (a readAs) apply(s *step) {
	s.pasted, s.outcome = pasted{text: s.pasted.text, file: s.pasted.file, rules: a.Rules, flipped: s.Flipped}, scene.Notice{}
	if s.pasted.text != "" {
		s.readRecord(a.Rules)
	}
}

func (s *step) readLink() {
	switch target, err := link.Parse(link.Pasted(s.pasted.text)); {
	case err != nil:
		s.outcome = scene.Notice{Text: link.Explain(err), Warning: true}
	case target.Page == link.Play && !target.HasGame:
		s.outcome = scene.Warning("paste.no-game")
	default:
		s.found(target, record.Link)
	}
}

// formats names each record.Format.
var formats = [...]text.Msg{
	text.M("paste.notation"), text.M("paste.link"), text.M("paste.cells"), text.M("paste.coordinates"),
	text.Verbatim("Gomocalc"), text.Verbatim("SGF"), text.Verbatim("Gomocup .psq"),
}

func (s *step) readRecord(rules engine.Rules) {
	read, err := record.Read(s.pasted.text, rules)
	switch small, isSmall := errors.AsType[record.TooSmall](err); {
	case read.Format == record.Link:
		s.readLink()
	case isSmall:
		s.readRecord(small.Fits)
		s.outcome.Text = text.Join(text.M("paste.too-small"), s.outcome.Text)
	case err != nil:
		s.outcome = explainRecord(err)
	default:
		s.takeRecord(read)
	}
}

func (s *step) takeRecord(read record.Record) {
	target := link.Link{Page: link.Analysis, HasGame: true, Game: read.Game}
	for _, game := range read.Variations {
		target.Variations += " " + game.String()
	}
	if read.Format == record.Notation {
		target.Page = link.Play
	} else if read.Format >= record.Gomocalc { // these say which way up they are
		s.pasted.flipped = read.Format == record.Gomocalc
	}
	s.found(target, read.Format)
}

// found has the dialog say what it would open. On the analysis board a game opens there.
func (s *step) found(target link.Link, format record.Format) {
	if s.page == link.Analysis && target.Page == link.Play {
		target.Page = link.Analysis
	}
	s.pasted.target, s.pasted.opens = target, true
	if target.HasGame {
		s.outcome = scene.Remark("paste.found", "format", formats[format], "variant", variant.Of(target.Game.Rules()).Name, "count", target.Game.Len())
	}
}

var recordRefusals = map[error]string{
	record.ErrTooLong: "paste.too-long", record.ErrAmbiguous: "paste.ambiguous", record.ErrOtherGame: "paste.other-game", record.ErrSetUp: "paste.set-up",
}

func explainRecord(err error) scene.Notice {
	switch bad, isInput := errors.AsType[*engine.InputError](err); {
	case recordRefusals[err] != "":
		return scene.Warning(recordRefusals[err], "limit", record.MaxBytes)
	case !isInput:
	case bad.Fault == engine.BadSize:
		return scene.Warning("paste.bad-size", "width", bad.Width, "height", bad.Height)
	case errors.Is(err, engine.ErrOutOfRange):
		return scene.Warning("paste.no-cell", "move", bad.Move)
	case bad.Fault == engine.IllegalMove:
		return scene.Warning("paste.illegal", "move", bad.Move)
	}
	return scene.Warning("paste.unknown")
}

// flipPasted turns the dialog's picture over, and so the board that it opens.
type flipPasted struct{ own }

func (flipPasted) apply(s *step) { s.pasted.flipped = !s.pasted.flipped }

// openPasted opens what the dialog shows.
type openPasted struct{ own }

func (openPasted) apply(s *step) {
	if s.pasted.opens && s.dialog == activity.PasteDialog {
		s.handle(flip{To: s.pasted.flipped})
		s.enter(s.pasted.target)
	}
}
