package scene

// Go has no sum types. An interface with an unexported method comes close: only
// the types listed here have it, and the lint fails a switch that leaves one out.

// A Page stands in place of the board.
//
//sumtype:decl
type Page interface{ page() }

func (Document) page() {}
func (Judge) page()    {}

// A Part is a piece of a page or a dialog.
//
//sumtype:decl
type Part interface{ part() }

func (Banner) part()     {}
func (Button) part()     {}
func (Buttons) part()    {}
func (Chart) part()      {}
func (Chips) part()      {}
func (Choices) part()    {}
func (Facts) part()      {}
func (Field) part()      {}
func (Figures) part()    {}
func (FileButton) part() {}
func (Fold) part()       {}
func (GameHeader) part() {}
func (Heading) part()    {}
func (Languages) part()  {}
func (Levels) part()     {}
func (Menu) part()       {}
func (Notice) part()     {}
func (Selects) part()    {}
func (PageHeader) part() {}
func (Paragraph) part()  {}
func (Paths) part()      {}
func (Preview) part()    {}
func (Quiet) part()      {}
func (Radios) part()     {}
func (Score) part()      {}
func (Section) part()    {}
func (SiteFile) part()   {}
func (Steps) part()      {}
func (Switches) part()   {}
func (Tally) part()      {}
func (Terms) part()      {}
func (Tiles) part()      {}
func (Title) part()      {}
func (Worksheet) part()  {}
