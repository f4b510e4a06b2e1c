// Package promises has no code, only tests of the whole tree: that the manual
// agrees with the code, and that each layer imports only what it may.
//
// Notation, links and saves are frozen in the tests of their own packages.
package promises
