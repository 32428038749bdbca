package backup_test

import (
	"encoding/json"
	"errors"
	"maps"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"heaplab/app/backup"
	"heaplab/app/course"
	"heaplab/app/player"
	"heaplab/app/text"
)

type storage map[string]string

func (s storage) Del(key string) { delete(s, key) }

func (s storage) Get(key string, value any) error {
	if stored, ok := s[key]; ok {
		return json.Unmarshal([]byte(stored), value)
	}
	return nil
}

func (s storage) Set(key string, value any) error {
	encoded, err := json.Marshal(value)
	s[key] = string(encoded)
	return err
}

func (s storage) ForEach(visit func(string)) {
	for key := range s {
		visit(key)
	}
}

type full struct{ storage }

func (full) Set(string, any) error { return errors.New("quota exceeded") }

// firstFormat must import in every release.
const firstFormat = `{"kind":"heaplab-progress","format":1,
"lessons":{"a":{"format":1,"step":"two","steps":{
"one":{"typed":"theirs","tried":true},"two":{"typed":"theirs","tried":true},"three":{"typed":"theirs","tried":true},"four":{"tried":true}}}},
"programs":[{"source":"class Theirs {}","flags":"","jdk":8},{"source":"class Both {}","flags":"","jdk":21}]}`

func used() storage {
	return storage{
		"heaplab/lesson/a": `{"format":1,"step":"one","steps":{"one":{"typed":"mine","tried":true},"two":{"hints":1},"four":{"source":"mine"}}}`,
		"heaplab/draft/7":  `{"format":1,"source":"class Both {}","flags":"","jdk":21}`,
		"heaplab/draft/8":  `damaged`,
	}
}

func TestImportAddsAndKeepsWhatIsThere(t *testing.T) {
	for _, content := range []string{firstFormat, "\uFEFF" + strings.ReplaceAll(firstFormat, "\n", "\r\n") + "\r\n\r\n"} {
		s := used()
		tally, err := backup.Import(s, []byte(content), 7)
		require.NoError(t, err)
		assert.Equal(t, backup.Tally{Lessons: 1, Programs: 1}, tally)
		assert.JSONEq(t, `{"format":1,"step":"one","steps":{"one":{"typed":"mine","tried":true},
			"two":{"typed":"theirs","tried":true},"three":{"typed":"theirs","tried":true},"four":{"source":"mine"}}}`, s["heaplab/lesson/a"])
		assert.Equal(t, "damaged", s["heaplab/draft/8"])
		drafts, _ := player.StoredDrafts(s)
		assert.Len(t, drafts, 2)

		once := maps.Clone(s)
		_, err = backup.Import(s, []byte(content), 100)
		require.NoError(t, err)
		assert.Equal(t, once, s)
	}
}

func TestBadFileChangesNothing(t *testing.T) {
	for content, want := range map[string]error{
		"":                                backup.ErrDamaged,
		firstFormat[:len(firstFormat)-20]: backup.ErrDamaged,
		`{"format":1}`:                    backup.ErrDamaged,
		strings.Replace(firstFormat, `"jdk":21`, `"jdk":"x"`, 1):                    backup.ErrDamaged,
		`{"kind":"heaplab-progress","format":2,"lessons":[]}`:                       backup.ErrNewer,
		strings.Replace(firstFormat, `{"format":1,"step"`, `{"format":2,"step"`, 1): backup.ErrNewer,
		firstFormat + strings.Repeat(" ", backup.MaxBytes):                          backup.ErrTooLarge,
	} {
		s := used()
		_, err := backup.Import(s, []byte(content), 1)
		require.ErrorIs(t, err, want)
		assert.Equal(t, used(), s)
	}
}

func TestFullOrDamagedStorageIsToldAndUntouched(t *testing.T) {
	tally, err := backup.Import(full{used()}, []byte(firstFormat), 1)
	require.NoError(t, err)
	assert.Contains(t, tally.Imported(text.English), "full or denied: 2")

	s := storage{"heaplab/lesson/a": "{"}
	tally, err = backup.Import(s, []byte(firstFormat), 1)
	require.NoError(t, err)
	assert.Equal(t, backup.Tally{Programs: 2, Unreadable: 1}, tally)
	assert.Equal(t, "{", s["heaplab/lesson/a"])
}

func TestWhatIsExportedCanBeImported(t *testing.T) {
	s := used()
	for _, letter := range []string{"a", "b", "c"} {
		require.NoError(t, player.AddDraft(s, 10, player.Program{Source: strings.Repeat(letter, 900_000), JDK: 8}))
	}
	content, tally := backup.Export(s)
	assert.Equal(t, backup.Tally{Lessons: 1, Programs: 3, Unreadable: 1, NoRoom: 1}, tally)

	fresh := storage{}
	tally, err := backup.Import(fresh, content, 1)
	require.NoError(t, err)
	assert.Equal(t, backup.Tally{Lessons: 1, Programs: 3}, tally)
	assert.JSONEq(t, s["heaplab/lesson/a"], fresh["heaplab/lesson/a"])
}

func TestStaleTabWritesOnlyItsOwnChange(t *testing.T) {
	s := used()
	before, err := course.Load(s, "a")
	require.NoError(t, err)
	_, err = backup.Import(s, []byte(firstFormat), 1)
	require.NoError(t, err)
	after, err := course.Decode([]byte(`{"format":1,"step":"five","steps":{"one":{"typed":"mine","tried":true},"two":{"hints":1},"five":{"hints":2}}}`))
	require.NoError(t, err)

	require.NoError(t, course.Store(s, "a", before, after))
	assert.JSONEq(t, `{"format":1,"step":"five","steps":{"one":{"typed":"mine","tried":true},
		"two":{"typed":"theirs","tried":true},"three":{"typed":"theirs","tried":true},"five":{"hints":2}}}`, s["heaplab/lesson/a"])
}
