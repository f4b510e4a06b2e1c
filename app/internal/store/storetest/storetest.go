// Package storetest is a browser's storage in memory, for tests of the store and
// of what uses it.
package storetest

import (
	"errors"
	"maps"
)

// A Device is the storage that a browser's tabs share.
type Device struct {
	Items   map[string]string
	Full    bool // nothing may grow
	Blocked bool

	tabs []*Tab
}

// NewDevice returns an empty storage.
func NewDevice() *Device { return &Device{Items: map[string]string{}} }

// A Tab is one tab's view of a Device.
type Tab struct {
	Reads, Writes int // how many keys it has asked for, and set or removed

	device  *Device
	changed []string          // by other tabs
	stale   map[string]string // what it sees while it lags
}

// Tab opens a tab.
func (d *Device) Tab() *Tab {
	tab := &Tab{device: d}
	d.tabs = append(d.tabs, tab)
	return tab
}

// Lag hides other tabs' writes until the next call of Events, as happens when
// two tabs act in the same instant.
func (t *Tab) Lag() { t.stale = maps.Clone(t.device.Items) }

// Events returns the keys that other tabs have changed since it was last called.
func (t *Tab) Events() []string {
	changed := t.changed
	t.changed, t.stale = nil, nil
	return changed
}

func (t *Tab) items() map[string]string {
	if t.stale != nil {
		return t.stale
	}
	return t.device.Items
}

// All returns every item.
func (t *Tab) All() (map[string]string, error) {
	if t.device.Blocked {
		return nil, errors.New("blocked")
	}
	return maps.Clone(t.items()), nil
}

// Get returns one item.
func (t *Tab) Get(key string) string {
	t.Reads++
	return t.items()[key]
}

// Set stores one item.
func (t *Tab) Set(key, value string) error {
	if t.device.Blocked || t.device.Full && len(value) > len(t.device.Items[key]) {
		return errors.New("no room")
	}
	t.device.Items[key], t.items()[key] = value, value
	t.announce(key)
	return nil
}

// Remove deletes one item.
func (t *Tab) Remove(key string) {
	delete(t.device.Items, key)
	delete(t.items(), key)
	t.announce(key)
}

func (t *Tab) announce(key string) {
	t.Writes++
	for _, other := range t.device.tabs {
		if other != t {
			other.changed = append(other.changed, key)
		}
	}
}
