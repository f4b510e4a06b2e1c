package site

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"image/png"
	"io/fs"
	"path"
	"text/template"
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

const manifestTemplate = "manifest.tmpl"

// addManifests writes a web app manifest for each language.
func (s *Site) addManifests(source Source) error {
	screenshots, screenshotsErr := s.addScreenshots(source)
	manifest, err := template.New(manifestTemplate).Funcs(template.FuncMap{"asset": s.Asset, "json": json.Marshal}).ParseFS(source.Static, manifestTemplate)
	if err != nil {
		return err
	}
	for _, l := range source.Languages {
		var file bytes.Buffer
		err = errors.Join(err, manifest.Execute(&file, object{"Language": l, "Light": lightBackground, "Screenshots": screenshots}))
		s.Files[manifestOf(l)] = file.Bytes()
		s.keepOffline(manifestOf(l))
	}
	return errors.Join(screenshotsErr, err)
}

// addScreenshots adds the pictures for the install dialog. They are not kept
// offline: only that dialog ever asks for them.
func (s *Site) addScreenshots(source Source) (screenshots []object, err error) {
	files, err := fs.Glob(source.Static, "screenshots/*.png")
	for _, file := range files {
		image, _ := fs.ReadFile(source.Static, file) // what was not read is no PNG
		size, err := png.DecodeConfig(bytes.NewReader(image))
		if err != nil {
			return nil, fmt.Errorf("%s: %w", file, err)
		}
		screenshots = append(screenshots, object{"Path": s.addAsset(path.Base(file), image), "Size": size})
	}
	return screenshots, err
}
