package course

import (
	"cmp"
	"encoding/json"
	"errors"
	"maps"
	"reflect"
	"slices"
	"strings"

	"heaplab/app/player"
)

const keyPrefix = "heaplab/lesson/"

// Stored returns the slugs of the lessons that a storage has something of.
func Stored(storage player.Storage) (slugs []string) {
	storage.ForEach(func(key string) {
		if slug, ok := strings.CutPrefix(key, keyPrefix); ok {
			slugs = append(slugs, slug)
		}
	})
	slices.Sort(slugs)
	return slugs
}

// Load reads what a storage has of a lesson. If there is nothing, that is no error.
func Load(storage player.Storage, slug string) (Saved, error) {
	var stored json.RawMessage
	if err := storage.Get(keyPrefix+slug, &stored); err != nil {
		return Saved{}, ErrDamaged
	} else if stored == nil {
		return Saved{}, nil
	}
	return Decode(stored)
}

// Clear drops what a storage has of a lesson.
func Clear(storage player.Storage, slug string) { storage.Del(keyPrefix + slug) }

// Store writes only what has changed between before and after, so that another tab's answers stay.
// Like Merge, it writes nothing over what it cannot read.
func Store(storage player.Storage, slug string, before, after Saved) error {
	return update(storage, slug, func(stored *Saved) {
		stored.Step = after.Step
		for id := range before.Steps {
			if _, kept := after.Steps[id]; !kept {
				delete(stored.Steps, id)
			}
		}
		for id, work := range after.Steps {
			if !after.SameAt(id, before) {
				stored.Steps[id] = work
			}
		}
	})
}

// Merge adds work from elsewhere. Of two versions of a step, the stored one stays unless it is no more than a glance.
func Merge(storage player.Storage, slug string, other Saved) error {
	return update(storage, slug, func(stored *Saved) {
		stored.Step = cmp.Or(stored.Step, other.Step)
		for id, work := range other.Steps {
			own, has := stored.Steps[id]
			if !has || work.Tried && !own.Tried && own.Source == nil && own.Flags == nil && own.Moves == nil {
				stored.Steps[id] = work
			}
		}
	})
}

func update(storage player.Storage, slug string, change func(*Saved)) error {
	stored, err := Load(storage, slug)
	if err != nil {
		return err
	}
	next := Saved{Format: savedFormat, Step: stored.Step, Steps: map[string]savedStep{}}
	maps.Copy(next.Steps, stored.Steps)
	change(&next)
	return storage.Set(keyPrefix+slug, next)
}

// SameAt reports whether two versions agree on the work at one step.
func (s Saved) SameAt(id string, other Saved) bool {
	return reflect.DeepEqual(s.Steps[id], other.Steps[id])
}

// SameWork reports whether two versions agree on every step.
func (s Saved) SameWork(other Saved) bool {
	return maps.EqualFunc(s.Steps, other.Steps, func(a, b savedStep) bool { return reflect.DeepEqual(a, b) })
}

// IsUnreadable tells an error about what is stored from the storage's refusal to take more.
func IsUnreadable(err error) bool { return errors.Is(err, ErrDamaged) || errors.Is(err, ErrNewer) }
