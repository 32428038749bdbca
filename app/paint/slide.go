package paint

import (
	"fmt"
	"html"
	"regexp"
	"strings"

	"heaplab/app/picture"
)

// A Panel is one picture of a slide.
type Panel struct {
	*picture.Picture
	Title string // over it, if any
}

var inkPattern = regexp.MustCompile(`="var\(--picture-([a-z-]+)\)"`)

// Slide returns pictures side by side as an SVG file that needs no stylesheet.
// theme gives the value of each --picture- property, and words are its title for screen readers.
func Slide(panels []Panel, words string, theme func(name string) string) string {
	const margin, titleHeight = 12.0, 28.0
	var body strings.Builder
	width, height := margin, 0.0
	for _, panel := range panels {
		top := margin
		if panel.Title != "" {
			top += titleHeight
			fmt.Fprintf(&body, `<text x="%g" y="%g" font-size="17" font-weight="600" fill="var(--picture-text)">%s</text>`+"\n",
				width+margin, top-margin, html.EscapeString(panel.Title))
		}
		fmt.Fprintf(&body, "<g transform=\"translate(%g %g)\">\n%s</g>\n", width, top, elements(panel.Picture))
		width, height = width+panel.W+margin, max(height, top+panel.H+margin)
	}
	svg := fmt.Sprintf(`<svg xmlns="http://www.w3.org/2000/svg" width="%[1]g" height="%[2]g" viewBox="0 0 %[1]g %[2]g" `+
		`fill="none" stroke-linejoin="round" font-family="var(--picture-font)">`+"\n<title>%[3]s</title>\n"+
		`<rect width="%[1]g" height="%[2]g" fill="var(--picture-paper)"/>`+"\n%[4]s</svg>\n", width, height, html.EscapeString(words), &body)
	return inkPattern.ReplaceAllStringFunc(svg, func(attribute string) string {
		return `="` + html.EscapeString(theme(inkPattern.FindStringSubmatch(attribute)[1])) + `"`
	})
}
