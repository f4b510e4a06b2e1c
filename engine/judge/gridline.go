package judge

import (
	"slices"
	"strings"
)

// A gridLine is a line of a drawing.
type gridLine struct {
	row
	kind        byte
	at          int
	name, label string // before the row, such as 1 or A, and after it
}

// The kinds of line in a drawing.
const (
	firm = 'x' // a row, or a mistyped one
	soft = '_' // a row of blanks, or a gap: "---" or ",,"
	bare = '|' // a row of blanks, or the space in a tall cell: "   |   |"
	rule = '-'
)

const (
	bars       = "|│┃║"
	underlined = "___|___|___" // a rule, or blanks among rows such as _x_|_o_|___
)

func (g gridLine) isGood() bool { return g.kind == firm && g.fault.Kind == 0 }

// gridLine reads a line of a drawing. Any other line has no kind.
func (r *reader) gridLine(line string) gridLine {
	if strings.TrimSpace(line) == underlined {
		return gridLine{kind: soft, row: row{symbols: "...", text: underlined}}
	}
	if isRule(line) && !r.isStatedRow(line) {
		return gridLine{kind: rule}
	}
	if len(line) > sample/2 {
		return gridLine{}
	}
	line = cutComment(line)
	if list, ok := strings.CutPrefix(strings.TrimLeft(line, " "), "- "); ok && isGroup(list) {
		line = list // in YAML
	}
	for _, bar := range bars[1:] {
		line = strings.ReplaceAll(line, string(bar), "|")
	}
	g := gridLine{row: r.row(line)}
	for _, annotated := range [...]func(string) (gridLine, bool){r.withName, r.withLabel} {
		if g.fault.Kind != 0 {
			if other, ok := annotated(line); ok {
				g = other
			}
		}
	}
	switch reads := g.fault.Kind == 0; {
	case reads && g.width <= 0 && strings.Trim(line, " |") == "":
		g.kind = bare
	case reads && strings.Trim(line, " \u00a0-_"+delimiters) == "":
		g.kind = soft
	case reads || r.isRow(line) || r.isRowSized(line):
		g.kind = firm
	}
	return g
}

// isStatedRow reports a row in stated marks, which may look like a rule or a comment: "* * *".
func (r *reader) isStatedRow(line string) bool { return r.X != "" && r.row(line).fault.Kind == 0 }

// namesColumns reports a line such as "1 2 3" or "a,b,c".
func (g gridLine) namesColumns() bool { return g.fault.Kind != 0 && isCount(plain(g.text)) }

func isCount(names string) bool {
	return slices.Contains([]string{"012", "123", "321", "abc"}, strings.ToLower(names))
}

// withName reads a row after its name, as in "1 x o ." or "A | x | o | .".
func (r *reader) withName(line string) (g gridLine, ok bool) {
	line = strings.TrimLeft(line, " |")
	if len(line) < side || !strings.ContainsAny(line[:1], digits+"abcABC") || !strings.ContainsAny(line[1:2], " "+delimiters) {
		return g, false
	}
	g = gridLine{row: r.row(line[2:]), name: line[:1]}
	if rest, barred := strings.CutPrefix(strings.TrimLeft(line[1:], " "), "|"); barred {
		if g.row = r.row(rest); g.fault.Kind != 0 && strings.HasSuffix(strings.TrimSpace(rest), "|") {
			g.row = r.row("|" + rest) // the bar is its border
		}
	}
	mayBeShort := g.width == side && strings.Contains(g.symbols, " ") // "1 x o"
	return g, g.fault.Kind == 0 && !mayBeShort
}

// withLabel reads a row before one more field, as in "x,o,,mine", or before a spare bar.
func (r *reader) withLabel(line string) (g gridLine, ok bool) {
	at := strings.LastIndexAny(line, delimiters)
	if at < 0 || line[at] == '|' && (strings.TrimSpace(line)[0] == '|' || !isEmpty(line[at+1:])) {
		return g, false
	}
	g = gridLine{row: r.row(line[:at]), label: strings.TrimSpace(line[at+1:])}
	return g, g.fault.Kind == 0 && (g.label == "" || r.shapeOf(g.label) >= aVerdict && g.symbols != "...")
}
