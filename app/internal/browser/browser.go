// Package browser is the only code that touches JavaScript. It wraps what the
// game needs of the page in plain Go types, and decides nothing about the game.
//
// It goes through go-app's JavaScript values, not syscall/js, so it also
// compiles natively, where the page is prerendered.
package browser

import (
	"fmt"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"tictactoe/app/internal/scene"
)

// The page's lasting objects. In a worker, some are undefined.
var (
	window    = app.Window()
	navigator = global("navigator")
	location  = global("location")
	history   = global("history")
	// shell is what the boot script (web/static/boot) offers.
	shell = global("shell")
)

func global(name string) app.Value { return window.Get(name) }

// These three read a property.

func stringOf(v app.Value, name string) string { return v.Get(name).String() }

func numberOf(v app.Value, name string) float64 { return v.Get(name).Float() }

func has(v app.Value, name string) bool { return v.Get(name).Truthy() }

// An object becomes one of JavaScript's when it is passed there.
type object = map[string]any

func document() app.Value { return global("document") }

func query(selector string) app.Value { return document().Call("querySelector", selector) }

// flag sets or removes an attribute of <html>, for the stylesheet.
func flag(name string, on bool) { query("html").Call("toggleAttribute", name, on) }

// try turns a JavaScript exception, which reaches Go as a panic, into an error.
func try(call func()) (err error) {
	defer func() {
		if exception := recover(); exception != nil {
			err = fmt.Errorf("%v", exception)
		}
	}()
	call()
	return nil
}

func toArray(data []byte) app.Value {
	array := global("Uint8Array").New(len(data))
	app.CopyBytesToJS(array, data)
	return array
}

// toBytes copies an ArrayBuffer, or an array of bytes.
func toBytes(buffer app.Value) []byte {
	array := global("Uint8Array").New(buffer)
	data := make([]byte, array.Length())
	app.CopyBytesToGo(data, array)
	return data
}

// callback wraps a Go function of one argument for JavaScript to call.
func callback(f func(app.Value)) app.Func {
	return app.FuncOf(func(_ app.Value, args []app.Value) any {
		f(append(args, app.Undefined())[0])
		return nil
	})
}

// listen handles an event for as long as the page lives.
func listen(target app.Value, event string, handle func(app.Value)) {
	target.Call("addEventListener", event, callback(handle))
}

// await calls done when the promise settles, with its value or its reason.
func await(promise app.Value, done func(value app.Value, ok bool)) {
	var resolved, rejected app.Func
	settle := func(ok bool) app.Func {
		return callback(func(value app.Value) {
			resolved.Release()
			rejected.Release()
			done(value, ok)
		})
	}
	resolved, rejected = settle(true), settle(false)
	promise.Call("then", resolved, rejected)
}

// Device returns what the boot script knows of the site and the browser.
func Device() scene.Device {
	return scene.Device{
		Footer:     scene.Footer{OfflineReady: has(shell, "offlineReady"), UpdateReady: has(shell, "updateReady")},
		CanInstall: has(shell, "canInstall"),
		IOSHint:    has(shell, "iosHint"),
		Embedded:   has(shell, "embedded"),
		Address:    address(),
		Build:      stringOf(shell, "build"),
		Languages:  languages(),
	}
}

// OnShellChange calls changed whenever the [Device] or the language does.
func OnShellChange(changed func()) { shell.Set("onchange", callback(func(app.Value) { changed() })) }

// TakeEarlyCells returns the cells played while the game was loading, in order.
// The boot script takes no more.
func TakeEarlyCells() (cells []int) {
	played := shell.Call("takeEarlyCells")
	for i := range played.Length() {
		cells = append(cells, played.Index(i).Int())
	}
	return cells
}

// Ready tells the boot script that the game takes input.
func Ready() { shell.Call("ready") }

// Install opens the browser's install prompt.
func Install() { shell.Call("install") }

// ApplyUpdate restarts the page on the version that is waiting.
func ApplyUpdate() { shell.Call("applyUpdate") }
