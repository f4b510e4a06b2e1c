package chrome

import (
	"slices"
	"strings"
	"sync"

	cdplog "github.com/chromedp/cdproto/log"
	"github.com/chromedp/cdproto/network"
	"github.com/chromedp/cdproto/runtime"
)

// A log keeps a tab's errors and requests.
type log struct {
	mu                        sync.Mutex
	errors, allowed, requests []string
}

func (l *log) record(event any) {
	l.mu.Lock()
	defer l.mu.Unlock()
	switch e := event.(type) {
	case *network.EventRequestWillBeSent:
		l.requests = append(l.requests, e.Request.URL)
	case *runtime.EventExceptionThrown:
		l.errors = append(l.errors, e.ExceptionDetails.Text+" "+describe(e.ExceptionDetails.Exception))
	case *runtime.EventConsoleAPICalled:
		if text := describe(e.Args...); e.Type == "error" || isGoCrash(text) {
			l.errors = append(l.errors, text)
		}
	case *cdplog.EventEntryAdded: // failed requests, the CSP, and workers
		if e.Entry.Level == "error" || isGoCrash(e.Entry.Text) {
			l.errors = append(l.errors, e.Entry.Text+" "+e.Entry.URL)
		}
	}
}

// isGoCrash is needed because Go's standard error goes to console.log.
func isGoCrash(text string) bool {
	return strings.Contains(text, "panic: ") || strings.Contains(text, "fatal error: ")
}

func describe(values ...*runtime.RemoteObject) string {
	var parts []string
	for _, value := range values {
		if value != nil {
			parts = append(parts, string(value.Value)+value.Description)
		}
	}
	return strings.Join(parts, " ")
}

func (l *log) allow(texts []string) {
	l.mu.Lock()
	defer l.mu.Unlock()
	l.allowed = append(l.allowed, texts...)
}

// problems returns the errors that were not allowed.
func (l *log) problems() []string {
	l.mu.Lock()
	defer l.mu.Unlock()
	return slices.DeleteFunc(slices.Clone(l.errors), func(text string) bool {
		return slices.ContainsFunc(l.allowed, func(allowed string) bool { return strings.Contains(text, allowed) })
	})
}

// Requests returns the address of everything that the tab has asked for.
func (p *Page) Requests() []string {
	p.log.mu.Lock()
	defer p.log.mu.Unlock()
	return slices.Clone(p.log.requests)
}
