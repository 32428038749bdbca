package main

import (
	"embed"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
)

//go:embed starter
var starter embed.FS

// newLesson copies the starter lesson into a folder that did not exist.
func newLesson(r courseRequest, stdout io.Writer) error {
	if err := checkLessonName(r.name); err != nil {
		return err
	}
	if isLesson(r.dir) {
		return fmt.Errorf("%s is a lesson itself; name the folder that holds your lessons", r.dir)
	}
	if err := os.MkdirAll(r.dir, 0o755); err != nil {
		return err
	}
	folder := filepath.Join(r.dir, r.name)
	if err := os.Mkdir(folder, 0o755); errors.Is(err, fs.ErrExist) {
		return fmt.Errorf("%s exists already, and is left as it is; add another lesson with --name NAME", folder)
	} else if err != nil {
		return err
	}
	for _, name := range []string{planFile, r.lang + ".md", "Pages.java"} {
		content, err := starter.ReadFile("starter/" + name)
		if err != nil {
			return err
		}
		if err := os.WriteFile(filepath.Join(folder, name), content, 0o644); err != nil {
			return err
		}
		fmt.Fprintln(stdout, "Wrote", filepath.Join(folder, name))
	}
	fmt.Fprintf(stdout, "Edit them, and then run: heaplab course build %s\n", shellWord(r.dir))
	return nil
}
