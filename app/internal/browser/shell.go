package browser

import "github.com/maxence-charriere/go-app/v10/pkg/app"

// The boot script (web/static/boot) offers these as globalThis.shell.

func shell() app.Value { return global("shell") }

// Build returns the hash that names this build of the site.
func Build() string { return shell().Get("build").String() }

// ShellFlag reads offlineReady, updateReady, canInstall or iosHint.
func ShellFlag(name string) bool { return shell().Get(name).Truthy() }

// OnShellChange calls changed whenever one of the flags does.
func OnShellChange(changed func()) { shell().Set("onchange", callback(func(app.Value) { changed() })) }

// TakeEarlyCells returns the cells played while the game was loading, in order.
// The boot script takes no more.
func TakeEarlyCells() []int {
	played := shell().Call("takeEarlyCells")
	cells := make([]int, played.Length())
	for i := range cells {
		cells[i] = played.Index(i).Int()
	}
	return cells
}

// Ready tells the boot script that the game takes input.
func Ready() { shell().Call("ready") }

// Install opens the browser's install prompt.
func Install() { shell().Call("install") }

// ApplyUpdate restarts the page on the version that is waiting.
func ApplyUpdate() { shell().Call("applyUpdate") }
