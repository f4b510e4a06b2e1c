package store

import (
	"cmp"
	"hash/fnv"
	"strconv"
	"strings"
)

// A record is the text under one key. The text never changes, so what it
// decodes to is worked out once.
type record struct {
	key  key
	text string

	decoded bool
	value   any   // a *storedGame, *storedResult or *storedNote; nil if unreadable
	dated   int64 // its time
}

func (r *record) decode() any {
	if r.decoded {
		return r.value
	}
	r.decoded = true
	var value any
	f := readFields(r.text)
	switch r.key.kind {
	case gameKind:
		value = decodeGame(r.key.id, &f)
	case resultKind:
		value = decodeResult(&f)
	default:
		value = decodeNote(&f)
	}
	if time, ok := f.end(); ok {
		r.value, r.dated = value, time
	}
	return r.value
}

// decodeLike decodes a record from an earlier one that differs only in its time,
// as nearly every result does. Such records share one value.
func (r *record) decodeLike(earlier map[string]*record) {
	cut := strings.LastIndex(r.text, " time=")
	if r.decoded || cut < 0 {
		return
	}
	if like := earlier[r.text[:cut]]; like != nil {
		f := reader{rest: r.text[cut:]}
		if time, ok := f.end(); ok {
			r.decoded, r.value, r.dated = true, like.value, time
		}
	} else if r.decode() != nil {
		earlier[r.text[:cut]] = r
	}
}

// readable reports whether this release understands the whole record.
func (r *record) readable() bool {
	if r.key.kind == gameKind {
		_, ok := r.game()
		return ok
	}
	return r.decode() != nil
}

func (r *record) time() int64 {
	r.decode()
	return r.dated
}

// byAge orders decoded records from the newest to the oldest.
func byAge(a, b *record) int {
	if a.dated != b.dated {
		return cmp.Compare(b.dated, a.dated)
	}
	return strings.Compare(a.key.id, b.key.id)
}

// digest makes an ID from what it is to stand for, the same on every device.
func digest(parts ...string) string {
	hash := fnv.New64a()
	for _, part := range parts {
		hash.Write(append([]byte(part), 0))
	}
	return strconv.FormatUint(hash.Sum64(), 36)
}
