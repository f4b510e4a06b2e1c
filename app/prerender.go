//go:build !wasm

package app

import "tictactoe/app/internal/prerender"

// Prerender returns the HTML of the opening screen: one element, the same bytes
// every time.
func Prerender() string { return prerender.Screen() }
