package ui

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"heaplab/app/player"
	"heaplab/app/share"
)

const (
	shareID = "share-dialog"
	// longLink is about where mail and chat programs begin to cut links short.
	longLink = 8000
)

// sharing is the playground's state of links, both ways.
type sharing struct {
	fragment string // of the link that was made last
	address  clip
	problem  string          // with making it
	asked    int             // for a link so far; only the latest is shown
	remark   string          // on the link that was opened last
	sought   *player.Program // whose link's moment is still being looked for
}

// followLink opens what the address holds, as a program of its own on the shelf.
func (p *playground) followLink() {
	if !share.Holds(fragment()) {
		return
	}
	link, err := share.Read(fragment())
	if err != nil {
		p.sharing.remark, p.sharing.sought = share.Explain(p.Lang, err), nil
		return
	}
	dropFragment()
	p.shelf.Open(link.Program())
	program := link.Program()
	p.sharing.remark, p.sharing.sought = p.Say("Finding the link's moment…", "正在查找链接中的时刻…"), &program
	p.openLink(link, func(err error) {
		if p.sharing.remark, p.sharing.sought = "", nil; err != nil {
			p.sharing.remark = share.Explain(p.Lang, err)
		}
		if len(p.Acts()) > 0 {
			p.showTab(actsTab)
		}
	})
}

func (p *playground) linkRemark() app.UI {
	givenUp := p.sharing.sought != nil && *p.sharing.sought != p.Program()
	return when(p.sharing.remark != "" && !givenUp, func() app.UI {
		return div("link-remark", app.P().ID("link-remark").Role("alert").Text(p.sharing.remark),
			p.button(button{id: "dismiss", class: "bare small", icon: wrongIcon, label: p.Say("Dismiss", "关闭"), do: func() { p.sharing.remark = "" }}))
	})
}

func (p *playground) shareButton() app.UI {
	return p.button(button{id: "share", label: p.Say("Share", "分享"), do: func() {
		p.Pause()
		asked := p.sharing.asked + 1
		p.sharing = sharing{asked: asked}
		app.Window().GetElementByID(shareID).Call("showModal")
		p.makeLink(func(link share.Link, err error) {
			if asked != p.sharing.asked {
				return
			}
			if err == nil {
				p.sharing.fragment, err = link.Fragment()
			}
			if err != nil {
				p.sharing.problem = share.Explain(p.Lang, err)
				return
			}
			p.sharing.address.text = absolute(p.page.local(PlaygroundPath)) + "#" + p.sharing.fragment
			if len(p.sharing.address.text) > longLink {
				p.sharing.problem = p.Say("This link is long, and some apps will cut it short.", "此链接较长，有些应用可能会将其截断。")
			}
		})
	}})
}

func (p *playground) shareDialog() app.UI {
	label := p.Say("This link holds the program, its flags, your acts and this moment. Nothing is sent to a server.",
		"此链接包含程序、参数、你的操作和当前时刻。不会向服务器发送任何内容。")
	if p.sharing.address.text == "" && p.sharing.problem == "" {
		label = p.Say("Making the link…", "正在生成链接…")
	}
	return app.Dialog().ID(shareID).Class("sheet").Aria("labelledby", "share-title").Body(
		div("row",
			app.H2().ID("share-title").Text(p.Say("Share this moment", "分享这一刻")),
			p.button(button{id: "close-share", class: "bare", icon: wrongIcon, label: p.Say("Close", "关闭"), do: func() {
				app.Window().GetElementByID(shareID).Call("close")
			}}),
		),
		p.clipField("link", label, 3, &p.sharing.address),
		when(p.sharing.problem != "", func() app.UI { return note(p.sharing.problem) }),
		app.H3().Text(p.Say("For slides", "用于幻灯片")),
		p.slideButtons(p.Scene() == nil, func(name string) { saveFile(name, p.slide()) }),
		app.P().Body(app.A().ID("embed-this").Href(p.page.local(TeachPath)+"#"+p.sharing.fragment).Text(p.Say("Put it in a course page", "嵌入课程页面"))),
	)
}
