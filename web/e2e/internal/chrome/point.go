package chrome

import "github.com/chromedp/chromedp"

// TapAt clicks, or touches, a point of the window, whatever is there by then.
func (p *Page) TapAt(x, y float64, finger bool) {
	p.t.Helper()
	if finger {
		p.do("touching", chromedp.TapXY(x, y))
	} else {
		p.do("clicking", chromedp.MouseClickXY(x, y))
	}
}
