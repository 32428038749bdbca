package ui

import (
	"testing"

	"github.com/maxence-charriere/go-app/v10/pkg/app"
	"github.com/stretchr/testify/assert"

	"heaplab/app/player"
)

var hello = player.Program{Source: `class Hello { public static void main(String[] args) { System.out.println("hi"); } }`, JDK: 8}

func TestPanicBecomesAMessageAndTheProgramRunsAgain(t *testing.T) {
	failures := map[string]func(*bench){
		"in a handler": func(b *bench) { b.act(func() { panic("broken") }) },
		"in a render": func(b *bench) {
			b.render(func() app.UI {
				if b.Scene() != nil {
					panic("broken")
				}
				return b.whole()
			})
		},
	}
	for name, fail := range failures {
		b := newBench(Page{})
		b.open(hello)
		fail(b)
		assert.Contains(t, app.HTMLString(b.whole()), "HeapLab itself has failed", name)
		assert.Contains(t, app.HTMLString(b.whole()), "playground/#share=", name)
		assert.Equal(t, hello, b.Program(), name)

		b.act(b.Race)
		b.Settle()
		assert.NotContains(t, app.HTMLString(b.whole()), "has failed", name)
		assert.Equal(t, "hi", b.Transcript().Lines[0].Text, name)
		b.Close()
	}
}
