package judge

import (
	"slices"
	"strings"
)

// A layout is how a drawing sets out one grid, a character to a line: R is a row,
// a space is a gap, and the others are kinds of line. A drawing has only one.
var ruledLayouts = [...]string{
	"|R|-|R|-|R|", // tall cells
	"|R-|R-|R|",   // the same, ruled with underscores
	"R-R-R",
	"|-RRR", // a Markdown table with an empty header
	"R-RR",  // and with none
}

// arrange returns the lines of a drawing that are rows of grids, or nil if that
// is not certain. A soft line may be a row or a gap, so without rules to go by,
// every layout that fits must agree.
func arrange(kinds string) (rows []int) {
	for _, layout := range ruledLayouts {
		if rows := fit(kinds, 0, layout); rows != nil {
			return rows
		}
	}
	ways := [][]int{fit(kinds, 0, "RRR")}
	for from := 0; from <= side && from < len(kinds) && !strings.Contains(kinds[:from], "x"); from++ {
		way := fit(kinds+"_", from, "RRR ")
		if len(way) > side && len(way) == strings.Count(kinds, "x") {
			return way // every grid is whole, with one gap after it
		}
		ways = append(ways, way)
	}
	if !strings.Contains(strings.ReplaceAll(kinds, "xxx", ""), "x") { // gaps of any height
		var way []int
		for i := range len(kinds) {
			if kinds[i] == firm {
				way = append(way, i)
			}
		}
		ways = append(ways, way)
	}
	ways = slices.CompactFunc(slices.DeleteFunc(ways, func(way []int) bool { return way == nil }), slices.Equal)
	if len(ways) != 1 {
		return nil
	}
	return ways[0]
}

// fit returns the rows if the lines repeat a layout from some line on, with any rules between grids.
func fit(kinds string, at int, layout string) (rows []int) {
	end := len(kinds)
	if strings.HasSuffix(layout, " ") { // any number of gaps may follow the last grid
		end = strings.LastIndexByte(kinds, firm) + 1
	}
	for ; at < end; at++ {
		for i := 0; i < len(layout) && (i > 0 || kinds[at] != rule); i++ {
			if i > 0 {
				at++
			}
			switch want := layout[i]; {
			case at == len(kinds) || i == len(layout)-2 && layout[i+1] == ' ' && at == len(kinds)-1:
				return nil
			case want == 'R' && kinds[at] != rule:
				rows = append(rows, at)
			case want != kinds[at] && (want != ' ' || kinds[at] == firm):
				return nil
			}
		}
	}
	return rows
}
