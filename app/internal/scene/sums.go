package scene

// Go has no sum types. An interface with an unexported method comes close: a struct
// gets it by embedding the interface, in a field that stays nil, and any other type
// by a line below. The lint fails a switch that leaves one out.

// A Page stands in place of the board.
//
//sumtype:decl
type Page interface{ page() }

// A Part is a piece of a page or a dialog.
//
//sumtype:decl
type Part interface{ part() }

func (Button) part()    {}
func (Buttons) part()   {}
func (Choices) part()   {}
func (Facts) part()     {}
func (Figures) part()   {}
func (Heading) part()   {}
func (Languages) part() {}
func (Levels) part()    {}
func (Menu) part()      {}
func (Selects) part()   {}
func (Paths) part()     {}
func (Quiet) part()     {}
func (SiteFile) part()  {}
func (Switches) part()  {}
func (Tally) part()     {}
func (Tiles) part()     {}
func (Title) part()     {}
