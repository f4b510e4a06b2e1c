package browser

import (
	"errors"
	"strings"
	"time"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"tictactoe/app/internal/storage"
)

// A Database is the IndexedDB of the copy of the game in that folder.
//
// Its transactions block the goroutine that uses them, so no callback from
// JavaScript may. A goroutine that a request wakes runs before the browser has the
// thread back, which is what keeps a transaction open between two requests.
type Database string

// Begin starts a transaction. A connection that has been lost is opened again.
func (d Database) Begin(writes bool) storage.Transaction {
	tx := &transaction{busySince: time.Now()}
	tx.calls = tx.wait(shell.Call("begin", string(d), writes))
	return tx
}

type transaction struct {
	calls        app.Value // a Transaction of boot/database.js
	puts, pauses int
	busySince    time.Time
	err          error
}

func (tx *transaction) wait(promise app.Value) (value app.Value) {
	done := make(chan bool, 1)
	await(promise, func(settled app.Value, ok bool) { value = settled; done <- ok })
	if !<-done {
		tx.err = errors.New("the database failed")
	}
	tx.busySince = time.Now()
	return value
}

// ask returns the answer to a request, or null after any failure.
func (tx *transaction) ask(method string, args ...any) app.Value {
	if tx.err == nil {
		if answer := tx.wait(tx.calls.Call(method, args...)); tx.err == nil {
			return answer
		}
	}
	return app.Null()
}

func (tx *transaction) Get(key string) string { return textOf(tx.ask("get", key)) }

// Scan reads a page at a time, and the browser can draw between two.
func (tx *transaction) Scan(prefix string, into map[string]string) {
	for last, more := "", true; more; {
		page := tx.ask("page", prefix, last)
		if !page.Truthy() {
			return
		}
		last, more = addPairs(into, page.Get("pairs")), has(page, "more")
	}
}

func (tx *transaction) Put(key, text string) {
	const atOnce = 1000
	if tx.err == nil {
		tx.calls.Call("put", key, text)
	}
	if tx.puts++; tx.puts%atOnce == 0 {
		tx.Get(key) // or they would all queue in memory
	}
}

func (tx *transaction) Drop(prefix string) { tx.ask("drop", prefix) }

func (tx *transaction) Pause() {
	const often = 64 // the clock is a trip to JavaScript
	if tx.pauses++; tx.pauses%often == 0 && time.Since(tx.busySince) > 30*time.Millisecond {
		tx.Get("pause") // a sleep would end the transaction
	}
}

func (tx *transaction) Commit() error {
	tx.ask("commit")
	return tx.err
}

func (tx *transaction) Err() error { return tx.err }

// OtherFolders lists the other copies of the game that have stored anything on
// this origin. It blocks, as a transaction does.
func OtherFolders() []string {
	return strings.Fields(new(transaction).wait(shell.Call("otherFolders")).String())
}
