package site

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"image/png"
	"io/fs"
	"path"
)

// The colours of the browser's own bars, as in css/1-base.css.
const (
	lightBackground = "#fbf2e2"
	darkBackground  = "#1b1722"
)

// addIcons adds the mascot's portraits. "make screenshots" draws the PNG files from icon.svg.
func (s *Site) addIcons(source Source) error {
	files, err := fs.Glob(source.Static, "icons/*")
	for _, file := range files {
		image, readErr := fs.ReadFile(source.Static, file)
		s.keepOffline(s.addAsset(path.Base(file), image))
		err = errors.Join(err, readErr)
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
	icon := func(name string, size int, purpose string) object {
		return object{"src": s.Asset(name), "type": "image/png", "sizes": sizes(size, size), "purpose": purpose}
	}
	listed := []object{icon("icon-192.png", 192, "any"), icon("icon-512.png", 512, "any"), icon("maskable-512.png", 512, "maskable")}
	shortcut := func(id, url string) object { return object{"name": l.Words[id], "url": url, "icons": listed[:1]} }
	screenshots, err := s.addScreenshots(source, l)
	if err != nil {
		return err
	}
	s.Files[manifestOf(l)], err = json.MarshalIndent(object{
		"name":             l.Words["title.app"],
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
