package trim

import (
	"strings"
	"testing"
)

func TestAnotherVersionIsRefusedByName(t *testing.T) {
	_, err := Overlay(t.TempDir(), "../../..", t.TempDir(), "v10.2.0")
	if err == nil || !strings.Contains(err.Error(), "v10.2.0") || !strings.Contains(err.Error(), Version) {
		t.Errorf("got error %v", err)
	}
}

const sample = `package p

import (
	"net/http"
	"strings"
)

type T struct{}

func (*T) Serve() { http.Get("") }
func Serve()      { strings.Clone("") }
`

func TestAFunctionTakesItsImportsWithIt(t *testing.T) {
	left, err := without([]byte(sample), []string{"T.Serve"})
	if text := string(left); err != nil || strings.Contains(text, "http") || !strings.Contains(text, `"strings"`) || !strings.Contains(text, "func Serve()") {
		t.Errorf("got %v and\n%s", err, left)
	}
}

func TestACutThatMissesIsAnError(t *testing.T) {
	if _, err := without([]byte(sample), []string{"T.Gone"}); err == nil || !strings.Contains(err.Error(), "T.Gone") {
		t.Errorf("got error %v", err)
	}
}
