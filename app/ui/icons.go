package ui

import (
	"strings"

	"github.com/maxence-charriere/go-app/v10/pkg/app"
)

// An icon is the path of a 16 by 16 line drawing.
type icon string

const (
	noIcon      icon = ""
	playIcon    icon = "M5 3v10l8-5z"
	pauseIcon   icon = "M4.5 3h1.5v10H4.5zM10 3h1.5v10H10z"
	stopIcon    icon = "M4 4h8v8H4z"
	backIcon    icon = "M10 3.5 5.5 8l4.5 4.5"
	forwardIcon icon = "M6 3.5 10.5 8 6 12.5"
	leapIcon    icon = "M3.5 3.5 8 8l-4.5 4.5M8.5 3.5 13 8l-4.5 4.5"
	startIcon   icon = "M3.5 3v10M12 3.5 7.5 8l4.5 4.5"
	endIcon     icon = "M12.5 3v10M4 3.5 8.5 8 4 12.5"
	downIcon    icon = "M8 3v10M4 9l4 4 4-4"
	growIcon    icon = "M9.5 2.5h4v4M6.5 13.5h-4v-4M13.5 2.5l-4 4M2.5 13.5l4-4"
	shrinkIcon  icon = "M13.5 6.5h-4v-4M2.5 9.5h4v4M13.5 2.5l-4 4M2.5 13.5l4-4"
	rightIcon   icon = "M3 8.5 6.5 12 13 4.5"
	wrongIcon   icon = "m4 4 8 8m0-8-8 8"
	binIcon     icon = "M2.5 4.5h11M6 4.5v-2h4v2M4 4.5l.6 9h6.8l.6-9"
	folderIcon  icon = "M2 12.5v-9h4l1.5 2H14v7H2"
	plusIcon    icon = "M8 3v10M3 8h10"
	minusIcon   icon = "M3 8h10"
	fitIcon     icon = "M2.5 6V2.5H6M10 2.5h3.5V6M13.5 10v3.5H10M6 13.5H2.5V10"
	tidyIcon    icon = "M2.5 2.5h4v4h-4v-4M9.5 2.5h4v4h-4v-4M2.5 9.5h4v4h-4v-4M9.5 9.5h4v4h-4v-4"
	undoIcon    icon = "M6 3 2.5 6.5 6 10M2.5 6.5H10a3.25 3.25 0 0 1 0 6.5H8"
	codeIcon    icon = "m2.5 4 4 4-4 4M8.5 12h5"
	pairIcon    icon = "M2 3h12v10H2V3M8 3v10"
	penIcon     icon = "m2.5 13.5 .7-3 7.8-7.8 2.3 2.3-7.8 7.8-3 .7M9.5 4.2l2.3 2.3"
	noteIcon    icon = "M8 1.5a6.5 6.5 0 1 0 0 13 6.5 6.5 0 0 0 0-13M8 7.5V11M8 5v.1"
)

func (i icon) render() app.UI {
	return when(i != noIcon, func() app.UI {
		solid := flag(strings.HasSuffix(string(i), "z"), " solid")
		return app.Raw(`<svg class="icon` + solid + `" viewBox="0 0 16 16" aria-hidden="true"><path d="` + string(i) + `"/></svg>`)
	})
}
