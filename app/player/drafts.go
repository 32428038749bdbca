package player

import (
	"slices"
	"strconv"
	"strings"

	"heaplab/sim/order"
)

// Each draft has a key of its own, so that two tabs do not overwrite each other's.
// A record in another format is left as it is.
const (
	draftPrefix = "heaplab/draft/"
	draftFormat = 1
)

type storedDraft struct {
	Format int `json:"format"`
	Program
}

// StoredDrafts returns the drafts in a storage, oldest first, and how many more are damaged or from a newer release.
func StoredDrafts(storage Storage) (drafts []Entry, unreadable int) {
	storage.ForEach(func(key string) {
		if !strings.HasPrefix(key, draftPrefix) {
			return
		}
		if draft, ok := readDraft(storage, key); ok {
			drafts = append(drafts, draft)
		} else {
			unreadable++
		}
	})
	order.Sort(drafts, func(a, b Entry) int { return strings.Compare(a.ID, b.ID) })
	return drafts, unreadable
}

func readDraft(storage Storage, id string) (Entry, bool) {
	var stored storedDraft
	ok := storage.Get(id, &stored) == nil && stored.Format == draftFormat && slices.Contains(JDKs, stored.JDK)
	return Entry{ID: id, Title: stored.title(), Program: stored.Program}, ok
}

// AddDraft stores a program beside the others, numbered from serial.
func AddDraft(storage Storage, serial int64, program Program) error {
	return storage.Set(freeID(storage, &serial), storedDraft{draftFormat, program})
}

// freeID returns the first key from serial on that holds nothing, and moves serial past it.
func freeID(storage Storage, serial *int64) string {
	taken := map[string]bool{}
	storage.ForEach(func(key string) { taken[key] = true })
	for {
		id := draftPrefix + strconv.FormatInt(*serial, 10)
		if *serial++; !taken[id] {
			return id
		}
	}
}
