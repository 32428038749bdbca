package compilers

import (
	"heaplab/app/picture"
	"heaplab/app/text"
	"heaplab/sim/jit"
	"heaplab/sim/vm"
)

var removedLook = picture.Look{Fill: picture.Paper, Stroke: picture.TenuredEdge, Weight: 1.2, Dash: picture.Dashed}

func isRemoved(site vm.Allocation) bool {
	return site.Judge != "" && site.Outcome == jit.Removed && !site.Lapsed
}

func (d drawing) sites(room, eden picture.Rect) {
	sites := d.compilers().Allocations
	if len(sites) == 0 {
		d.Write("no sites", room, picture.Centred, d.Fine, d.Lang.Say("None has been reached yet.", "还没有执行到任何一处。"))
	}
	counts := make([]int64, len(sites))
	for i, site := range sites {
		counts[i] = site.Made + site.Removed
	}
	d.rows("sites", room, counts, 2*d.line()+3, 4*d.line(), func(i int, row picture.Rect) {
		site, key := sites[i], siteKey(i)
		d.Offer(key, row, d.Selected)
		if !isRemoved(site) {
			into := picture.Point{X: eden.X, Y: picture.Clamp(row.Centre().Y, eden.Y, eden.Bottom())}
			d.Arrow(key+" flow", picture.Look{Stroke: picture.LiveEdge, Weight: 1.8}, picture.Point{X: row.Right() + 1, Y: row.Centre().Y}, into)
		}
		d.site(key, row.Inset(2, 1), site)
	})
}

func (d drawing) site(key picture.Key, row picture.Rect, site vm.Allocation) {
	say, title := d.Lang.Say, row.CutTop(d.line())
	made, removed := say("{1} made", "分配{1}", number(site.Made)), say("{1} removed", "消除{1}", number(site.Removed))
	figures := d.Fine.Fit(0.6*title.W, made)
	if site.Removed > 0 {
		figures = d.Fine.Fit(0.6*title.W, made+" · "+removed, removed)
	}
	title.CutRight(6 + d.Write(key+" figures", title, picture.Right, d.Fine, figures.Text))
	d.Write(key+" name", title, picture.Left, d.Strong, say("{1}, line {2}", "{1}，第{2}行", creation(site), site.Line), creation(site))
	short, _ := d.verdict(site)
	font := d.Plain.Inked(picture.Muted)
	if site.Judge != "" {
		font = d.Plain
	}
	d.Write(key+" verdict", row.CutTop(d.line()), picture.Left, font, short)
	if row.H >= 6 {
		bar := row.CutTop(min(row.H-1, 12)).Inset(0, 1)
		d.Box(key+" made", bar.CutLeft(bar.W*float64(site.Made)/float64(site.Made+site.Removed)), picture.LiveLook)
		if site.Removed > 0 {
			d.Box(key+" removed", bar, removedLook)
		}
	}
}

func creation(site vm.Allocation) string { return "new " + site.Class }

func (v View) explainSite(site vm.Allocation) text.Rich {
	rich, what := v.Lang.Rich, text.Code(creation(site))
	place := rich("{1} at line {2}", "第{2}行的{1}", what, site.Line)
	if site.Library != "" {
		place = rich("{1} in {2}, inlined at line {3},", "在第{3}行内联进来的{2}里的{1}", what, text.Code(site.Library), site.Line)
	}
	_, why := v.verdict(site)
	sentences := []text.Rich{rich("{1} has put {2} on the heap, and done without {3}.", "{1}在堆上分配了{2}，省掉了{3}个。", place, v.Lang.Objects(int(site.Made)), number(site.Removed)), why}
	if site.Judge != "" {
		sentences = append(sentences, rich("C2 decided that when it compiled {1}.", "这是 C2 编译{1}时得出的结论。", text.Code(site.Judge)))
	}
	if site.Lapsed {
		sentences = append(sentences, rich("That code has since been thrown away.", "那份代码后来作废了。"))
	}
	return v.Lang.Sentences(sentences...)
}
