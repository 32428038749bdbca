package main

import (
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"heaplab/lessons/lesson"
	"heaplab/lessons/load"
)

const planFile = "lesson.yaml"

// mistakes are what is wrong in lessons' files, each with its place.
type mistakes struct{ error }

func checkCourse(r courseRequest, stdout io.Writer) error {
	_, err := playCourse(r.dir, stdout)
	return err
}

// playCourse compiles the lesson in dir, or those in its folders, and lists the sound ones.
func playCourse(dir string, stdout io.Writer) ([]lesson.Lesson, error) {
	parent, names, err := findLessons(dir)
	if err != nil {
		return nil, err
	}
	var all []lesson.Lesson
	var problems []error
	for _, name := range names {
		versions, err := playLesson(parent, name)
		all, problems = append(all, versions...), append(problems, err)
		if err == nil {
			fmt.Fprintf(stdout, "ok  %s (%s)\n", filepath.Join(parent, name), summarise(versions))
		}
	}
	if err := errors.Join(problems...); err != nil {
		return nil, mistakes{err}
	}
	load.Sort(all)
	return all, nil
}

// findLessons takes any folder with a lesson's text for a lesson, so that
// one whose plan is missing or misnamed is reported and not left out.
func findLessons(dir string) (parent string, names []string, err error) {
	if isLesson(dir) {
		absolute, err := filepath.Abs(dir)
		return filepath.Join(dir, ".."), []string{filepath.Base(absolute)}, err
	}
	entries, err := os.ReadDir(dir)
	if err != nil {
		return "", nil, err
	}
	for _, entry := range entries {
		if isLesson(filepath.Join(dir, entry.Name())) {
			names = append(names, entry.Name())
		}
	}
	if names == nil {
		return "", nil, fmt.Errorf("no folder in %s has a %s; start one with: heaplab course new %s", dir, planFile, shellWord(dir))
	}
	return dir, names, nil
}

func isLesson(dir string) bool {
	return slices.ContainsFunc([]string{planFile, "en.md", "zh.md"}, func(name string) bool { return exists(os.DirFS(dir), name) })
}

func playLesson(parent, name string) ([]lesson.Lesson, error) {
	folder := filepath.Join(parent, name)
	if err := checkLessonName(name); err != nil {
		return nil, fmt.Errorf("%s: %w", folder, err)
	}
	if !exists(os.DirFS(folder), planFile) {
		return nil, fmt.Errorf("%s: the lesson has no %s", folder, planFile)
	}
	versions, err := load.Folder(os.DirFS(parent), name)
	if err != nil {
		// The loader's places start at the lesson's folder.
		return nil, fmt.Errorf("%s%w", strings.TrimSuffix(folder, name), err)
	}
	return versions, nil
}

// checkLessonName makes sure that a name can stand in an address, and as an identifier in a SCORM manifest.
func checkLessonName(name string) error {
	if !regexp.MustCompile(`^[\pL\d][\pL\d._-]*$`).MatchString(name) {
		return fmt.Errorf(`%q cannot be a lesson's name, which is also its address: use letters, digits and "-"`, name)
	}
	return nil
}

func summarise(versions []lesson.Lesson) string {
	var languages []string
	for _, l := range versions {
		languages = append(languages, l.Lang)
	}
	return fmt.Sprintf("%s; steps: %d", strings.Join(languages, ", "), len(versions[0].Steps))
}

// shellWord quotes a path, if it needs it, for a command that the user may paste.
func shellWord(path string) string {
	if strings.ContainsAny(path, " &()'") {
		return `"` + path + `"`
	}
	return path
}
