// Package storetest is a browser's storage in memory, for tests of the store and
// of what uses it.
package storetest

import (
	"errors"
	"fmt"
	"maps"
	"strings"

	"tictactoe/app/internal/storage"
)

// A Device is a database, and the localStorage beside it.
type Device struct {
	Records map[string]string
	Local   Local
	Full    bool // nothing may grow
	Blocked bool
	Reads   int // how many records have been read
}

// NewDevice returns an empty one.
func NewDevice() *Device { return &Device{Records: map[string]string{}, Local: Local{}} }

// Begin starts a transaction, which sees the records as they are now.
func (d *Device) Begin(bool) storage.Transaction {
	tx := &transaction{device: d}
	if d.Blocked {
		tx.err = errors.New("blocked")
	}
	return tx
}

type transaction struct {
	device *Device
	next   map[string]string // the records after it, once it has written
	err    error
}

func (tx *transaction) Get(key string) string {
	if tx.err != nil {
		return ""
	}
	tx.device.Reads++
	return tx.device.Records[key]
}

func (tx *transaction) Scan(prefix string, into map[string]string) {
	for key, text := range tx.device.Records {
		if tx.err == nil && strings.HasPrefix(key, prefix) {
			into[key] = text
			tx.device.Reads++
		}
	}
}

func (tx *transaction) Put(key, text string) {
	Local(tx.records()).Set(key, text)
}

func (tx *transaction) Drop(prefix string) {
	maps.DeleteFunc(tx.records(), func(key, _ string) bool { return strings.HasPrefix(key, prefix) })
}

func (tx *transaction) records() map[string]string {
	if tx.next == nil {
		tx.next = maps.Clone(tx.device.Records)
	}
	return tx.next
}

func (tx *transaction) Commit() error {
	if tx.device.Full && len(fmt.Sprint(tx.next)) > len(fmt.Sprint(tx.device.Records)) {
		tx.err = errors.New("full")
	}
	if tx.err == nil && tx.next != nil {
		tx.device.Records = tx.next
	}
	return tx.err
}

func (tx *transaction) Err() error { return tx.err }

func (*transaction) Pause() {}

// Local is a localStorage.
type Local map[string]string

// All returns every item.
func (l Local) All() map[string]string { return maps.Clone(l) }

// Get returns one.
func (l Local) Get(key string) string { return l[key] }

// Set stores one, or removes it.
func (l Local) Set(key, text string) {
	l[key] = text
	if text == "" {
		delete(l, key)
	}
}
