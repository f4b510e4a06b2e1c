package review

import (
	"tictactoe/app/internal/advice"
	"tictactoe/app/internal/link"
	"tictactoe/app/internal/scene"
	"tictactoe/app/internal/session/activity"
	"tictactoe/app/internal/text"
	"tictactoe/app/internal/variant"
	"tictactoe/engine"
	"tictactoe/engine/coach"
)

// Scene is the board at one move, and what the coach makes of it.
func (r Review) Scene(activity.World) scene.Scene {
	s := activity.Page(text.M("control.review"), text.M("control.back-to-game"), link.Link{})
	s.Strip, s.Controls = r.banner(), r.controls()
	s.Board = variant.Board(r.Game().Position(), r.TakesMoves())
	if cell, ok := r.game.Position().Last(); ok {
		s.Player = variant.Drawn(r.game.Position().At(cell))
	}

	rules := r.game.Rules()
	switch mistake, _ := r.mistake(); r.phase {
	case looking:
		r.describeMove(&s)
	case trying:
		s.Status, s.Detail.Text = text.M("review.find-better", "mark", variant.Mark(mistake.Player)), variant.Situation(r.Game().Position())
		if mistake.Player == r.link.Computer {
			s.Status = text.M("review.find-better.computer")
		}
	case checking:
		s.Status = text.M("status.checking")
	case wrong:
		s.Status, s.Detail.Text = text.M("status.not-quite"), advice.Mistake(rules, *r.verdict)
		advice.Draw(&s.Board, advice.AsTold(r.verdict.Why))
	case right:
		s.Status = text.M("review.well-done")
		r.praise(&s, kept(mistake))
	case answered:
		s.Status, s.Detail.Text = text.M("review.answer"), advice.Move(rules, mistake.Better)
		advice.Suggest(&s.Board, mistake.Better)
	}
	return s
}

// describeMove says what there is to say of a move as it was played.
func (r Review) describeMove(s *scene.Scene) {
	position, rules := r.game.Position(), r.game.Rules()
	switch move := position.Plies(); {
	case move == 0:
		s.Status = text.M("review.start")
	case r.link.Computer == engine.Nobody:
		s.Status = text.M("review.move", "move", move, "moves", r.game.Len())
	case position.Turn() == r.link.Computer:
		s.Status = text.M("review.move.you", "move", move, "moves", r.game.Len())
	default:
		s.Status = text.M("review.move.computer", "move", move, "moves", r.game.Len())
	}

	switch mistake, isMistake := r.mistake(); {
	case isMistake:
		s.Detail.Text = text.Join(cost(mistake), advice.Mistake(rules, mistake))
		advice.Draw(&s.Board, advice.AsTold(mistake.Why))
	case r.finished() && len(r.mistakes) == 0 && !r.stepped:
		s.Detail.Text = noMistakes(position)
	case position.Plies() == 0 || position.Plies() > r.checked:
	case coach.IsExact(rules):
		r.praise(s, text.M("review.sound"))
	default:
		r.praise(s, text.M("review.looks-fine"))
	}
}

// praise follows a verdict on the last move with what that move does.
func (r Review) praise(s *scene.Scene, verdict text.Msg) {
	game := r.Game()
	s.Detail.Text = verdict
	cell, _ := game.Position().Last()
	reason, err := coach.Explain(game.Undo().Position(), cell)
	if praise := advice.Praise(game.Rules(), reason); err == nil && !praise.IsZero() {
		s.Detail.Text = text.Join(verdict, praise)
		advice.Draw(&s.Board, &reason)
	}
}

// cost says what a mistake threw away, where that is proven.
func cost(m coach.Mistake) text.Msg {
	switch mark := variant.Mark(m.Player); [2]coach.Outcome{m.Before, m.After} {
	case [2]coach.Outcome{coach.Win, coach.Draw}:
		return text.M("review.win-to-draw", "mark", mark)
	case [2]coach.Outcome{coach.Win, coach.Loss}:
		return text.M("review.win-to-loss", "mark", mark)
	case [2]coach.Outcome{coach.Draw, coach.Loss}:
		return text.M("review.draw-to-loss", "mark", mark)
	}
	return text.Msg{}
}

// kept says what a better move has saved.
func kept(m coach.Mistake) text.Msg {
	switch m.Before {
	case coach.Win:
		return text.M("review.keeps-win", "mark", variant.Mark(m.Player))
	case coach.Draw:
		return text.M("review.keeps-draw", "mark", variant.Mark(m.Player))
	}
	return text.M("review.looks-fine")
}

// noMistakes says what a clean review of a game with that end proves.
func noMistakes(end engine.Position) text.Msg {
	switch {
	case coach.IsExact(end.Rules()):
		return text.M("review.clean.exact")
	case end.Result().Winner() != engine.Nobody:
		return text.M("review.clean.lost")
	}
	return text.M("review.clean.unsure")
}

func (r Review) summary() text.Msg {
	switch n, exact := len(r.mistakes), coach.IsExact(r.game.Rules()); {
	case n > 0 && exact:
		return text.M("review.changed", "n", n)
	case n > 0:
		return text.M("review.mistakes", "n", n)
	case exact:
		return text.M("review.perfect")
	}
	return text.M("review.no-mistakes")
}

func (r Review) banner() scene.Banner {
	if !r.finished() {
		return scene.Banner{Text: text.M("review.checking", "move", r.checked+1, "moves", r.game.Len()), Done: r.checked, Total: r.game.Len()}
	}
	banner := scene.Banner{Text: r.summary()}
	if len(r.mistakes) > 0 {
		banner.Controls = []scene.Control{{Label: text.M("review.next-mistake"), Action: NextMistake{}}}
	}
	return banner
}

func (r Review) controls() []scene.Control {
	main := scene.Control{Label: text.M("review.play-on"), Action: PlayOn{}, Off: !r.canPlayOn()}
	switch _, isMistake := r.mistake(); r.phase {
	case looking:
		if isMistake {
			main = scene.Control{Label: text.M("review.try-again"), Action: TryAgain{}, Primary: true}
		}
	case trying, checking, wrong:
		main = scene.Control{Label: text.M("review.show-answer"), Action: ShowAnswer{}, Primary: r.phase == wrong}
	case right, answered:
		main.Primary = !main.Off
	}
	plies := r.game.Position().Plies()
	return []scene.Control{
		{Icon: scene.IconBack, Label: text.M("control.back"), Action: Step{-1}, Off: plies == 0, Key: "u", Repeats: true},
		{Icon: scene.IconNext, Label: text.M("control.next"), Action: Step{1}, Off: plies == r.game.Len(), Key: "y", Repeats: true},
		main,
		{Icon: scene.IconCheck, Label: text.M("control.done"), Action: activity.Go{}, Key: "escape"},
	}
}
