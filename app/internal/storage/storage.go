// Package storage is what the store needs of a browser. Package browser has the
// real thing, and package storetest one in memory.
package storage

// A Database holds text under keys, for every tab. Its transactions wait for each other.
type Database interface {
	Begin(writes bool) Transaction
}

// A Transaction happens whole or not at all. After a failure it does nothing,
// and reads nothing. Its reads and its Commit wait for the database.
type Transaction interface {
	Get(key string) string
	Scan(prefix string, into map[string]string)
	Put(key, text string) // or with no text, delete
	Drop(prefix string)
	// Pause lets the page draw, if it has not for a while.
	Pause()
	Commit() error
	Err() error
}

// Local is the browser's localStorage, where formats 1 and 2 were kept.
type Local interface {
	All() map[string]string
	Get(key string) string
	Set(key, text string) // or with no text, remove. It may fail in silence
}
