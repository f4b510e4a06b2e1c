// Package words holds everything that the game says, on screen or aloud, in
// words plain enough for a seven-year-old.
package words
