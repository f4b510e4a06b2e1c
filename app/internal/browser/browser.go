// Package browser is the only code that touches JavaScript. It wraps what the
// game needs of the page in plain Go types, and decides nothing about the game.
//
// It goes through go-app's JavaScript values, not syscall/js, so it also
// compiles natively, where the page is prerendered.
package browser

import (
	"fmt"

	"github.com/maxence-charriere/go-app/v10/pkg/app"
)

func global(name string) app.Value { return app.Window().Get(name) }

func document() app.Value { return global("document") }

func query(selector string) app.Value { return document().Call("querySelector", selector) }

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
