package browser

import (
	"bytes"
	"strings"
	"time"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"tictactoe/app/internal/scene"
	"tictactoe/app/internal/text"
)

// A File is one that the person chose or dropped. The functions that take one
// from an event return nil if it has none.
type File struct {
	scene.File
	blob app.Value
}

func fileOf(blob app.Value, name text.Msg) *File {
	return &File{scene.File{Name: name, Size: int64(numberOf(blob, "size"))}, blob}
}

func firstFile(files app.Value) *File {
	if !files.Truthy() || files.Length() == 0 {
		return nil
	}
	return fileOf(files.Index(0), text.Name(stringOf(files.Index(0), "name")))
}

// ChosenFile takes the file from a file input, which can then give the same one again.
func ChosenFile(change app.Event) *File {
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
func DroppedFile(drop app.Event) *File {
	file := firstFile(drop.Get("dataTransfer").Get("files"))
	if file != nil {
		drop.PreventDefault()
	}
	return file
}

// LongPaste takes a paste of more than limit bytes away from its text box, as a File.
func LongPaste(paste app.Event, limit int64) *File {
	blob := global("Blob").New([]any{paste.Get("clipboardData").Call("getData", "text")})
	file := fileOf(blob, text.M("judge.pasted"))
	if file.Size <= limit {
		return nil
	}
	paste.PreventDefault()
	return file
}

// Read calls done with the file, once it has its Data and can Decode it. It gets
// neither if it has more than limit bytes, or the browser cannot open it.
func (f *File) Read(limit int64, done func(scene.File)) {
	if f.Size > limit {
		done(f.File)
		return
	}
	await(f.blob.Call("arrayBuffer"), func(buffer app.Value, ok bool) {
		if ok {
			f.Data = toBytes(buffer)
			f.Decode = func(encoding string) (string, bool) {
				// TextDecoder drops a byte-order mark, but leaves it to the caller to obey it.
				for mark, named := range map[string]string{"\xEF\xBB\xBF": "utf-8", "\xFF\xFE": "utf-16le", "\xFE\xFF": "utf-16be"} {
					if bytes.HasPrefix(f.Data, []byte(mark)) {
						encoding = named
					}
				}
				decoded := global("TextDecoder").New(encoding).Call("decode", buffer).String()
				return decoded, strings.Count(decoded, "\uFFFD") <= bytes.Count(f.Data, []byte("\uFFFD"))
			}
		}
		done(f.File)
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
	url := global("URL").Call("createObjectURL", global("Blob").New(d.parts, object{"type": mimeType}))
	anchor := document().Call("createElement", "a")
	anchor.Set("href", url)
	anchor.Set("download", name)
	anchor.Call("click")
	time.AfterFunc(time.Minute, func() { global("URL").Call("revokeObjectURL", url) })
}
