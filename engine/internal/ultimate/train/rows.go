//go:build !(goexperiment.simd && amd64)

package main

import "tictactoe/engine/internal/ultimate/network"

// gather returns in sum the total of the turned features' rows.
func gather(sum *row, table *[network.Features]row, features []network.Feature, turned *turning) {
	*sum = row{}
	for _, f := range features {
		for i, weight := range &table[turned[f]] {
			sum[i] += weight
		}
	}
}

// scatter adds change to each of the turned features' rows.
func scatter(change *row, table *[network.Features]row, features []network.Feature, turned *turning) {
	for _, f := range features {
		for i, amount := range change {
			table[turned[f]][i] += amount
		}
	}
}
