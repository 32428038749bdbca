package ui

import (
	"strconv"
	"strings"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"heaplab/app/paste"
	"heaplab/app/player"
)

// help is what has been found out about a pasted program. It is kept, since a page is rendered often.
type help struct {
	failed  player.Program
	offer   *paste.Offer
	scanned player.Program
	flags   []string // in its comments
}

// remedy offers to mend what keeps the program from starting.
func (b *bench) remedy() app.UI {
	if b.help.failed != b.Program() && !b.Stale() {
		b.help.failed, b.help.offer = b.Program(), paste.For(b.Lang, b.Program(), b.Err())
	}
	offer := b.help.offer
	return when(offer != nil && !b.Stale() && b.editable, func() app.UI {
		return div("remedy", app.P().Text(offer.Why),
			b.button(button{id: "fix-" + offer.ID, class: "primary", label: offer.Label, do: func() {
				b.edit(b.help.offer.Apply)
				b.onRun()
			}}))
	})
}

// commentedFlags offers the flags that the program's comments name.
func (b *bench) commentedFlags() app.UI {
	if b.help.scanned != b.Program() {
		b.help.scanned, b.help.flags = b.Program(), paste.FlagsInComments(b.Program())
	}
	return div("suggestions", each(b.help.flags, func(i int, line string) app.UI {
		words := each(strings.Fields(line), func(_ int, word string) app.UI { return app.Code().Text(word) })
		return div("suggestion", app.P().Body(append([]app.UI{span("", b.Say("A comment names", "注释里提到了"))}, words...)...),
			b.button(button{id: "use-flags-" + strconv.Itoa(i), class: "small", label: b.Say("Use these", "使用这些参数"), do: func() {
				b.edit(func(p *player.Program) { p.Flags = b.help.flags[i] })
				focus("run")
			}}))
	})...)
}
