package pages

import (
	"regexp"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"heaplab/app/text"
	"heaplab/sim/event"
	"heaplab/sim/machine"
)

func TestEveryExampleShowsWhatItsTitlePromises(t *testing.T) {
	promises := map[string]func(event.Event) bool{
		"YoungCollection": func(e event.Event) bool { c, ok := e.(event.Copied); return ok && c.Length == 500<<10 },
		"Ageing":          promoted(300<<10, event.OldEnough),
		"Overflow":        promoted(1900<<10, event.Overflow),
		"Cycle": func(e event.Event) bool {
			c, ok := e.(event.CollectionEnded)
			return ok && c.Before-c.After >= 1600<<10
		},
		"Chain": func(e event.Event) bool { c, ok := e.(event.Copied); return ok && c.Length == 450<<10 },
		"Compaction": func(e event.Event) bool {
			s, ok := e.(event.Slid)
			return ok && s.Length == 1000<<10 && s.From.Kind == event.Old
		},
		"Leak": func(e event.Event) bool {
			x, ok := e.(event.Threw)
			return ok && strings.HasSuffix(x.Class, "OutOfMemoryError")
		},
		"Counting":     is[event.Freed],
		"References":   is[event.ReferenceDecided],
		"Finalization": func(e event.Event) bool { s, ok := e.(event.Switched); return ok && s.To == "Finalizer" },
		"Threads":      func(e event.Event) bool { s, ok := e.(event.Switched); return ok && s.To == "baker" },
		"Concurrent":   is[event.CycleEnded],
		"Regions":      is[event.Evacuated],
		"Churn":        func(e event.Event) bool { c, ok := e.(event.CollectionEnded); return ok && c.Number == 5 },
	}
	promises["Sessions"] = promises["Leak"]
	entries, err := examples(text.English)
	require.NoError(t, err)
	for _, entry := range entries {
		m, err := machine.Launch(entry.Spec())
		require.NoError(t, err, entry.ID)
		kept := false
		m.Watch = func(e event.Event) { kept = kept || promises[entry.ID](e) }
		m.Run(event.Never)
		assert.True(t, kept, entry.ID)
		assert.Equal(t, entry.ID == "Leak" || entry.ID == "Sessions", m.Status() != 0, entry.ID)
		assert.Empty(t, m.Options.Notices, entry.ID)
		m.Close()
	}
}

func is[E event.Event](e event.Event) bool { _, ok := e.(E); return ok }

func promoted(length int, why event.Promotion) func(event.Event) bool {
	return func(e event.Event) bool {
		p, ok := e.(event.Promoted)
		return ok && p.Length == length && p.Why == why
	}
}

func TestDeparturesAreTheSameListInBothLanguages(t *testing.T) {
	outline := func(lang text.Lang) []string {
		page, err := (&edition{Lang: lang}).article("departures")
		require.NoError(t, err)
		return regexp.MustCompile(`<(h2|li|tr)>`).FindAllString(page.HTML, -1)
	}
	assert.NotEmpty(t, outline(text.English))
	assert.Equal(t, outline(text.English), outline(text.Chinese))
}
