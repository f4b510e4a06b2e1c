// Package app is the game in the browser: a go-app component tree.
package app

import "github.com/maxence-charriere/go-app/v10/pkg/app"

// Run starts the game on a page, or the computer player in a worker.
func Run() { app.RunWhenOnBrowser() }

// Prerender returns the HTML of the opening screen: one element.
func Prerender() string { return app.HTMLString(app.Div()) }
