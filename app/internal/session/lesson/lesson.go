// Package lesson is the activity of taking a lesson, step by step.
package lesson

import (
	"slices"
	"time"

	"tictactoe/app/internal/advice"
	"tictactoe/app/internal/course"
	"tictactoe/app/internal/link"
	"tictactoe/app/internal/progress"
	"tictactoe/app/internal/scene"
	"tictactoe/app/internal/session/activity"
	"tictactoe/app/internal/text"
	"tictactoe/app/internal/variant"
	"tictactoe/app/internal/worker"
	"tictactoe/engine"
	"tictactoe/engine/coach"
)

// Lesson is the one being taken.
type Lesson struct {
	lesson  course.Lesson
	step    int
	current course.Step // the lesson's step of that number
	game    engine.Game
	phase   phase
	since   int64 // when the phase began, in Unix milliseconds

	verdict text.Msg     // on the last move. It outlasts a wrong one, for slow readers
	why     coach.Reason // what the verdict is about
	tried   int          // the cell of that move
	hinted  bool
	voice   bool // the device can read aloud
}

type phase int

const (
	open    phase = iota
	waiting       // for the computer's answer
	wrong
	right
)

const (
	// wrongPause is how long a wrong move and its answer stay on the board.
	wrongPause = 2500 * time.Millisecond
	// praisePause keeps a double tap on a right move from hiding its praise.
	praisePause = 700 * time.Millisecond
)

type (
	// Next goes on to the next step, and from the last to the next lesson.
	Next struct{ own }
	// Back goes to the step before.
	Back struct{ own }
	// Hint shows a right move.
	Hint struct{ own }
	// ReadAloud switches the voice on or off.
	ReadAloud struct {
		own
		On bool
	}
	// Voice says whether the device can read aloud.
	Voice struct {
		own
		Found bool
	}

	// timeUp ends the phase that began at that time, if it still lasts.
	timeUp struct {
		own
		since int64
	}
)

// own is embedded in each of the actions above.
type own struct{}

func (own) Receiver() scene.Receiver { return link.Lesson.Receiver() }

// Update applies an action.
func (l Lesson) Update(a scene.Action, env *activity.Env) activity.Activity {
	switch a := a.(type) {
	case activity.Enter:
		l.enter(a.Link.Name, env)
	case Voice:
		if a.Found != l.voice {
			l.voice = a.Found
			l.speak(l.current.Sentence(), env)
		}
	case activity.Touch:
		l.touch(env)
	case activity.Move:
		l.move(a.Next, env)
	case activity.Answer:
		l.answered(a, env)
	case timeUp:
		if a.since == l.since && l.phase == wrong {
			l.takeBack()
			env.Say(text.M("lesson.taken-back"))
		} else if a.since == l.since && l.phase == right {
			l.next(env)
		}
	case Next:
		l.next(env)
	case Back:
		if l.step > 0 {
			l.turnTo(l.step-1, env)
		}
	case Hint:
		if l.canHint() {
			l.takeBack()
			l.hinted, l.verdict = true, text.M("lesson.hint", "cell", variant.Of(l.game.Rules()).Cell(l.current.Answers[0]))
			l.speak(l.verdict, env)
		}
	case ReadAloud:
		env.Save.Settings.ReadAloud = a.On
		env.Do(activity.Speak{})
		l.speak(l.current.Sentence(), env)
	}
	return l
}

// enter opens a lesson at its first step that is not done.
func (l *Lesson) enter(name string, env *activity.Env) {
	lesson, _, ok := course.Find(name)
	if !ok {
		env.Go(link.Link{Page: link.Learn})
		env.Warn(text.M("lesson.unknown"))
		return
	}
	l.lesson = lesson
	l.begin(max(slices.Index(progress.StepsDone(env.Save, lesson), false), 0), env)
	env.Do(activity.FindVoice{Found: Voice{Found: true}, Missing: Voice{}})
}

func (l *Lesson) begin(step int, env *activity.Env) {
	*l = Lesson{lesson: l.lesson, step: step, current: l.lesson.Steps[step], voice: l.voice}
	l.takeBack()
	l.speak(l.current.Sentence(), env)
}

// turnTo announces the step's number too, since two steps may share a sentence.
func (l *Lesson) turnTo(step int, env *activity.Env) {
	l.begin(step, env)
	env.Say(l.stepNumber())
}

func (l Lesson) stepNumber() text.Msg {
	return text.M("lesson.step", "step", l.step+1, "steps", len(l.lesson.Steps))
}

// takeBack sets the step's position up again.
func (l *Lesson) takeBack() {
	l.game, l.phase = l.current.Start(), open
	if l.game.Turn() != engine.X {
		l.phase = waiting
	}
}

func (l *Lesson) next(env *activity.Env) {
	if l.step+1 < len(l.lesson.Steps) {
		l.turnTo(l.step+1, env)
	} else {
		env.Go(l.onward())
	}
}

// onward is the next lesson, or after the last, the page that lists them.
func (l Lesson) onward() link.Link {
	lessons := course.Of(l.game.Rules())
	if i := slices.IndexFunc(lessons, func(other course.Lesson) bool { return other.Name == l.lesson.Name }); i+1 < len(lessons) {
		return lessons[i+1].Link()
	}
	return progress.Learn(l.game.Rules())
}

