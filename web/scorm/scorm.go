// Package scorm packs a site as a SCORM 1.2 course, for a course system's gradebook.
//
// Each lesson is one item with its own score. The course system opens the lesson's
// launch page, which shows it as an embedded frame and passes on the scores that the
// frame announces; see web/js/scorm.js. The lab itself knows nothing of SCORM.
package scorm

import (
	"archive/zip"
	"bytes"
	_ "embed"
	"errors"
	"fmt"
	"html/template"
	"io"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"time"

	"heaplab/app/text"
	"heaplab/app/ui"
	"heaplab/lessons/lesson"
	"heaplab/web/site"
)

// signature is the archive's comment. Only a file that has it is ever replaced.
const signature = "SCORM 1.2 package written by heaplab course build"

//go:embed launch.html
var launchPage string

// Add adds to a site the manifest, and a launch page for each lesson.
func Add(files site.Files, kit *site.Kit, lessons []lesson.Lesson) error {
	page, err := template.New("launch").Parse(launchPage)
	if err != nil {
		return err
	}
	shared := slices.Sorted(maps.Keys(files))
	style, script := kit.ScormAssets()
	for _, l := range lessons {
		lang := text.Lang(l.Lang)
		var html bytes.Buffer
		// Some course systems do not answer a folder's address with its index.html.
		if err := page.Execute(&html, map[string]any{
			"Lesson": l, "Lang": lang, "Style": style, "Script": script, "Frame": ui.PathIn(lang, "embed/index.html"),
		}); err != nil {
			return err
		}
		files[launchPath(l)] = html.Bytes()
	}
	files["imsmanifest.xml"], err = describe(lessons, shared)
	return err
}

func launchPath(l lesson.Lesson) string { return "scorm/" + l.Slug + ".html" }

// Write writes the files as a package. It replaces only an earlier package, and only once the new one is whole.
func Write(name string, files site.Files) error {
	if _, err := os.Lstat(name); !errors.Is(err, fs.ErrNotExist) && !isPackage(name) {
		return fmt.Errorf("%s is in the way: it is not a package that HeapLab wrote. Move it, or choose another name", name)
	}
	if err := os.MkdirAll(filepath.Dir(name), 0o755); err != nil {
		return err
	}
	staged, err := os.CreateTemp(filepath.Dir(name), ".heaplab-staging")
	if err != nil {
		return err
	}
	defer os.Remove(staged.Name())
	if err := errors.Join(pack(staged, files), staged.Chmod(0o644), staged.Close()); err != nil {
		return err
	}
	return os.Rename(staged.Name(), name)
}

func isPackage(name string) bool {
	archive, err := zip.OpenReader(name)
	if err != nil {
		return false
	}
	defer archive.Close()
	return archive.Comment == signature
}

func pack(w io.Writer, files site.Files) error {
	// The same lessons give the same bytes, so every file has the earliest date that a zip can hold.
	date := time.Date(1980, time.January, 1, 12, 0, 0, 0, time.UTC)
	archive := zip.NewWriter(w)
	for _, name := range slices.Sorted(maps.Keys(files)) {
		entry, err := archive.CreateHeader(&zip.FileHeader{Name: name, Method: zip.Deflate, Modified: date})
		if err != nil {
			return err
		}
		if _, err := entry.Write(files[name]); err != nil {
			return err
		}
	}
	return errors.Join(archive.SetComment(signature), archive.Close())
}
