package scene

// Languages is the Part that chooses one.
type Languages []Language

// A Language is a Control whose Label is written in the language with that Tag.
type Language struct {
	Control
	Tag string
}

// IconGlobe leads someone who cannot read the menu to its languages.
const IconGlobe Icon = "M21 12a9 9 0 1 1-18 0 9 9 0 0 1 18 0zM3 12h18M12 3c5 5 5 13 0 18c-5-5-5-13 0-18z"
