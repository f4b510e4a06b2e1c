package session

import (
	"slices"
	"strings"
	"testing"

	"tictactoe/app/internal/course"
	"tictactoe/app/internal/progress"
	"tictactoe/app/internal/scene"
	"tictactoe/app/internal/session/activity"
	"tictactoe/app/internal/session/lesson"
	"tictactoe/app/internal/session/play"
	"tictactoe/app/internal/text"
	"tictactoe/app/internal/variant"
	"tictactoe/engine/coach"
)

// timePasses applies the action that the last one put off.
func (b *tab) timePasses() *tab {
	b.t.Helper()
	for _, effect := range b.effects {
		if after, ok := effect.(activity.After); ok {
			return b.do(after.Action)
		}
	}
	b.t.Fatal("nothing was put off")
	return b
}

func (b *tab) spoken() (last string) {
	for _, effect := range b.effects {
		if speak, ok := effect.(activity.Speak); ok {
			last = speak.Text.String()
		}
	}
	return last
}

func TestEveryCourseCanBeFinishedAndStaysFinished(t *testing.T) {
	for _, v := range variant.Named {
		lessons := course.Of(v.Rules)
		if len(lessons) == 0 {
			continue
		}
		b := open(t, lessons[0].Link().String())
		for _, l := range lessons {
			for _, step := range l.Steps {
				b.shows(step.Game, step.Sentence().String())
				for b.settle(); b.Screen().Board.Live; b.settle() {
					if step.Goal == course.HoldPerfect {
						b.play(computer.Analyze(b.shown(), coach.Budget{}).Best)
					} else {
						b.play(b.do(lesson.Hint{}).looking("suggested")[0])
					}
				}
				b.says(step.Goal.Praise().String()).do(lesson.Next{})
			}
			if slices.Contains(progress.StepsDone(b.another().Save, l), false) {
				t.Errorf("%s is not saved as done", l.Name)
			}
		}
		if len(b.Trail()) != 2 || len(b.history()) > 0 {
			t.Errorf("%v ends at %v, with the games %v", v.Rules, b.Trail(), b.history())
		}
	}
}

func TestEveryStepAnswersAWrongMoveAndTakesItBack(t *testing.T) {
	for _, v := range variant.Named {
		for _, l := range course.Of(v.Rules) {
			b := open(t, l.Link().String())
			for _, step := range l.Steps {
				wrong := slices.DeleteFunc(step.Start().Position().Legal(), func(cell int) bool { return slices.Contains(step.Answers, cell) })
				if len(wrong) > 0 && step.Goal != course.HoldPerfect {
					verdict := b.play(wrong[0]).settle().detail()
					if verdict == "" || !slices.Equal(b.looking("mistake"), wrong[:1]) {
						t.Errorf("%s, then %d: %q", step.Game, wrong[0], verdict)
					}
					b.timePasses().shows(step.Game, step.Sentence().String()).says(verdict)
				}
				b.do(lesson.Next{})
			}
			if slices.Contains(progress.StepsDone(b.Save, l), true) {
				t.Errorf("%s has a step done by a wrong move", l.Name)
			}
		}
	}
}

func TestAChildCanFollowALessonByTheBoardAlone(t *testing.T) {
	b := open(t, "#/learn/block")
	if target := b.looking("target"); !slices.Equal(target, []int{2}) {
		t.Errorf("it points at %v", target)
	}
	if b.play(8).settle().shown().String() != "classic-o:0.4.1.8.2" {
		t.Errorf("O does not show why: %v", b.shown())
	}
	late := b.effects
	if b.play(2, 2).Screen().Board.Ending != scene.Solved || len(b.effects) > 0 {
		t.Fatalf("a double tap on the right cell leads to %v, %v", b.shown(), b.effects)
	}
	b.effects = late
	b.timePasses().says("You blocked it")
	clock += 1000
	b.play(6).timePasses().shows("classic-o:4.0.2", "O is about to win. Where must you go?")
	b.reload().shows("classic-o:4.0.2", "O is about to win. Where must you go?")
}

