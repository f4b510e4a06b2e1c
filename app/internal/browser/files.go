package browser

import (
	"bytes"
	"strings"
	"time"

	"github.com/maxence-charriere/go-app/v10/pkg/app"
)

// A File is one that the person chose or dropped.
type File struct {
	Name string
	Size int64
	file app.Value
}

func firstFile(files app.Value) (File, bool) {
	if !files.Truthy() || files.Length() == 0 {
		return File{}, false
	}
	file := files.Index(0)
	return File{Name: file.Get("name").String(), Size: int64(file.Get("size").Float()), file: file}, true
}

// ChosenFile takes the file from a file input, which can then give the same one again.
func ChosenFile(change app.Event) (File, bool) {
	input := change.Get("target")
	defer input.Set("value", "")
	return firstFile(input.Get("files"))
}

// AllowDrop keeps the browser from opening a file that is dragged over.
func AllowDrop(drag app.Event) {
	if drag.Get("dataTransfer").Get("types").Call("includes", "Files").Truthy() {
		drag.PreventDefault()
	}
}

// DroppedFile takes the file from a drop.
func DroppedFile(drop app.Event) (File, bool) {
	file, ok := firstFile(drop.Get("dataTransfer").Get("files"))
	if ok {
		drop.PreventDefault()
	}
	return file, ok
}

// LongPaste takes a paste of more than limit bytes away from its text box, as a File.
func LongPaste(paste app.Event, limit int64) (File, bool) {
	blob := global("Blob").New([]any{paste.Get("clipboardData").Call("getData", "text")})
	file := File{Size: int64(blob.Get("size").Float()), file: blob}
	if file.Size <= limit {
		return File{}, false
	}
	paste.PreventDefault()
	return file, true
}

// Read calls done with the file's bytes, and a way to decode them as text. Both
// are nil if the browser cannot open it.
func (f File) Read(done func(data []byte, decode func(encoding string) (string, bool))) {
	await(f.file.Call("arrayBuffer"), func(buffer app.Value, ok bool) {
		if !ok {
			done(nil, nil)
			return
		}
		data := toBytes(buffer)
		done(data, func(encoding string) (string, bool) {
			// TextDecoder drops a byte-order mark, but leaves it to the caller to obey it.
			for mark, named := range map[string]string{"\xEF\xBB\xBF": "utf-8", "\xFF\xFE": "utf-16le", "\xFE\xFF": "utf-16be"} {
				if bytes.HasPrefix(data, []byte(mark)) {
					encoding = named
				}
			}
			text := global("TextDecoder").New(encoding).Call("decode", buffer).String()
			return text, strings.Count(text, "\uFFFD") <= bytes.Count(data, []byte("\uFFFD"))
		})
	})
}

// A Download is a file being written for the person to save. What is written
// goes straight to the browser, so a large file is never whole in Go's memory.
type Download struct{ parts []any }

// Write adds to the file. It never fails.
func (d *Download) Write(data []byte) (int, error) {
	d.parts = append(d.parts, toArray(data))
	return len(data), nil
}

// Save hands the file over.
func (d *Download) Save(name, mimeType string) {
	url := global("URL").Call("createObjectURL", global("Blob").New(d.parts, map[string]any{"type": mimeType}))
	anchor := document().Call("createElement", "a")
	anchor.Set("href", url)
	anchor.Set("download", name)
	anchor.Call("click")
	time.AfterFunc(time.Minute, func() { global("URL").Call("revokeObjectURL", url) })
}
