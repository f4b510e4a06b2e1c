// Package release writes the archives that are handed to people who have no Go.
package release

import (
	"crypto/sha256"
	"fmt"
	"os"
	"path/filepath"

	"tictactoe/web/internal/toolchain"
)

// A Platform is a GOOS and a GOARCH.
type Platform struct{ OS, Arch string }

// Platforms lists those that get an archive.
var Platforms = []Platform{
	{"linux", "amd64"}, {"linux", "arm64"},
	{"darwin", "amd64"}, {"darwin", "arm64"},
	{"windows", "amd64"},
}

// programs lists the commands that each platform's archive holds.
var programs = []string{"serve", "tictactoe"}

const instructions = `Tic-tac-toe %s

To play in a browser, run "serve" and open the address that it prints.
To play in a terminal, run "tictactoe". Both explain themselves with -help.

The folder "site" is the whole game. Keep it beside "serve", or copy it to any
static web host.

licences.txt and site/licences.txt hold the notices of other people's code.
`

// Write puts in dir an archive of the site, one for each platform with the site
// and the programs, and their checksums. It returns the files' paths.
func Write(dir, version string, site folder, platforms []Platform) ([]string, error) {
	archives := folder{}
	stem := "tictactoe-" + version + "-"
	var err error
	if archives[stem+"site.zip"], err = zipped(stem+"site", site); err != nil {
		return nil, err
	}
	for _, platform := range platforms {
		files, err := platform.compile()
		if err != nil {
			return nil, err
		}
		files["README.txt"] = fmt.Appendf(nil, instructions, version)
		for name, content := range site {
			files["site/"+name] = content
		}
		ending, pack := ".tar.gz", tarred
		if platform.OS == "windows" {
			ending, pack = ".zip", zipped
		}
		top := stem + platform.name()
		if archives[top+ending], err = pack(top, files); err != nil {
			return nil, err
		}
	}
	archives["SHA256SUMS"] = checksums(archives)
	return writeFiles(dir, archives)
}

func (p Platform) name() string {
	if p.OS == "darwin" {
		return "macos-" + p.Arch
	}
	return p.OS + "-" + p.Arch
}

// compile returns the programs, and the licences of what is in them.
func (p Platform) compile() (files folder, err error) {
	files = folder{}
	var modules []string
	for _, name := range programs {
		program, linked, err := toolchain.Compile("./cmd/"+name, p.OS, p.Arch)
		if err != nil {
			return nil, err
		}
		modules = append(modules, linked...)
		if p.OS == "windows" {
			name += ".exe"
		}
		files[name] = program
	}
	files["licences.txt"], err = toolchain.Licences(modules)
	return files, err
}

// checksums lists the files in the form that sha256sum --check reads.
func checksums(files folder) []byte {
	var list []byte
	for _, name := range names(files) {
		list = fmt.Appendf(list, "%x  %s\n", sha256.Sum256(files[name]), name)
	}
	return list
}

func writeFiles(dir string, files folder) ([]string, error) {
	if err := os.MkdirAll(dir, 0o755); err != nil {
		return nil, err
	}
	var paths []string
	for _, name := range names(files) {
		path := filepath.Join(dir, name)
		if err := os.WriteFile(path, files[name], 0o644); err != nil {
			return nil, err
		}
		paths = append(paths, path)
	}
	return paths, nil
}
