// Package release writes the archives that are handed to people who have no Go.
package release

import (
	"crypto/sha256"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"slices"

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

const instructions = `Tic-tac-toe %s

To play in a browser, run "serve" and open the address that it prints.
To play in a terminal, run "tictactoe". Both explain themselves with -help.

The folder "site" is the whole game. Keep it beside "serve", or copy it to any
static web host.

licences.txt and site/licences.txt hold the notices of other people's code.
`

// Write puts in dir an archive of the site, one for each platform with the site
// and the programs, and their checksums. It returns the files' paths.
func Write(dir, version string, site map[string][]byte, platforms []Platform) ([]string, error) {
	archives := map[string][]byte{}
	stem := "tictactoe-" + version + "-"
	var err error
	if archives[stem+"site.zip"], err = zipped(siteEntries(stem+"site/", site)); err != nil {
		return nil, err
	}
	for _, platform := range platforms {
		folder := stem + platform.name()
		entries, err := platform.programs(folder + "/")
		if err != nil {
			return nil, err
		}
		entries = append(entries, entry{folder + "/README.txt", fmt.Appendf(nil, instructions, version), 0o644})
		entries = append(entries, siteEntries(folder+"/site/", site)...)
		ending, pack := ".tar.gz", tarred
		if platform.OS == "windows" {
			ending, pack = ".zip", zipped
		}
		if archives[folder+ending], err = pack(entries); err != nil {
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

// programs compiles the two programs, and adds the licences of what is in them.
func (p Platform) programs(folder string) ([]entry, error) {
	var entries []entry
	var modules []string
	for _, name := range []string{"serve", "tictactoe"} {
		program, linked, err := toolchain.Compile("./cmd/"+name, p.OS, p.Arch)
		if err != nil {
			return nil, err
		}
		modules = append(modules, linked...)
		if p.OS == "windows" {
			name += ".exe"
		}
		entries = append(entries, entry{folder + name, program, 0o755})
	}
	licences, err := toolchain.Licences(modules)
	return append(entries, entry{folder + "licences.txt", licences, 0o644}), err
}

func siteEntries(folder string, site map[string][]byte) []entry {
	var entries []entry
	for _, name := range slices.Sorted(maps.Keys(site)) {
		entries = append(entries, entry{folder + name, site[name], 0o644})
	}
	return entries
}

// checksums lists the files in the form that sha256sum --check reads.
func checksums(files map[string][]byte) []byte {
	var list []byte
	for _, name := range slices.Sorted(maps.Keys(files)) {
		list = fmt.Appendf(list, "%x  %s\n", sha256.Sum256(files[name]), name)
	}
	return list
}

func writeFiles(dir string, files map[string][]byte) ([]string, error) {
	if err := os.MkdirAll(dir, 0o755); err != nil {
		return nil, err
	}
	var paths []string
	for _, name := range slices.Sorted(maps.Keys(files)) {
		path := filepath.Join(dir, name)
		if err := os.WriteFile(path, files[name], 0o644); err != nil {
			return nil, err
		}
		paths = append(paths, path)
	}
	return paths, nil
}
