package load

import (
	"errors"
	"fmt"
	"io/fs"

	"go.yaml.in/yaml/v3"

	"heaplab/app/text"
	"heaplab/lessons/lesson"
)

const chaptersFile = "chapters.yaml"

// nameChapters says which chapter each lesson is in, if the course has chapters.
func nameChapters(files fs.FS, lessons []lesson.Lesson) error {
	data, err := fs.ReadFile(files, chaptersFile)
	if errors.Is(err, fs.ErrNotExist) {
		return nil
	}
	var chapters []struct {
		From   int
		En, Zh string
	}
	if err = errors.Join(err, yaml.Unmarshal(data, &chapters)); err != nil {
		return fmt.Errorf("%s: %w", chaptersFile, err)
	}
	for i, l := range lessons {
		for _, chapter := range chapters {
			if chapter.From <= l.Position {
				lessons[i].Chapter = text.Lang(l.Lang).Say(chapter.En, chapter.Zh)
			}
		}
	}
	return nil
}
