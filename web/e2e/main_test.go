// Package e2e tests the built site in a real Chromium. Most tests begin with
// open, and go on with the methods of chrome.Page.
package e2e

import (
	"errors"
	"fmt"
	"net/http/httptest"
	"os"
	"testing"

	"tictactoe/app"
	"tictactoe/web/e2e/internal/chrome"
	"tictactoe/web/e2e/internal/setup"
	"tictactoe/web/internal/server"
	"tictactoe/web/internal/site"
)

// What all the tests share, made once in a run.
var (
	browser *chrome.Browser
	source  site.Source
	built   *site.Site
	siteDir string // holds built
	siteURL string // serves siteDir with the project's own server; ends in a slash

	errNoFonts error // why the Noto fonts are missing, if they are
)

// open opens the game in a profile of its own, and waits until it takes input.
// The link is a fragment such as "#/play/ultimate", or "".
func open(t *testing.T, link string, options ...chrome.Option) *chrome.Page {
	t.Helper()
	return browser.NewProfile(t).Open(siteURL+link, options...)
}

func TestMain(m *testing.M) {
	path, err := chrome.Find()
	if err != nil && !setup.InCI() {
		fmt.Printf("SKIPPED every browser test: %v\nInstall Chromium or Chrome, or set $CHROME to its path.\n", err)
		return
	}
	if err == nil {
		err = runTests(m, path)
	}
	if err != nil {
		fmt.Println("The browser tests could not start:", err)
		os.Exit(1)
	}
}

func runTests(m *testing.M, browserPath string) error {
	languages, err := app.Prerender()
	if err != nil {
		return err
	}
	if source, err = site.Load(languages); err != nil {
		return err
	}
	if built, err = site.Assemble(source); err != nil {
		return err
	}
	if siteDir, err = os.MkdirTemp("", "tictactoe-site-"); err != nil {
		return err
	}
	defer os.RemoveAll(siteDir)
	if err = built.Write(siteDir); err != nil {
		return err
	}
	served := httptest.NewServer(server.Handler(siteDir))
	defer served.Close()
	siteURL = served.URL + "/"

	// The browser looks for fonts only as it starts.
	errNoFonts = errors.Join(setup.Font("fonts-noto-core", "Noto Sans Arabic"), setup.Font("fonts-noto-cjk", "Noto Sans CJK JP"))
	if browser, err = chrome.Launch(browserPath); err != nil {
		return err
	}
	defer browser.Close()
	m.Run()
	return nil
}
