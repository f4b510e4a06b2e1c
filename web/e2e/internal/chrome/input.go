package chrome

import (
	"fmt"
	"math"
	"strings"
	"time"

	"github.com/chromedp/cdproto/accessibility"
	"github.com/chromedp/cdproto/dom"
	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/cdproto/runtime"
	"github.com/chromedp/chromedp"
)

type point struct {
	X float64 `json:"x"`
	Y float64 `json:"y"`
}

// middle waits for the element to be laid out, scrolls to it and finds its middle.
func (p *Page) middle(selector string) (at *point) {
	p.t.Helper()
	p.until("an element "+selector, func() (_ bool, err error) {
		at, err = run(p, chromedp.Evaluate[*point](`(element => {
			if (!element?.getClientRects().length) return null;
			element.scrollIntoView({block: "nearest", inline: "nearest", behavior: "instant"});
			const box = element.getBoundingClientRect();
			return {x: box.x + box.width / 2, y: box.y + box.height / 2};
		})(`+query(selector)+`)`))
		return at != nil, err
	})
	return at
}

func (p *Page) do(what string, action chromedp.Action[chromedp.Void]) {
	p.t.Helper()
	if _, err := run(p, action); err != nil {
		p.t.Fatalf("%s: %v", what, err)
	}
}

// Click clicks the mouse on the first element that matches a CSS selector.
func (p *Page) Click(selector string) {
	p.t.Helper()
	p.click("clicking "+selector, *p.middle(selector))
}

// click waits, if it must, so as not to make a double click with the one before:
// the page drops the second half of some of those.
func (p *Page) click(what string, at point) {
	p.t.Helper()
	if math.Hypot(at.X-p.clickedAt.X, at.Y-p.clickedAt.Y) < 24 {
		time.Sleep(400*time.Millisecond - time.Since(p.clicked))
	}
	p.do(what, chromedp.MouseClickXY(at.X, at.Y))
	p.clicked, p.clickedAt = time.Now(), at
}

// Hover moves the mouse over the element.
func (p *Page) Hover(selector string) {
	p.t.Helper()
	at := p.middle(selector)
	p.do("hovering over "+selector, chromedp.MouseEvent(chromedp.MouseMoved, at.X, at.Y))
}

// Touch taps the element with a finger. The tab must be a [Phone].
func (p *Page) Touch(selector string) {
	p.t.Helper()
	at := p.middle(selector)
	p.do("touching "+selector, chromedp.TapXY(at.X, at.Y))
}

// Keys presses keys one after another, with any modifiers held down. Chromedp's
// package kb names the special keys, such as kb.Enter and kb.ArrowLeft.
func (p *Page) Keys(keys string, modifiers ...chromedp.Modifier) {
	p.t.Helper()
	p.do(fmt.Sprintf("typing %q", keys), chromedp.KeyEvent(keys, chromedp.KeyModifiers(modifiers...)))
}

// Fill replaces the text in a field at one go, as pasting does.
func (p *Page) Fill(selector, text string) {
	p.t.Helper()
	p.middle(selector)
	p.Run(`const field = ` + query(selector) + `; field.focus(); field.select()`)
	Call(p, input.InsertText, input.InsertTextParams{Text: text})
}

// ChooseFile picks a file in a file input.
func (p *Page) ChooseFile(selector, path string) {
	p.t.Helper()
	p.Wait(query(selector))
	field := Eval[*runtime.RemoteObject](p, query(selector))
	Call(p, dom.SetFileInputFiles, dom.SetFileInputFilesParams{ObjectID: field.ObjectID, Files: []string{path}})
}

// Press waits for an enabled button, link or other control with exactly this
// accessible name, and clicks it.
func (p *Page) Press(name string) {
	p.t.Helper()
	var at *point
	p.until("a control named "+name, func() (_ bool, err error) {
		at, err = p.control(name)
		return at != nil, err
	})
	p.click("pressing "+name, *at)
}

// CanPress reports whether there is an enabled control with this name now.
func (p *Page) CanPress(name string) bool {
	at, _ := p.control(name) // An error means that it went away just then.
	return at != nil
}

// control finds the middle of an enabled control in the accessibility tree.
func (p *Page) control(name string) (*point, error) {
	document, err := run(p, chromedp.Evaluate[*runtime.RemoteObject]("document"))
	if err != nil {
		return nil, err
	}
	found, err := try(p, accessibility.QueryAXTree, accessibility.QueryAXTreeParams{ObjectID: document.ObjectID, AccessibleName: name})
	if err != nil {
		return nil, err
	}
	for _, node := range found.Nodes {
		if !isEnabledControl(node) {
			continue
		}
		if _, err := try(p, dom.ScrollIntoViewIfNeeded, dom.ScrollIntoViewIfNeededParams{BackendNodeID: node.BackendDOMNodeID}); err != nil {
			return nil, err
		}
		box, err := try(p, dom.GetBoxModel, dom.GetBoxModelParams{BackendNodeID: node.BackendDOMNodeID})
		if err != nil {
			return nil, err
		}
		corners := box.Model.Border
		return &point{(corners[0] + corners[4]) / 2, (corners[1] + corners[5]) / 2}, nil
	}
	return nil, nil
}

func isEnabledControl(node *accessibility.Node) bool {
	if node.Ignored || node.Role == nil {
		return false
	}
	for _, property := range node.Properties {
		if property.Name == "disabled" && string(property.Value.Value) == "true" {
			return false
		}
	}
	switch strings.Trim(string(node.Role.Value), `"`) {
	case "button", "link", "radio", "checkbox", "switch", "tab", "menuitem", "option", "gridcell", "DisclosureTriangle":
		return true
	}
	return false
}

// Pinch puts two fingers on the middle of the element, and moves them from one
// distance apart to another. The tab must be a [Phone].
func (p *Page) Pinch(selector string, from, to float64) {
	p.t.Helper()
	const steps = 6
	at := p.middle(selector)
	for step := range steps + 1 {
		half := (from + (to-from)*float64(step)/steps) / 2
		event := input.DispatchTouchEventParams{Type: "touchMove", TouchPoints: []*input.TouchPoint{{X: at.X - half, Y: at.Y, ID: new(0.0)}, {X: at.X + half, Y: at.Y, ID: new(1.0)}}}
		if step == 0 {
			event.Type = "touchStart"
		}
		Call(p, input.DispatchTouchEvent, event)
		p.Run(`await new Promise(requestAnimationFrame)`)
	}
	Call(p, input.DispatchTouchEvent, input.DispatchTouchEventParams{Type: "touchEnd", TouchPoints: []*input.TouchPoint{}})
}
