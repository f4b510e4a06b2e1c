package worker

import (
	"encoding/json"
	"slices"
	"strings"
	"testing"
	"time"

	"tictactoe/engine"
	"tictactoe/engine/coach"
)

var winAtOnce = Question{Task: Move, Game: "classic:8.4.7.6.1", Level: coach.Best, Time: time.Second}

func serve(t *testing.T, message string) Response {
	t.Helper()
	var response Response
	if err := json.Unmarshal([]byte(Serve(coach.New(), message)), &response); err != nil {
		t.Fatal(err)
	}
	return response
}

func TestEveryTaskSurvivesTheJourney(t *testing.T) {
	ask := func(q Question) Response {
		response := serve(t, Request{Number: 7, Seed: 1 << 63, Question: q}.Encode())
		if response.Number != 7 || response.Error != "" {
			t.Fatalf("%+v: %+v", q, response)
		}
		return response
	}
	if r := ask(winAtOnce); r.Cell != 2 {
		t.Errorf("move: %d", r.Cell)
	}
	if r := ask(Question{Task: Hint, Game: "classic:0.4.1"}); r.Hint.Cell != 2 || len(r.Hint.Lines) != 1 {
		t.Errorf("hint: %+v", r.Hint)
	}
	if won, open := ask(Question{Task: Set, Game: "classic:0.3.1.4"}), ask(Question{Task: Set, Game: "classic"}); won.Puzzle.WinIn != 1 || open.Puzzle != nil {
		t.Errorf("set: %+v and %+v", won.Puzzle, open.Puzzle)
	}
	if r := ask(Question{Task: Assess, Game: "classic:0.4.1", Cell: 8}); r.Verdict.Fault != coach.IgnoredThreat || r.Verdict.Reply.Cell != 2 {
		t.Errorf("assess: %+v", r.Verdict)
	}
	if r := ask(Question{Task: Choices, Game: "classic:0.4.1"}); len(r.Choices) != 6 || r.Choices[0].Cell != 2 || r.Choices[0].Games[engine.Tie] == 0 {
		t.Errorf("choices: %+v", r.Choices)
	}
	puzzle := coach.Puzzle{Game: "classic:0.3.1.4", WinIn: 1}
	if r := ask(Question{Task: Try, Game: puzzle.Game, Puzzle: puzzle, Cell: 2}); !r.Attempt.Solved {
		t.Errorf("try: %+v", r.Attempt)
	}
}

func TestBadMessagesGetAnError(t *testing.T) {
	for _, message := range []string{
		"", "{", `{"Task":"dance","Game":"classic"}`, `{"Task":"move","Game":"chess"}`, `{"Task":"move","Game":"classic:0.3.1.4.2"}`,
		`{"Task":"assess","Game":"classic","Cell":99}`, `{"Task":"move","Game":"classic","Level":11}`, strings.Repeat(" ", maxMessage) + "{}",
	} {
		if response := serve(t, message); response.Error == "" {
			t.Errorf("%.50q: %+v", message, response)
		}
	}
}

func FuzzServe(f *testing.F) {
	for _, task := range []Task{Move, Hint, Try, Assess, Choices} {
		for _, game := range []string{"classic:4", "vanishing:0.4.1.2", "ultimate:40", "5x5k4:12"} {
			f.Add(Request{Question: Question{Task: task, Game: game, Cell: 3, Puzzle: coach.Puzzle{Game: game, WinIn: 1}}}.Encode())
		}
	}
	computer := coach.New()
	f.Fuzz(func(t *testing.T, message string) {
		var request Request
		err := json.Unmarshal([]byte(message), &request)
		if err != nil || len(message) > maxMessage {
			return
		}
		request.Time = 0 // the least there is
		var response Response
		err = json.Unmarshal([]byte(Serve(computer, request.Encode())), &response)
		if err != nil || response.Number != request.Number {
			t.Fatalf("%+v, %v", response, err)
		}
		if game, _ := engine.ParseGame(request.Game); request.Task == Move && response.Error == "" && !slices.Contains(game.Position().Legal(), response.Cell) {
			t.Errorf("%d is not a move in %v", response.Cell, game)
		}
	})
}
