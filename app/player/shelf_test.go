package player_test

import (
	"encoding/json"
	"errors"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"heaplab/app/player"
)

type storage struct {
	items map[string]string
	full  bool
}

func newStorage() *storage { return &storage{items: map[string]string{}} }

func (s *storage) Get(key string, value any) error {
	return json.Unmarshal([]byte(s.items[key]), value)
}
func (s *storage) Del(key string) { delete(s.items, key) }

func (s *storage) Set(key string, value any) error {
	if s.full {
		return errors.New("quota exceeded")
	}
	encoded, err := json.Marshal(value)
	s.items[key] = string(encoded)
	return err
}

func (s *storage) ForEach(visit func(string)) {
	for key := range s.items {
		visit(key)
	}
}

var (
	first  = player.Program{Source: "class First {}", Flags: "-Xmx8m", JDK: 8}
	second = player.Program{Source: "class Second {}", Flags: "-Xmx9m", JDK: 8}
	mine   = player.Program{Source: "class Mine {}", Flags: "-Xmx20m", JDK: 21}
)

func visit(s *storage, serial int64) *player.Shelf {
	shelf := player.NewShelf([]player.Entry{{ID: "first", Program: first}, {ID: "second", Program: second}})
	shelf.Restore(s, serial)
	return shelf
}

// typed is the chosen program with other text, as the editor reports it.
func typed(shelf *player.Shelf, source string) player.Program {
	program := shelf.Chosen().Program
	program.Source = source
	return program
}

func titles(shelf *player.Shelf) (names []string) {
	for _, draft := range shelf.Drafts {
		names = append(names, draft.Title)
	}
	return names
}

func TestNeitherChoosingNorEditingAnExampleLosesADraft(t *testing.T) {
	s := newStorage()
	shelf := visit(s, 100)
	shelf.Edit(mine)
	shelf.Choose("second")
	shelf.Edit(typed(shelf, "class Thir {}"))
	shelf.Edit(typed(shelf, "class Third {}"))

	later := visit(s, 200)
	assert.Equal(t, []string{"Mine.java", "Third.java"}, titles(later))
	assert.Equal(t, mine, later.Drafts[0].Program)
	assert.Equal(t, shelf.Chosen(), later.Chosen())
	assert.Equal(t, second, later.Examples[1].Program)
}

func TestUndoInTheEditorUndoesAChoiceOrADeletion(t *testing.T) {
	for _, leave := range []func(*player.Shelf){func(s *player.Shelf) { s.Choose("second") }, (*player.Shelf).Delete} {
		shelf := visit(newStorage(), 100)
		shelf.Edit(mine)
		leave(shelf)
		require.False(t, shelf.OnDraft())
		shelf.Edit(typed(shelf, mine.Source))
		assert.Equal(t, mine, shelf.Chosen().Program, "with its flags and JDK")
		assert.Len(t, shelf.Drafts, 1)
	}
}

func TestEmptyDraftIsNotKept(t *testing.T) {
	s := newStorage()
	shelf := visit(s, 100)
	shelf.Open(player.Program{JDK: 8})
	shelf.Choose("second")
	assert.Empty(t, visit(s, 200).Drafts)
}

func TestTwoTabsKeepEachOthersDrafts(t *testing.T) {
	s := newStorage()
	one, other := visit(s, 100), visit(s, 200)
	one.Edit(mine)
	other.Edit(typed(other, "class Other {}"))
	assert.Equal(t, []string{"Mine.java", "Other.java"}, titles(visit(s, 300)))
}

func TestStrangeRecordsAreLeftAloneAndAFullStorageIsReported(t *testing.T) {
	s := newStorage()
	s.items = map[string]string{"heaplab/draft/1": "{broken", "heaplab/draft/2": `{"format":2,"jdk":8}`, "heaplab/chosen": `"gone"`}
	shelf := visit(s, 100)
	assert.Empty(t, shelf.Drafts)
	assert.Equal(t, first, shelf.Chosen().Program)

	s.full = true
	shelf.Edit(mine)
	assert.True(t, shelf.Unsaved)
	assert.Equal(t, mine, shelf.Chosen().Program)
	assert.Len(t, s.items, 3)
}

func TestTwoTabsOnOneDraftKeepBothTexts(t *testing.T) {
	s := newStorage()
	one := visit(s, 100)
	one.Open(mine)
	other := visit(s, 100)
	one.Edit(typed(one, "class One {}"))
	other.Edit(typed(other, "class Other {}"))
	other.Edit(typed(other, "class Another {}"))
	assert.Equal(t, []string{"One.java", "Another.java"}, titles(visit(s, 300)))

	third := visit(s, 400)
	other.Edit(typed(other, "class Newer {}"))
	third.Delete()
	assert.Equal(t, []string{"One.java", "Newer.java"}, titles(visit(s, 500)))
}
