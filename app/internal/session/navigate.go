package session

import (
	"tictactoe/app/internal/link"
	"tictactoe/app/internal/store"
	"tictactoe/app/internal/words"
	"tictactoe/engine"
)

// Start resumes the saved game and follows the address that opened the page.
type Start struct {
	Fragment  string
	Game      string // the ID of this tab's game before a reload
	Boards    string // the text in its Judge page's box
	EarlyCell int    // tapped while the wasm was loading, or -1
}

func (a Start) apply(s *step) {
	if record, found := s.Save.Find(a.Game); found {
		s.sitAt(record)
	} else if len(s.Save.Games) > 0 {
		s.sitAt(s.Save.Games[0])
	}
	s.Judge.Text = a.Boards
	Navigate{a.Fragment}.apply(s)

	// The tap was meant for the board in the HTML: an empty classic game.
	if a.EarlyCell >= 0 && s.Page == link.Play && s.Table.Line().String() == (engine.Game{}).String() {
		Play{Cell: a.EarlyCell}.apply(s)
	}
}

// Navigate follows a fragment.
type Navigate struct{ Fragment string }

func (a Navigate) apply(s *step) {
	target, err := link.Parse(a.Fragment)
	s.Page, s.Dialog = target.Page, NoDialog
	switch {
	case err != nil:
		s.warn(words.BadLink(err))
		s.do(SetFragment{})
	case target.Page == link.Judge:
		s.openJudge()
	case target.Page == link.Puzzle:
		s.openPuzzle(target.Game)
	case target.HasGame:
		s.openGame(target)
		// The game is saved now. With the link gone, a reload resumes it.
		s.do(SetFragment{})
	}
}

func (s *step) openGame(target link.Link) {
	record := store.Record{Game: target.Game, Computer: target.Computer}
	if record.Computer != engine.Nobody {
		record.Level = target.Level
	}
	sameTable := record.Computer == s.Table.Computer && record.Level == s.Table.Level && !s.untouched()
	line := s.Table.Line()

	if sameTable && continues(record.Game, line) {
		// The other player's answer, in a game played by sending links.
		s.Table.Game, s.Table.After, s.Review = record.Game, "", Review{}
		s.scoreTable()
		s.keepTable()
	} else {
		// A game counts if it is finished here, and is not a replay of one that has counted.
		rewinds := sameTable && record.Game.Len() > 0 && continues(line, record.Game)
		record.Scored = rewinds && s.Table.Scored || record.Game.Position().Result() != engine.Playing
		s.begin(record)
		if rewinds {
			s.notify(Notice{Text: words.OlderLink})
		}
	}
	if record.Game.Len() > 0 {
		s.say(words.Moved(record.Game))
	}
}

// Share offers a link to the position on the board.
type Share struct{}

func (Share) apply(s *step) {
	target := link.Link{HasGame: true, Game: s.Table.Game, Computer: s.Table.Computer, Level: s.Table.Level}
	if s.Page == link.Puzzle {
		target = link.Link{Page: link.Puzzle, Game: s.Puzzles.start}
	}
	s.do(ShareLink{target.String()})
}

// Shared reports on a link that did not go to the system's share sheet.
type Shared struct {
	URL    string
	Copied bool
}

func (a Shared) apply(s *step) {
	if a.Copied {
		s.notify(Notice{Text: words.LinkCopied})
	} else {
		s.ShareURL, s.Dialog = a.URL, ShareDialog
	}
}

// A Dialog is a sheet in front of the page.
type Dialog int

// The dialogs.
const (
	NoDialog Dialog = iota
	MenuDialog
	VariantDialog
	CustomDialog
	PlayersDialog
	HelpDialog
	HistoryDialog
	ClearScoresDialog
	ClearHistoryDialog
	ShareDialog
)

// Open shows a dialog. NoDialog closes it.
type Open struct{ Dialog Dialog }

func (a Open) apply(s *step) { s.Dialog = a.Dialog }
