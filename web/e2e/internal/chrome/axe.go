package chrome

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"sync"

	"github.com/chromedp/chromedp"

	"tictactoe/web/e2e/internal/setup"
	"tictactoe/web/internal/toolchain"
)

// axeSource installs the axe-core that package-lock.json pins, once in a run.
var axeSource = sync.OnceValues(func() ([]byte, error) {
	root, err := toolchain.Root()
	if err != nil {
		return nil, err
	}
	npm, err := setup.Program("npm", "npm")
	if err != nil {
		return nil, err
	}
	install := exec.Command(npm, "ci", "--prefer-offline", "--ignore-scripts", "--no-audit", "--no-fund")
	install.Dir = filepath.Join(root, "web", "e2e")
	if out, err := install.CombinedOutput(); err != nil {
		return nil, fmt.Errorf("installing axe-core: %w\n%s", err, out)
	}
	return os.ReadFile(filepath.Join(install.Dir, "node_modules", "axe-core", "axe.min.js"))
})

// CheckAccessibility fails the test for each fault that axe-core finds in the
// page as it is now. Where says which screen that is.
func (p *Page) CheckAccessibility(where string) {
	p.t.Helper()
	if !p.Is("window.axe") {
		source, err := axeSource()
		setup.Require(p.t, err)
		Eval[chromedp.Void](p, string(source))
	}
	p.settle() // Contrast is wrong halfway through a fade.
	faults := Eval[[]string](p, `axe.run({preload: false, resultTypes: ["violations"]}).then(({violations}) =>
		violations.flatMap(v => v.nodes.map(n => v.id + ": " + n.html.slice(0, 200) + "\n" + n.failureSummary)))`)
	for _, fault := range faults {
		p.t.Errorf("accessibility of %s: %s", where, fault)
	}
}
