package site

import (
	"bytes"
	"encoding/json"
	"fmt"
	"image/png"
	"io/fs"
	"path"
	"sync"

	"tictactoe/web/internal/icon"
)

// The colours of the browser's own bars, as in css/1-base.css.
const (
	lightBackground = "#f7f4ee"
	darkBackground  = "#15181e"
)

// icons lists the PNG icons. Those with a purpose go in the manifest.
var icons = []struct {
	name    string
	size    int
	style   icon.Style
	purpose string
}{
	{"icon-32.png", 32, icon.Rounded, ""},
	{"apple-touch-180.png", 180, icon.Square, ""},
	{"icon-192.png", 192, icon.Rounded, "any"},
	{"icon-512.png", 512, icon.Rounded, "any"},
	{"maskable-512.png", 512, icon.Maskable, "maskable"},
}

// drawIcons is the slow part of assembling, and always gives the same images.
var drawIcons = sync.OnceValues(func() (images map[string][]byte, err error) {
	images = map[string][]byte{"icon.svg": icon.SVG()}
	for _, i := range icons {
		if images[i.name], err = icon.PNG(i.size, i.style); err != nil {
			return nil, err
		}
	}
	return images, nil
})

func (s *Site) addIcons(Source) error {
	images, err := drawIcons()
	for name, image := range images {
		s.keepOffline(s.addAsset(name, image))
	}
	return err
}

type object = map[string]any

func (s *Site) addManifests(source Source) error {
	for _, l := range source.Languages {
		if err := s.addManifest(source, l); err != nil {
			return err
		}
	}
	return nil
}

// addManifest writes a web app manifest. It has no id, so the app is known by
// its start address: any id would be the same for two copies on one origin.
func (s *Site) addManifest(source Source, l Language) error {
	var listed []object
	for _, i := range icons {
		if i.purpose != "" {
			listed = append(listed, object{"src": s.Asset(i.name), "type": "image/png", "sizes": sizes(i.size, i.size), "purpose": i.purpose})
		}
	}
	shortcut := func(id, url string) object { return object{"name": l.Words[id], "url": url, "icons": listed[:1]} }
	screenshots, err := s.addScreenshots(source, l)
	if err != nil {
		return err
	}
	s.Files[manifestOf(l)], err = json.MarshalIndent(object{
		"name":             l.Words["site.name"],
		"short_name":       l.Words["site.name"],
		"description":      l.Words["site.description"],
		"lang":             l.Tag,
		"dir":              l.Direction,
		"categories":       []string{"games", "education"},
		"start_url":        "./",
		"scope":            "./",
		"display":          "standalone",
		"background_color": lightBackground,
		"theme_color":      lightBackground,
		"icons":            listed,
		"screenshots":      screenshots,
		"shortcuts": []object{
			shortcut("site.puzzles", "./#/puzzles"),
			shortcut("site.judge", "./#/judge"),
			shortcut("site.ultimate", "./#/play/ultimate"),
		},
	}, "", "  ")
	s.keepOffline(manifestOf(l))
	return err
}

// addScreenshots adds the pictures for the install dialog. They are not kept
// offline: only that dialog ever asks for them.
func (s *Site) addScreenshots(source Source, l Language) ([]object, error) {
	files, err := fs.Glob(source.Static, "screenshots/*.png")
	if err != nil {
		return nil, err
	}
	screenshots := []object{}
	for _, file := range files {
		image, err := fs.ReadFile(source.Static, file)
		if err != nil {
			return nil, err
		}
		config, err := png.DecodeConfig(bytes.NewReader(image))
		if err != nil {
			return nil, fmt.Errorf("%s: %w", file, err)
		}
		form := "narrow"
		if config.Width > config.Height {
			form = "wide"
		}
		screenshots = append(screenshots, object{
			"src": s.addAsset(path.Base(file), image), "type": "image/png",
			"sizes": sizes(config.Width, config.Height), "form_factor": form, "label": l.Words["site.screenshot"],
		})
	}
	return screenshots, nil
}

func sizes(width, height int) string { return fmt.Sprintf("%dx%d", width, height) }
