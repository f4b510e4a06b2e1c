// Package promises has no code, only tests of the whole tree: that the exported
// API stays as it was released, and that each layer imports only what it may.
//
// Notation, links and saves are frozen in the tests of their own packages.
package promises
