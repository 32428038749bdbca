package pages

import (
	"io/fs"
	"maps"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"go.yaml.in/yaml/v3"

	"heaplab/app/text"
	"heaplab/lessons"
	"heaplab/lessons/lesson"
	"heaplab/sim/flags"
)

func TestEveryFlagHasItsChinese(t *testing.T) {
	var chinese map[string]string
	require.NoError(t, yaml.Unmarshal(flagsInChinese, &chinese))
	var names []string
	for _, f := range flags.Reference() {
		names = append(names, f.Name)
	}
	assert.ElementsMatch(t, names, slices.Collect(maps.Keys(chinese)))
}

func TestEveryTermHasItsLesson(t *testing.T) {
	e := edition{Lang: text.English}
	require.NoError(t, e.readGlossary())
	for _, term := range e.terms {
		_, err := fs.Stat(lessons.Files, term.Lesson)
		assert.NoError(t, err, term.id())
	}
}

func TestOnlyTheFirstMentionInRunningTextIsLinked(t *testing.T) {
	e := edition{Lang: text.English}
	require.NoError(t, e.readGlossary())
	linked := e.linkTerms(lesson.Lesson{Steps: []lesson.Step{
		{Text: `<p><code>TLAB</code> <a href="tlab">TLAB</a> manages two TLABs, or one TLAB.</p>`}, {Text: "<p>A TLAB.</p>"},
	}})
	assert.Regexp(t, `^<p><code>TLAB</code> <a href="tlab">TLAB</a> manages two <a class="term" href="../../glossary/#tlab" title="[^"]+">TLABs</a>, or one TLAB.</p>$`, linked.Steps[0].Text)
	assert.Equal(t, "<p>A TLAB.</p>", linked.Steps[1].Text)
}
