// Package site assembles the static site. It is a pure function of its
// [Source]: no clock, path or map order reaches the output.
//
// The files at the top keep their names. The rest are assets, named after
// their content, which any cache may keep for ever.
package site

import (
	"bytes"
	"crypto/sha256"
	"encoding/base64"
	"encoding/json"
	"errors"
	"fmt"
	"html/template"
	"io/fs"
	"maps"
	"path"
	"slices"
	"strings"

	"tictactoe/web/internal/hosting"
)

// The site's files that are not assets, besides [hosting.Page] and the manifests.
const (
	serviceWorker = "sw.js"
	licenceFile   = "licences.txt"
	notFound      = "404.html"
)

// A Site is a finished site, in memory.
type Site struct {
	Build string            // a short hash of all its content
	Files map[string][]byte // by path from the site's folder

	precache []string          // the files that are kept for offline use
	assets   map[string]string // from app.wasm to assets/app.0123456789ab.wasm

	// The first paint waits for these two, so they are in the page.
	boot, style []byte
}

// Assemble makes the site.
func Assemble(source Source) (*Site, error) {
	s := &Site{Files: map[string][]byte{}, assets: map[string]string{}}
	// Each step needs the names or hashes of the files before it.
	for _, step := range []func(Source) error{s.addCode, s.addIcons, s.addManifests, s.addHostFiles, s.addPage, s.addServiceWorker} {
		if err := step(source); err != nil {
			return nil, err
		}
	}
	return s, nil
}

// Asset returns the path of the asset with a plain name such as app.wasm.
func (s *Site) Asset(name string) string { return s.assets[name] }

// addAsset adds a file under a name that holds its hash, and returns that name.
func (s *Site) addAsset(name string, content []byte) string {
	ext := path.Ext(name)
	hashed := "assets/" + strings.TrimSuffix(name, ext) + "." + shortHash(content) + ext
	s.assets[name], s.Files[hashed] = hashed, content
	return hashed
}

func (s *Site) keepOffline(names ...string) { s.precache = append(s.precache, names...) }

func shortHash(content []byte) string { return fmt.Sprintf("%.6x", sha256.Sum256(content)) }

// digest is a hash as browsers write it.
func digest(content []byte) string {
	sum := sha256.Sum256(content)
	return base64.StdEncoding.EncodeToString(sum[:])
}

func (s *Site) addCode(source Source) error {
	style, styleErr := source.join("css/*.css")
	worker, workerErr := source.script("", "worker.js")
	languages, languagesErr := s.addLanguages(source)
	boot, bootErr := source.script(languages, "boot/storage.js", "boot/database.js", "boot/install.js", "boot/early.js",
		"boot/language.js", "boot/offline.js", "boot/download.js", "boot/shell.js", "boot/start.js")
	s.boot, s.style = boot, style
	s.keepOffline(s.addAsset("app.wasm", source.Wasm), s.addAsset("worker.js", worker))
	return errors.Join(styleErr, workerErr, languagesErr, bootErr)
}

// addHostFiles adds the licences, and what hosts need to serve the rest as it is.
func (s *Site) addHostFiles(source Source) (err error) {
	s.Files[licenceFile] = source.Licences
	s.keepOffline(licenceFile)
	s.Files[".gitattributes"] = []byte("# Offline use checks every byte, so Git must not change line endings.\n* -text\n")
	s.Files[".nojekyll"] = nil
	// Without this page, some hosts answer a missing asset with the front page.
	s.Files[notFound], err = s.render(source, source.Languages[0], notFound)
	return err
}

// render fills in one of the static HTML files.
func (s *Site) render(source Source, l Language, name string) ([]byte, error) {
	say := func(id string) (string, error) {
		if l.Words[id] == "" {
			return "", fmt.Errorf("the app has prerendered no %s in %s", id, l.Tag)
		}
		return l.Words[id], nil
	}
	page, err := template.New(name).Funcs(template.FuncMap{"asset": s.Asset, "say": say}).ParseFS(source.Static, name)
	if err != nil {
		return nil, err
	}
	var html bytes.Buffer
	err = page.Execute(&html, object{
		"Light": lightBackground, "Dark": darkBackground,
		"Boot": template.JS(s.boot), "Style": template.CSS(s.style), "Policy": hosting.Policy(digest(s.boot), digest(s.style), source.Relay),
		"Relay": source.Relay, "URL": source.URL, "Build": s.Build, "WasmSize": len(source.Wasm),
		"Opening": template.HTML(l.Opening), "Early": template.HTML(l.Early), "Languages": source.Languages,
	})
	return html.Bytes(), err
}

// addPage writes index.html and settles the build hash, which the page holds.
func (s *Site) addPage(source Source) (err error) {
	l := source.Languages[0]

	// The page leads to every asset by its hash, so it stands for them all.
	unstamped, renderErr := s.render(source, l, hosting.Page)
	code, readErr := fs.ReadFile(source.Static, serviceWorker)
	content := slices.Concat(unstamped, code)
	for _, name := range s.names() {
		if !hosting.IsAsset(name) {
			content = append(content, s.Files[name]...)
		}
	}
	s.Build = shortHash(content)
	s.Files[hosting.Page], err = s.render(source, l, hosting.Page)
	s.keepOffline(hosting.Page)
	return errors.Join(renderErr, readErr, err)
}

// addServiceWorker writes sw.js, headed by the list of what it must cache.
func (s *Site) addServiceWorker(source Source) error {
	files := object{}
	for _, name := range s.precache {
		files[name] = object{"type": hosting.ContentType(name), "sha256": digest(s.Files[name])}
	}
	release, jsonErr := json.MarshalIndent(object{"build": s.Build, "files": files}, "", "  ")
	code, readErr := source.join(serviceWorker)
	// The braces make a truncated copy a syntax error, which no browser installs.
	s.Files[serviceWorker] = fmt.Appendf(nil, "{\nconst release = %s;\n\n%s}\n", release, code)
	return errors.Join(jsonErr, readErr)
}

// names lists the files in the order to publish them in: the assets before the
// page that names them, and the service worker last.
func (s *Site) names() []string { return slices.Sorted(maps.Keys(s.Files)) }
