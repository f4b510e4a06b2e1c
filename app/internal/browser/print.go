package browser

import "github.com/maxence-charriere/go-app/v10/pkg/app"

// Print opens the browser's print dialog. It does so from a timer, because the
// dialog blocks its caller, and Go must not be in the middle of a call then.
func Print() { app.Window().Call("setTimeout", global("print").Call("bind", app.Window())) }