// touch lets a child go on by the board alone. The next step begins only after
// this tap, which would otherwise be its first try.
func (l *Lesson) touch(env *activity.Env) {
	if l.phase == wrong {
		l.takeBack()
	} else if l.phase == right && env.Now-l.since >= praisePause.Milliseconds() {
		env.Do(activity.After{Action: timeUp{since: l.since}})
	}
}

func (l *Lesson) move(next engine.Game, env *activity.Env) {
	step, before := l.current, l.game.Position()
	cell, _ := next.Position().Last()
	_, isPuzzle := step.Puzzle()
	l.play(next, env)
	l.verdict, l.why, l.tried, l.hinted = text.Msg{}, coach.Reason{}, cell, false
	switch {
	case step.Goal == course.HoldPerfect:
		l.playOn(env)
	case slices.Contains(step.Answers, cell):
		l.why, _ = coach.Explain(before, cell)
		l.succeed(env)
	case isPuzzle:
		l.phase = waiting
	default:
		l.reply(boardWin(next.Position()), env)
		l.fail(step.Goal.Miss(), env)
	}
}

// boardWin returns a move that wins a small board, or else the zero Reason.
func boardWin(position engine.Position) coach.Reason {
	for _, cell := range position.Legal() {
		if board, _ := engine.SplitCell(cell); board < 9 && position.After(cell).BoardResult(board).Winner() == position.Turn() {
			return coach.Reason{Player: position.Turn(), Cell: cell}
		}
	}
	return coach.Reason{}
}

func (l *Lesson) answered(a activity.Answer, env *activity.Env) {
	if a.Task == worker.Move {
		if l.reply(coach.Reason{Player: engine.O, Cell: a.Response.Cell}, env) {
			l.playOn(env)
		}
		return
	}
	attempt := a.Response.Attempt
	if attempt.Why.Player == engine.O || attempt.Why.Kind == coach.OwnLine {
		l.why = attempt.Why
	}
	l.reply(attempt.Why, env)
	verdict := advice.Attempt(l.game.Rules(), attempt)
	switch goal := l.current.Goal; {
	case attempt.Outcome == coach.Win:
		verdict = text.M("lesson.no.slower")
	case attempt.Why.Kind == coach.MakeLine:
		verdict = text.M("lesson.no.lost")
	case goal.IsLine(): // the coach would speak of forks, which come later
		l.why, verdict = coach.Reason{}, text.M("lesson.no.line")
	case goal.WinIn > 1 && attempt.Outcome == coach.Unknown: // and here of a limit, which no lesson sets
		verdict = text.M("lesson.no.stopped")
	}
	l.fail(verdict, env)
}

// reply makes O's move, if the reason is one.
func (l *Lesson) reply(r coach.Reason, env *activity.Env) bool {
	next, err := l.game.Play(r.Cell)
	if r.Player != engine.O || err != nil {
		return false
	}
	l.play(next, env)
	return true
}

func (l *Lesson) play(next engine.Game, env *activity.Env) {
	l.game = next
	env.Say(variant.Moved(next))
}

// playOn carries on the game against Perfect after a move.
func (l *Lesson) playOn(env *activity.Env) {
	switch {
	case l.game.Position().Result() == engine.OWins:
		l.fail(course.HoldPerfect.Miss(), env)
	case l.game.IsOver():
		l.succeed(env)
	case l.game.Turn() == engine.X:
		l.phase = open
	default:
		l.phase = waiting
	}
}

func (l *Lesson) succeed(env *activity.Env) {
	l.phase, l.since, l.verdict = right, env.Now, l.current.Goal.Praise()
	isNew := !progress.StepsDone(env.Save, l.lesson)[l.step]
	if isNew {
		env.Save = progress.FinishStep(env.Save, l.lesson, l.step, env.Now)
	}
	if (isNew || l.step == len(l.lesson.Steps)-1) && !slices.Contains(progress.StepsDone(env.Save, l.lesson), false) {
		l.verdict = text.Join(l.verdict, text.M("lesson.finished"))
	}
	env.Sound(activity.TuneSolved)
	l.speak(l.verdict, env)
}

func (l *Lesson) fail(verdict text.Msg, env *activity.Env) {
	l.phase, l.since, l.verdict = wrong, env.Now, verdict
	env.Sound(activity.TuneInvalid)
	env.Do(activity.After{Delay: wrongPause, Action: timeUp{since: l.since}})
	l.speak(verdict, env)
}

func (l Lesson) speak(sentence text.Msg, env *activity.Env) {
	if l.voice && env.Save.Settings.ReadAloud {
		env.Do(activity.Speak{Text: sentence})
	}
}

func (l Lesson) canHint() bool {
	return (l.phase == open || l.phase == wrong) && len(l.current.Answers) > 0
}

// Game returns the game on the board.
func (l Lesson) Game() engine.Game { return l.game }

// TakesMoves reports whether the step waits for the learner.
func (l Lesson) TakesMoves() bool { return l.phase == open }

// Trail leads through the list of lessons.
func (l Lesson) Trail() []link.Link {
	return []link.Link{progress.Learn(l.game.Rules()), l.lesson.Link()}
}

// Question asks what is wrong with a move, or for Perfect's next one.
func (l Lesson) Question(activity.World) worker.Question {
	if l.phase != waiting {
		return worker.Question{}
	}
	if puzzle, ok := l.current.Puzzle(); ok {
		return worker.Question{Task: worker.Try, Game: puzzle.Game, Cell: l.tried, Puzzle: puzzle}
	}
	return worker.Question{Task: worker.Move, Game: l.game.String(), Level: coach.Best}
}
