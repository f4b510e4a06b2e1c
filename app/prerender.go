//go:build !trimmed

package app

import "tictactoe/app/internal/prerender"

// Prerender returns the HTML of the opening screen: one element, the same bytes
// every time. The game that ships is built without it, and without the parts of
// go-app that it needs.
func Prerender() string { return prerender.Screen() }
