package judge

import "strings"

// A reader is one walk through an input.
type reader struct {
	lines
	yield    func(Entry) bool
	progress func(done float64) bool
	reported int  // how many bytes progress has been told of
	stopped  bool // the caller wants no more

	openComment int    // the line of a /* whose */ has not come yet
	record      record // fields that are waiting for the end of their line or list
	table       table  // what earlier records showed about the columns
	run         run    // rows that are waiting for the end of their grids
	saved       byte   // the delimiter of the file that WriteCSV writes, once its header is seen
	lastEntry   int    // the line of the last entry
}

func (r *reader) readAll() {
	for !r.stopped && r.next() {
		r.reach(0)
		switch {
		case r.openComment > 0:
			if rest := r.afterComment(r.current); strings.TrimSpace(rest) != "" {
				r.readLine(rest)
			}
		case r.readJudged():
		case r.current == "" && r.previous == "": // one empty line has done all that they do
		case r.readSaved(), r.readIndented():
		default:
			r.readLine(r.current)
		}
	}
	r.endRecord()
	r.endRun()
	if r.openComment > 0 {
		r.send(Entry{Line: r.openComment, Err: errOpenComment})
	}
}

// send hands an entry to the caller.
func (r *reader) send(entry Entry) {
	r.lastEntry = entry.Line
	r.stopped = r.stopped || !r.yield(entry)
}

// reach notes how far into the current line the reading has got.
func (r *reader) reach(column int) {
	const reportEvery = 4 << 10
	if at := min(r.start+column, len(r.text)); r.progress != nil && at >= r.reported+reportEvery {
		r.reported = at
		r.stopped = r.stopped || !r.progress(float64(at)/float64(len(r.text)))
	}
}

// sendError sends a fault, after any grids that came before it.
func (r *reader) sendError(line int, err error) {
	r.endRun()
	r.send(Entry{Line: line, Err: err})
}

// take deals with a piece that stands alone.
func (r *reader) take(p piece) {
	switch p.kind {
	case oneCell:
		if p.kind = prose; hasMarkLetter(p.text) {
			p.kind = badRow
		}
		r.take(p)
	case oneRow, badRow:
		r.addRow(p)
	case oneBoard:
		r.endRun()
		r.send(Entry{Line: p.line, Board: string(p.cells[:]), Label: p.label})
	case badBoard:
		r.endRun()
		r.send(Entry{Line: p.line, Label: p.label, Err: textFault{p.text}})
	default:
		r.endRun()
	}
}

// readLine passes a line to whatever reads its sort.
func (r *reader) readLine(line string) {
	line = redraw(line)
	trimmed := strings.TrimSpace(line)
	if r.record.list && (trimmed == "" || isComment(trimmed)) {
		return // a list goes on after these
	}

	layout := layoutOf(line)
	if layout.code || r.record.list && continuesList(trimmed) {
		r.scanCode(line)
		return
	}
	r.endRecord()
	r.record.list = false
	switch {
	case isComment(trimmed):
		r.endRun()
	case isRule(trimmed) && !r.isEmptyBoard(line):
		r.addRule()
	case layout.delimiter == 0 && !layout.quoted:
		r.readBare(cutComment(line))
	default:
		if whole := (piece{text: line, line: r.number}); layout.slashed && whole.readParts() {
			r.take(whole) // x,o,x/o,x,o/x,o,x
		} else {
			r.scanFields(line, layout.delimiter)
		}
	}
}

// readBare reads a line that has no quotes and no fields.
func (r *reader) readBare(line string) {
	p := classify(line)
	if p.kind == badBoard || p.kind == prose {
		if trimmed := strings.TrimSpace(line); trimmed == "" {
			p.kind = nothing
		} else if loose := classifyLoosely(line); loose.kind == oneBoard {
			p = loose
		} else {
			p = findBoard(p)
		}
	}
	p.line = r.number
	p.soft = p.kind == oneRow && p.isBlank() && !strings.ContainsAny(line, ".bB…")
	r.take(p)
}