func TestLosingToPerfectStartsTheGameAgain(t *testing.T) {
	b := open(t, "#/learn/never-lose").do(lesson.Next{}, lesson.Next{}, lesson.Next{}).settle()
	for b.Screen().Board.Live {
		moves := computer.Analyze(b.shown(), coach.Budget{}).Moves
		b.play(slices.MinFunc(moves, func(a, b coach.Value) int { return int(a.Estimate - b.Estimate) }).Cell).settle()
	}
	if b.says("Perfect won").timePasses().settle().shown().Len() != 1 {
		t.Errorf("it goes on from %v", b.shown())
	}
}

func TestALessonIsReadAloudOnlyWhenAskedAndAble(t *testing.T) {
	b := open(t, "#/learn/line")
	without := len(b.Screen().Controls)
	if b.do(lesson.Voice{Found: true}).spoken() != "" || len(b.Screen().Controls) != without+1 {
		t.Errorf("a voice says %q unasked, or has no button", b.spoken())
	}
	if b.do(lesson.ReadAloud{On: true}).spoken() != b.status() || b.play(2).spoken() != b.detail() {
		t.Errorf("it reads %q", b.spoken())
	}
	if b = b.reload(); b.spoken() != "" || b.do(lesson.Voice{Found: true}).spoken() != b.status() {
		t.Errorf("after a reload it reads %q", b.spoken())
	}
}

func TestTheCoachsTermsLeadToTheirLessons(t *testing.T) {
	for game, want := range map[string]string{
		"classic:0.8.2.1":              "#/learn/fork",
		"classic:0.4.1":                "#/learn/block",
		"4x3k3:0.4.1":                  "#/learn/block",
		"vanishing-o:0.2.1.3.5":        "#/learn/fading",
		"15x15k5:111.0.112.14.113.210": "#/learn/open-three",
	} {
		if got := open(t, "#/play/"+game).do(play.Hint{}, play.Hint{}).settle().Screen().Learn.Link; got != want {
			t.Errorf("%s leads to %s, want %s", game, got, want)
		}
	}
}

func TestALinkToNoLessonSaysSo(t *testing.T) {
	open(t, "#/learn/castling").trails("", "#/learn").says("no such lesson")
}

func TestAWrongMoveIsExplainedInWordsAlreadyTaught(t *testing.T) {
	open(t, "#/learn/line").play(7).settle().says("That does not make a line.")
	open(t, "#/learn/open-three").play(0).settle().says("you have no quick win")
}

func TestALessonIsFinishedByWhicheverStepComesLast(t *testing.T) {
	b := open(t, "#/learn/line").do(lesson.Next{})
	b.play(7).do(lesson.Next{}).play(8).do(lesson.Next{}).play(7)
	if strings.Contains(b.detail(), "finished") {
		t.Errorf("with a step left out it says %q", b.detail())
	}
	b.reload().play(2).says("You finished this lesson!")
}

func TestAScreenReaderIsToldWhatALessonShows(t *testing.T) {
	b := open(t, "#/learn/fork")
	for cell, want := range map[int]int{1: 0, 3: 1, 4: 1, 5: 0, 6: 1} { // two lines and a frame meet at 6
		if got := strings.Count(text.Join(b.Screen().Board.Cells[cell].States...).String(), "look here"); got != want {
			t.Errorf("cell %d is pointed at %d times, want %d", cell, got, want)
		}
	}
	if said := b.play(5).settle().timePasses().Screen().Speech.Text.String(); !strings.Contains(said, "taken back") {
		t.Errorf("as a wrong move goes it says %q", said)
	}
	if said := b.do(lesson.Next{}).Screen().Speech.Text.String(); said != "Step 2 of 4" {
		t.Errorf("at the next step it says %q", said)
	}
}
