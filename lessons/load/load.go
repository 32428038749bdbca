// Package load compiles lessons from their folders.
//
// A folder says what to run and what to ask, but holds no result. The loader plays
// each run on the simulator, finds the moments that the steps name, and fills in
// figures and answers. A lesson that compiles therefore agrees with what the learner
// will see, and one that no longer does fails with a file and a line.
//
// It links Markdown and YAML libraries, so it stays out of the wasm.
package load

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"path"
	"runtime"
	"slices"
	"strings"
	"sync"
	"unicode/utf8"

	"heaplab/app/text"
	"heaplab/lessons/lesson"
	"heaplab/sim/java/charset"
)

const planFile = "lesson.yaml"

// All compiles every lesson folder at the top of files, in the order of their positions.
func All(files fs.FS) ([]lesson.Lesson, error) {
	plans, err := fs.Glob(files, "*/"+planFile)
	if err != nil {
		return nil, err
	}
	versions, problems := make([][]lesson.Lesson, len(plans)), make([]error, len(plans))
	var playing sync.WaitGroup
	seats := make(chan struct{}, runtime.GOMAXPROCS(0))
	for i, plan := range plans {
		seats <- struct{}{}
		playing.Go(func() {
			versions[i], problems[i] = Folder(files, path.Dir(plan))
			<-seats
		})
	}
	playing.Wait()
	all := slices.Concat(versions...)
	Sort(all)
	return all, errors.Join(append(problems, nameChapters(files, all))...)
}

// Sort puts lessons in the order of their positions.
func Sort(lessons []lesson.Lesson) {
	slices.SortStableFunc(lessons, func(a, b lesson.Lesson) int { return a.Position - b.Position })
}

// Folder compiles one lesson, once for each language that it is written in.
func Folder(files fs.FS, dir string) ([]lesson.Lesson, error) {
	f := &folder{files: files, dir: dir, runs: map[string]*run{}}
	if err := f.readPlan(); err != nil {
		return nil, err
	}
	documents, err := f.readDocuments()
	if err != nil {
		return nil, err
	}
	lessons := make([]lesson.Lesson, len(documents))
	for i, d := range documents {
		if lessons[i], err = f.compile(d); err != nil {
			return nil, err
		}
	}
	return lessons, nil
}

// A place is a line of a lesson's file.
type place struct {
	file string
	line int
}

func (p place) errorf(format string, args ...any) error {
	return fmt.Errorf("%s:%d: %w", p.file, max(p.line, 1), fmt.Errorf(format, args...))
}

// A folder is a lesson that is being compiled.
type folder struct {
	files fs.FS
	dir   string
	plan  plan
	runs  map[string]*run // those that have been played
}

// read returns a file's text, the same whichever editor saved it.
func (f *folder) read(name string) (string, error) {
	file := path.Join(f.dir, name)
	data, err := fs.ReadFile(f.files, file)
	if err != nil {
		return "", err
	}
	source, err := charset.Decode(data, "")
	if at := strings.IndexRune(source, utf8.RuneError); at >= 0 {
		return "", place{file, strings.Count(source[:at], "\n") + 1}.errorf("this line is not UTF-8: save the file as UTF-8")
	}
	return strings.NewReplacer("\r\n", "\n", "\r", "\n").Replace(source), err
}

// at returns where a phrase of the plan stands.
func (f *folder) at(p phrase) place { return place{path.Join(f.dir, planFile), p.line} }

func (f *folder) readDocuments() ([]*document, error) {
	var documents []*document
	for _, lang := range []text.Lang{text.English, text.Chinese} {
		name := string(lang) + ".md"
		source, err := f.read(name)
		if errors.Is(err, fs.ErrNotExist) {
			continue
		} else if err != nil {
			return nil, err
		}
		d, err := parseDocument(path.Join(f.dir, name), lang, source)
		if err != nil {
			return nil, err
		}
		documents = append(documents, d)
		if err := cmp.Or(f.checkSteps(d), checkAlike(documents[0], d)); err != nil {
			return nil, err
		}
	}
	if documents == nil {
		return nil, f.at(phrase{}).errorf("the lesson has no text: add en.md or zh.md")
	}
	return documents, nil
}

// checkSteps makes sure that a document has the plan's steps, in the plan's order.
func (f *folder) checkSteps(d *document) error {
	for i, step := range f.plan.Steps {
		if i == len(d.sections) {
			return f.at(step.ID).errorf("step %q has no text in %s", step.ID.text, d.file)
		}
		if s := d.sections[i]; s.id != step.ID.text {
			return s.errorf("this is step %q, but step %d of %s is %q", s.id, i+1, planFile, step.ID.text)
		}
	}
	if extra := d.sections[len(f.plan.Steps):]; len(extra) > 0 {
		return extra[0].errorf("step %q is not in %s", extra[0].id, planFile)
	}
	return nil
}

// checkAlike makes sure that a translation asks the same, with as much help.
func checkAlike(first, d *document) error {
	for i, s := range d.sections[:min(len(d.sections), len(first.sections))] {
		if got, want := s.outline(), first.sections[i].outline(); got != want {
			return s.errorf("step %q has %s here, but %s in %s", s.id, got, want, first.file)
		}
	}
	return nil
}

func (f *folder) compile(d *document) (lesson.Lesson, error) {
	l := lesson.Lesson{
		Slug: path.Base(f.dir), Lang: string(d.lang), Position: f.plan.Position, Minutes: f.plan.Minutes,
		Title: d.title, Summary: strings.Join(strings.Fields(d.summary.text), " "),
	}
	for i, planned := range f.plan.Steps {
		s := &step{folder: f, stepPlan: planned, section: d.sections[i], lang: d.lang}
		compiled, err := s.compile()
		if err != nil {
			return l, err
		}
		l.Steps = append(l.Steps, compiled)
	}
	return l, nil
}

// names lists a map's keys, for a message that says what could have been written.
func names[V any](m map[string]V) string { return strings.Join(slices.Sorted(maps.Keys(m)), ", ") }
