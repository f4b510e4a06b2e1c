package terminal

import (
	"encoding/json"
	"errors"
	"flag"
	"io"
	"math/rand/v2"
	"strconv"
	"time"

	"tictactoe/engine"
	"tictactoe/engine/coach"
)

const gamesOnInput = "games are read from standard input, one to a line"

// move prints the computer's cell for each game.
func (c console) move(args []string) error {
	flags := newFlags("move")
	nextBudget := budgetFlags(flags)
	level := coach.Best
	flags.Func("level", "", func(name string) (err error) {
		level, err = coach.ParseLevel(name)
		return err
	})
	if err := parseFlags(flags, args, 0, gamesOnInput); err != nil {
		return err
	}
	computer := coach.New() // one for the whole run, so that its tables are reused
	return c.answerGames(func(game engine.Game) (any, error) {
		return computer.Move(game, level, nextBudget())
	})
}

// analyze prints the value of every legal move for each game.
func (c console) analyze(args []string) error {
	flags := newFlags("analyze")
	nextBudget := budgetFlags(flags)
	if err := parseFlags(flags, args, 0, gamesOnInput); err != nil {
		return err
	}
	computer := coach.New()
	return c.answerGames(func(game engine.Game) (any, error) {
		return newAnalysis(game, computer.Analyze(game, nextBudget())), nil
	})
}

// budgetFlags defines -time and -seed. Every budget from the function that it
// returns has a seed of its own, drawn from the run's.
func budgetFlags(flags *flag.FlagSet) func() coach.Budget {
	limit := time.Second
	flags.Func("time", "", func(text string) (err error) {
		if limit, err = time.ParseDuration(text); err != nil || limit <= 0 {
			return errors.New("give a time above zero with its unit, such as 100ms or 2s")
		}
		return nil
	})
	seeds := rand.NewPCG(rand.Uint64(), 0)
	flags.Func("seed", "", func(text string) error {
		seed, err := strconv.ParseInt(text, 10, 64)
		if err != nil {
			return errors.New("give a whole number of up to 18 digits")
		}
		seeds.Seed(uint64(seed), 0)
		return nil
	})
	return func() coach.Budget { return coach.Budget{Seed: seeds.Uint64(), Time: limit} }
}

// answerGames writes exactly one line of JSON for each line read, before it
// reads the next, so that another program can hold a conversation with it.
func (c console) answerGames(answer func(engine.Game) (any, error)) error {
	lines := newLineReader(c.in)
	out := json.NewEncoder(c.out)
	out.SetEscapeHTML(false)
	var status error
	for {
		line, err := lines.next()
		if errors.Is(err, io.EOF) {
			return status
		}
		if err != nil && !errors.Is(err, errLongLine) {
			return err
		}
		var reply any
		if err == nil {
			reply, err = answerLine(line, answer)
		}
		if err != nil {
			reply, status = map[string]string{"error": err.Error()}, errReported
		}
		if err := out.Encode(reply); err != nil {
			return err
		}
	}
}

func answerLine(line string, answer func(engine.Game) (any, error)) (any, error) {
	if line == "" {
		return nil, errors.New("the line is empty: give a game such as classic:4.0.8")
	}
	game, err := engine.ParseGame(line)
	if err != nil {
		return nil, err
	}
	return answer(game)
}
