package player

import (
	"slices"
	"strings"
)

// Storage keeps values as JSON between visits. The browser's localStorage is one.
type Storage interface {
	Set(key string, value any) error
	Get(key string, value any) error
	Del(key string)
	ForEach(func(key string))
}

const chosenKey = "heaplab/chosen"

// An Entry is a program on a Shelf.
type Entry struct {
	ID    string `json:"id"`
	Title string `json:"title"`
	Graph bool   `json:"graph,omitempty"` // an example that is best seen as an object graph
	Program
}

// A Shelf holds the examples, which never change, and the learner's drafts.
// Editing an example makes a new draft, so no choice and no edit replaces another text.
type Shelf struct {
	Examples []Entry
	Drafts   []Entry
	// Unsaved is set while the storage refuses the latest change.
	Unsaved bool
	// Unreadable counts the stored drafts that are damaged, or from a newer release.
	Unreadable int

	chosen  Entry
	left    []Program // what was in the editor before each choice
	storage Storage
	serial  int64 // of the next draft
}

// NewShelf returns a shelf with the first example chosen.
func NewShelf(examples []Entry) *Shelf {
	return &Shelf{Examples: examples, chosen: examples[0]}
}

// Restore brings back the drafts and the choice of the last visit, and keeps later changes.
// New drafts are numbered from serial, which should differ between tabs.
func (s *Shelf) Restore(storage Storage, serial int64) {
	s.storage, s.serial = storage, serial
	s.Drafts, s.Unreadable = StoredDrafts(storage)
	var id string
	if storage.Get(chosenKey, &id) == nil {
		s.Choose(id)
	}
}

// Chosen returns the program that is in the editor.
func (s *Shelf) Chosen() Entry { return s.chosen }

// OnDraft reports whether the chosen program is the learner's own.
func (s *Shelf) OnDraft() bool { return strings.HasPrefix(s.chosen.ID, draftPrefix) }

// Choose puts another entry in the editor. A draft that was left empty is dropped.
func (s *Shelf) Choose(id string) {
	entry, found := s.find(func(e Entry) bool { return e.ID == id })
	if !found || id == s.chosen.ID {
		return
	}
	if s.OnDraft() && strings.TrimSpace(s.chosen.Source) == "" {
		s.drop(s.chosen.ID)
	}
	if entry.Source != s.chosen.Source {
		s.left = append(s.left, s.chosen.Program)
	}
	s.chosen = entry
	s.keep(chosenKey, id)
}

// Open chooses the entry that holds a program, making a draft for it if there is none.
func (s *Shelf) Open(program Program) {
	entry, found := s.find(func(e Entry) bool { return e.Program == program })
	if !found {
		entry = Entry{ID: freeID(s.storage, &s.serial), Title: program.title(), Program: program}
		s.Drafts = append(s.Drafts, entry)
	}
	s.Choose(entry.ID)
	if !found {
		s.keep(entry.ID, storedDraft{draftFormat, program})
	}
}

// Edit changes the chosen draft, or makes a new one of an example or of what another tab
// has changed. When the text turns back into one that was left, that is the editor's undo, and undoes the choice.
func (s *Shelf) Edit(program Program) {
	if last := len(s.left) - 1; last >= 0 && program.Source != s.chosen.Source && program.Source == s.left[last].Source {
		earlier := s.left[:last:last]
		s.Open(s.left[last])
		s.left = earlier
		return
	}
	if !s.OnDraft() || s.yield(s.chosen.ID) {
		earlier := s.left
		s.Open(program)
		s.left = earlier // an edit is not a choice: undoing it changes the draft
		return
	}
	s.chosen.Program, s.chosen.Title = program, program.title()
	s.Drafts[slices.IndexFunc(s.Drafts, func(e Entry) bool { return e.ID == s.chosen.ID })] = s.chosen
	s.keep(s.chosen.ID, storedDraft{draftFormat, program})
}

// Delete drops the chosen draft, and chooses the first example.
func (s *Shelf) Delete() {
	if id := s.chosen.ID; s.OnDraft() {
		s.Choose(s.Examples[0].ID)
		s.drop(id)
	}
}

func (s *Shelf) find(match func(Entry) bool) (Entry, bool) {
	all := slices.Concat(s.Drafts, s.Examples)
	if i := slices.IndexFunc(all, match); i >= 0 {
		return all[i], true
	}
	return Entry{}, false
}

// yield reports whether another tab has changed a draft, which then takes that tab's text.
func (s *Shelf) yield(id string) bool {
	i := slices.IndexFunc(s.Drafts, func(e Entry) bool { return e.ID == id })
	stored, ok := readDraft(s.storage, id)
	if !ok || i < 0 || s.Unsaved || stored == s.Drafts[i] {
		return false
	}
	s.Drafts[i] = stored
	return true
}

func (s *Shelf) drop(id string) {
	if s.yield(id) {
		return
	}
	s.Drafts = slices.DeleteFunc(s.Drafts, func(e Entry) bool { return e.ID == id })
	s.storage.Del(id)
}

func (s *Shelf) keep(key string, value any) {
	s.Unsaved = s.storage.Set(key, value) != nil
}
