package words

import (
	"tictactoe/engine"
)

// The page's frame.
const (
	Title        = "Tic-tac-toe"
	Menu         = "Menu"
	Close        = "Close"
	Cancel       = "Cancel"
	BackToPlay   = "Back to the game"
	ReadyOffline = "Ready offline"
	Install      = "Install"
	Update       = "Update"
	UpdateReady  = "New version ready"
	IOSHint      = "To install: Share, then Add to Home Screen"
)

// The menu and its settings.
const (
	ShowValues = "Show what each move leads to"
	Sound      = "Sound"
	Colours    = "Colours"
	Automatic  = "Auto"
	Light      = "Light"
	Dark       = "Dark"
	SetAside   = "Download the save that was set aside"

	Players    = "Players"
	LevelLabel = "Level"
	YourMark   = "You play"
	WhoStarts  = "Who starts"
	TakeTurns  = "Take turns"
	NewSetup   = "A new level or mark starts a new game. Undo brings this one back."
)

// The history.
const (
	History         = "Games and scores"
	Scores          = "Scores"
	NoScores        = "No scores yet."
	RecentGames     = "Last 100 games"
	NoGames         = "No games yet."
	Unfinished      = "Unfinished"
	Tied            = "Tie"
	ClearScores     = "Clear scores"
	ClearHistory    = "Clear history"
	ClearScoresAsk  = "Set every score back to zero? This cannot be undone."
	ClearHistoryAsk = "Forget every game but the one you are playing? This cannot be undone."
	Reopened        = "Step through this game with Undo and Redo."
)

// When something needs telling.
const (
	LinkCopied     = "Link copied. Send it to a friend, who can play the next move and send one back."
	CopyLink       = "Copy this link"
	CannotSave     = "The game cannot save: this browser's storage is blocked or full."
	SaveDamaged    = "Your saved games were damaged, so we set them aside and started afresh. The menu has a copy."
	SaveNewer      = "Your saved games are from a newer version, so we set them aside. The menu has a copy."
	ComputerFailed = "The computer could not answer. Tap the board to ask again."
)

// BadLink says why a link did not open.
func BadLink(err error) string { return Sentence("That link does not work: " + err.Error()) }

// NameOf labels the field for a player's name.
func NameOf(p engine.Player) string { return "Name for " + Mark(p) }

// Starts labels a choice of who starts.
func Starts(name string, p engine.Player) string { return name + " (" + Mark(p) + ")" }

// Version says which release and build this is.
func Version(build string) string { return "Version " + engine.Version + " (" + build + ")" }

// Won says who won a game of the history.
func Won(name string) string { return name + " won" }

// Tally gives a score: one side's wins, the other's, and the ties.
func Tally(home string, wins int, away string, losses, ties int) string {
	return home + ": " + Number(wins) + " · " + away + ": " + Number(losses) + " · " + Ties + ": " + Number(ties)
}

// How to play.
const (
	HowToPlay = "How to play"
	KeysTitle = "Keys"
)

// Keys lists the keys and what they do.
func Keys(rules engine.Rules) [][2]string {
	digits := [2]string{"0–8", "Play that cell"}
	if rules.Cells() > len(places) {
		digits = [2]string{"0–" + Number(rules.Cells()-1), "Go to that cell, counting along the rows"}
	}
	return [][2]string{
		digits,
		{"Arrows", "Move around the board"},
		{"Enter, Space", "Play the cell you are on"},
		{"U, Y", "Undo, Redo"},
		{"H", "Hint"},
		{"N", "New game"},
		{"B, R", "Read the board, or this row, to a screen reader"},
		{"L, J", "Jump to the last move, or to a cell you may play"},
		{"?", "This page"},
	}
}
