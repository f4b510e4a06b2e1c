package e2e

import (
	"fmt"
	"os"
	"strings"
	"testing"
	"time"

	"tictactoe/web/e2e/internal/chrome"
)

func TestZZ(t *testing.T) {
	five := "15x15k5:113.85.112.115.128.55.99.98.144.145.96.100.160"
	ult := "ultimate:41.43.40.30.11.33.9.47.69.37.39.27.10.53.71.23.70"
	d, ph, s := chrome.Size(1280, 720), chrome.Phone(390, 844), chrome.Phone(320, 568)
	for _, x := range []struct {
		name, link, presses string
		o                   []chrome.Option
	}{
		{"d1", "#/analysis/classic:0.4.8.2.6.3.7?computer=x", "", []chrome.Option{d}},
		{"d2", "#/analysis/" + five + "?computer=x", "Move numbers", []chrome.Option{d, chrome.Dark}},
		{"d3", "#/analysis/" + ult + "?computer=x", "Why?|Back|Best moves", []chrome.Option{d}},
		{"d4", "#/analysis/classic:4", "Game tree|.tree li:nth-child(2) .branch|Best moves", []chrome.Option{d}},
		{"p1", "#/analysis/classic:0.4.8.2.6.3.7?computer=x", "Move numbers", []chrome.Option{ph}},
		{"p2", "#/analysis/" + five + "?computer=x", "", []chrome.Option{ph}},
		{"p3", "#/analysis/" + ult + "?computer=x", "", []chrome.Option{ph, chrome.Dark}},
		{"p4", "#/play/ultimate:41.43.40.30.11.33.9.47", "Hint|Hint", []chrome.Option{ph}},
		{"s1", "#/analysis/classic:0.1.4.2.8", "Next mistake|Next mistake", []chrome.Option{s}},
		{"s2", "#/play/classic:0.4.1", "Hint", []chrome.Option{s}},
		{"s3", "#/play/15x15k5:113.85.112.115.128.55.99.98.144", "Hint", []chrome.Option{s, chrome.Dark}},
		{"s4", "#/play/15x15k5:113.85.112.115", "#menu|Show what each move leads to|Close", []chrome.Option{s}},
		{"s5", "#/analysis/classic:4.0", "Copy or paste moves", []chrome.Option{s}},
		{"l1", "#/analysis/classic:0.4.8.2.6.3.7?computer=x", "", []chrome.Option{chrome.Phone(844, 390)}},
	} {
		if only := os.Getenv("ONLY"); only != "" && !strings.Contains(only, x.name) {
			continue
		}
		p := open(t, x.link, x.o...)
		p.Wait(`!document.querySelector(".banner progress")`)
		for press := range strings.SplitSeq(x.presses, "|") {
			time.Sleep(300 * time.Millisecond)
			if press == "" {
			} else if strings.ContainsAny(press[:1], ".#") {
				p.Click(press)
			} else {
				p.Press(press)
			}
			time.Sleep(300 * time.Millisecond)
		}
		p.Wait(`!document.body.innerText.includes("Looking…") && !document.querySelector(".best h2:last-child")`)
		time.Sleep(900 * time.Millisecond)
		p.Run("scrollTo(0,0)")
		p.Screenshot(fmt.Sprintf("/tmp/coach-shots/%s.png", x.name))
		p.Close()
	}
}
