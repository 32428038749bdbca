package ui

import (
	"strings"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"heaplab/app/player"
)

const nameID = "program-name"

func (p *playground) nameButton() app.UI {
	return p.button(button{id: "name", class: "bare", icon: penIcon, label: p.Say("Save under a name", "命名并保存"), do: func() {
		p.naming = true
		p.afterRender(func() {
			setValue(nameID, p.shelf.Chosen().Title)
			app.Window().GetElementByID(nameID).Call("select")
			focus(nameID)
		})
	}})
}

// nameBar takes the toolbar's place while a name is typed. Naming an example saves a copy of it.
func (p *playground) nameBar() app.UI {
	leave := func() {
		p.naming = false
		p.afterRender(func() { focus("name") })
	}
	save := func() {
		name := strings.TrimSpace(valueIn(nameID))
		p.edit(func(program *player.Program) { program.Name = name })
		leave()
	}
	return div("toolbar",
		app.Input().ID(nameID).Type("text").MaxLength(80).Aria("label", p.Say("The program's name", "程序名称")).On(p.onEnter(nameID, save)),
		p.button(button{id: "save-name", class: "primary", label: p.Say("Save", "保存"), do: save}),
		p.button(button{id: "keep-name", label: p.Say("Cancel", "取消"), do: leave}),
	)
}
