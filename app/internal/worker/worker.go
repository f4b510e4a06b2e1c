// Package worker is the computer's side of the page: the messages that go to
// the Web Worker and back, and the code that answers them. The worker runs the
// same wasm file as the page, so that a long search never freezes the screen.
package worker

import (
	"encoding/json"
	"errors"
	"time"

	"tictactoe/engine"
	"tictactoe/engine/coach"
)

const (
	maxMessage = 20_000 // bytes; the longest game fits twice over
	maxTime    = 5 * time.Second
)

// PuzzleTime is how long to wait for work on a puzzle, which no clock cuts short.
const PuzzleTime = maxTime

// A Task is a kind of question. The zero Task asks nothing.
type Task string

// The tasks, one for each method of coach.Coach.
const (
	Move    Task = "move"
	Hint    Task = "hint"
	Try     Task = "try"
	Assess  Task = "assess"
	Choices Task = "choices"
	Set     Task = "set"    // PuzzleAt
	Missed  Task = "missed" // Set, if the move at Cell fails the puzzle
)

// A Question is what the page wants to know. Two can be compared with ==.
type Question struct {
	Task   Task
	Game   string
	Time   time.Duration
	Level  coach.Level  // for Move
	Cell   int          // for Try and Assess
	Effort coach.Effort // for Assess and Choices, whose Time is only how long to wait
	Puzzle coach.Puzzle // for Try, and for a Hint in a puzzle
}

// Study makes an Assess or a Choices question. Those take as long as their
// nodes do, so its Time allows for a slow phone.
func Study(task Task, game engine.Game, cell int, effort coach.Effort) Question {
	wait := 2 * time.Second
	if effort == coach.Deep {
		wait *= 8
	}
	return Question{Task: task, Game: game.String(), Cell: cell, Effort: effort, Time: wait}
}

// A Request is a numbered Question. The number lets the page drop a late answer.
type Request struct {
	Number int
	Seed   uint64
	Question
}

// A Response answers the Request of the same number, in the field for its Task.
type Response struct {
	Number  int
	Error   string `json:",omitempty"`
	Cell    int
	Hint    coach.Reason
	Attempt coach.Attempt
	Puzzle  *coach.Puzzle  `json:",omitempty"`
	Verdict *coach.Verdict `json:",omitempty"`
	Choices []coach.Choice `json:",omitempty"`
}

// Encode writes the request as a message.
func (r Request) Encode() string { return encode(r) }

// Serve answers one message from the page with another.
func Serve(c *coach.Coach, message string) string {
	if len(message) > maxMessage {
		return encode(Response{Error: "the message is too long"})
	}
	var request Request
	if err := json.Unmarshal([]byte(message), &request); err != nil {
		return encode(Response{Error: err.Error()})
	}
	return encode(Answer(c, request))
}

// Answer puts a request to the coach.
func Answer(c *coach.Coach, request Request) Response {
	response, err := answer(c, request)
	if err != nil {
		response = Response{Error: err.Error()}
	}
	response.Number = request.Number
	return response
}

func answer(c *coach.Coach, request Request) (response Response, err error) {
	game, err := engine.ParseGame(request.Game)
	if err != nil {
		return response, err
	}
	budget := coach.Budget{Seed: request.Seed, Time: min(max(request.Time, time.Millisecond), maxTime)}
	switch request.Task {
	case Move:
		response.Cell, err = c.Move(game, request.Level, budget)
	case Hint:
		if request.Puzzle.Game == "" {
			response.Hint, err = c.Hint(game, budget)
		} else {
			response.Hint, err = c.PuzzleHint(request.Puzzle, game)
		}
	case Set, Missed:
		if puzzle, ok := c.PuzzleAt(game); ok && (request.Task == Set || fails(c, puzzle, game, request.Cell)) {
			response.Puzzle = &puzzle
		}
	case Assess:
		response.Verdict = new(coach.Verdict)
		*response.Verdict, err = c.Assess(game, request.Cell, request.Effort)
	case Choices:
		response.Choices = c.Choices(game, request.Effort)
	case Try:
		response.Attempt, err = c.Try(request.Puzzle, game, request.Cell)
	default:
		err = errors.New("unknown task")
	}
	return response, err
}

func fails(c *coach.Coach, puzzle coach.Puzzle, game engine.Game, cell int) bool {
	attempt, err := c.Try(puzzle, game, cell)
	return err == nil && !attempt.Correct
}

func encode(message any) string {
	text, err := json.Marshal(message)
	if err != nil {
		return `{"Error":"the message could not be written"}`
	}
	return string(text)
}
