package chrome

import (
	"os"
	"path/filepath"

	"github.com/chromedp/cdproto/browser"
	"github.com/chromedp/chromedp"
)

// Downloads does something that saves a file, and returns its name and content.
func (p *Page) Downloads(action func()) (name, content string) {
	p.t.Helper()
	dir := p.t.TempDir()
	params := browser.SetDownloadBehaviorParams{Behavior: "allow", BrowserContextID: p.Profile.id, DownloadPath: dir}
	if _, err := chromedp.CallBrowser(p.ctx, browser.SetDownloadBehavior, params); err != nil {
		p.t.Fatal("allowing downloads:", err)
	}
	action()
	p.until("a download", func() (bool, error) {
		// An unfinished download has a hidden name, or one ending in .crdownload.
		files, err := os.ReadDir(dir)
		if len(files) != 1 {
			return false, err
		}
		name = files[0].Name()
		data, err := os.ReadFile(filepath.Join(dir, name))
		content = string(data)
		return name[0] != '.' && filepath.Ext(name) != ".crdownload", err
	})
	return name, content
}
