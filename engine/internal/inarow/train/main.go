// Command train learns the weights for five in a row from self-play alone.
//
// One generation, run in the folder engine/internal/inarow, is:
//
//	go run ./train play -games 5000 -nodes 4000 -seed 1 > games.txt
//	go run ./train fit -weights model/weights.bin < games.txt
//
// Play uses the weights that are built in, so each generation learns from a
// stronger player. Fit improves the weights file, or starts one if it is absent.
package main

import (
	"errors"
	"flag"
	"fmt"
	"io"
	"io/fs"
	"math/rand/v2"
	"os"

	"tictactoe/engine/internal/inarow/model"
)

func main() {
	if err := run(os.Args[1:], os.Stdin, os.Stdout); err != nil {
		fmt.Fprintln(os.Stderr, "train:", err)
		os.Exit(1)
	}
}

func run(args []string, in io.Reader, out io.Writer) error {
	if len(args) == 0 || args[0] != "play" && args[0] != "fit" {
		return errors.New("the first argument must be play or fit")
	}
	flags := flag.NewFlagSet(args[0], flag.ContinueOnError)
	seed := flags.Uint64("seed", 1, "seed of every random choice")
	games := flags.Int("games", 5000, "play: number of games")
	nodes := flags.Int("nodes", 4000, "play: nodes a move")
	epochs := flags.Int("epochs", 8, "fit: passes over the games")
	path := flags.String("weights", "model/weights.bin", "fit: the weights file")
	if err := flags.Parse(args[1:]); err != nil {
		return err
	}
	if min(*games, *nodes, *epochs) < 1 {
		return errors.New("-games, -nodes and -epochs must be at least 1")
	}
	if args[0] == "play" {
		return selfPlay(out, *games, *nodes, *seed)
	}
	return fitFile(*path, in, *epochs, rand.New(rand.NewPCG(*seed, 0)), out)
}

func fitFile(path string, games io.Reader, epochs int, random *rand.Rand, log io.Writer) error {
	var weights []float32
	switch data, err := os.ReadFile(path); {
	case errors.Is(err, fs.ErrNotExist):
		weights = randomWeights(random)
	case err != nil:
		return err
	case len(data) != 2*model.Size:
		return fmt.Errorf("%s has %d bytes, but the model's weights take %d", path, len(data), 2*model.Size)
	default:
		weights = model.Decode(data)
	}
	records, err := readRecords(games)
	if err != nil {
		return err
	}
	samples := samplesOf(records)
	if len(samples) < 2*batchSize {
		return fmt.Errorf("the games hold %d positions to learn from, and %d are needed", len(samples), 2*batchSize)
	}
	fit(weights, samples, epochs, random, log)
	return os.WriteFile(path, model.Encode(weights), 0o600)
}
