// Command train makes the weights of Ultimate's network from nothing, by
// self-play. From the folder above:
//
//	go run ./train -out weights.bin
package main

import (
	"flag"
	"log"
	"math/rand/v2"
	"os"

	"tictactoe/engine/internal/ultimate/network"
)

// A round plays games with the latest weights, then learns from them.
type round struct {
	positions int // how many to add to the samples
	nodes     int // the search's budget for each move; zero for playouts instead
	keep      int // how many of the newest samples to learn from
	draws     int // how many to draw from those
}

var schedule = []round{
	{positions: 200e3, nodes: 0, keep: 200e3, draws: 500e3},
	{positions: 200e3, nodes: 20, keep: 200e3, draws: 1e6},
	{positions: 400e3, nodes: 30, keep: 600e3, draws: 2e6},
	{positions: 800e3, nodes: 40, keep: 1.2e6, draws: 4e6},
	{positions: 1.5e6, nodes: 50, keep: 2.3e6, draws: 7e6},
	{positions: 2e6, nodes: 70, keep: 3.5e6, draws: 12e6},
	{positions: 2.5e6, nodes: 90, keep: 6e6, draws: 20e6},
	{positions: 3e6, nodes: 110, keep: 7.5e6, draws: 30e6},
	{positions: 2e6, nodes: 150, keep: 9.5e6, draws: 40e6},
}

func main() {
	out := flag.String("out", "weights.bin", "the file to write after each round")
	seed := flag.Uint64("seed", 1, "the seed of everything random")
	flag.Parse()
	if err := train(schedule, *seed, *out); err != nil {
		log.Fatal(err)
	}
}

func train(rounds []round, seed uint64, out string) error {
	source := rand.NewPCG(seed, 0)
	random := rand.New(source)
	m := newModel(random)
	var samples []sample
	for i, r := range rounds {
		var fresh []sample
		if r.nodes == 0 {
			fresh = playOut(r.positions, source)
		} else {
			fresh = selfPlay(m.weights(), r.positions, r.nodes, source)
		}
		log.Printf("round %d: played %d positions", i+1, len(fresh))

		unseen := fresh[:len(fresh)/50]
		before := m.miss(unseen)
		samples = append(samples, fresh[len(unseen):]...)
		samples = samples[max(0, len(samples)-r.keep):]
		m.fit(samples, r.draws, random)
		log.Printf("round %d: error on unseen positions went from %.4f to %.4f; on seen ones it is %.4f",
			i+1, before, m.miss(unseen), m.miss(samples[len(samples)-len(unseen):]))
		if err := os.WriteFile(out, network.Encode(m.weights()), 0o644); err != nil {
			return err
		}
	}
	return nil
}
