package paint

import (
	"fmt"
	"html"
	"strings"

	"heaplab/app/picture"
)

// SVG returns a picture as one svg element that scales to the room it is given. It is
// hidden from screen readers, for which a drawing has its own description.
func SVG(p *picture.Picture) string {
	return fmt.Sprintf(`<svg xmlns="http://www.w3.org/2000/svg" class="picture" viewBox="0 0 %g %g" fill="none" aria-hidden="true">`+"\n%s</svg>", p.W, p.H, elements(p))
}

func elements(p *picture.Picture) string {
	var svg strings.Builder
	for _, m := range marksOf(p) {
		if t := m.Text; t != nil {
			fmt.Fprintf(&svg, "<text%s%s>%s</text>\n", t.attributes(), m.attributes(), html.EscapeString(t.Words))
		} else {
			fmt.Fprintf(&svg, `<path d="%s"%s/>`+"\n", m.Path, m.attributes())
		}
	}
	return svg.String()
}

// attributes are presentation attributes, because the content security policy forbids style.
func (m mark) attributes() string {
	var all string
	if m.Fill != "" {
		all += fmt.Sprintf(` fill="var(--picture-%s)"`, m.Fill)
	}
	if m.Stroke != "" {
		all += fmt.Sprintf(` stroke="var(--picture-%s)" stroke-width="%g"`, m.Stroke, tenths(m.Weight))
	}
	if m.Dash != "" {
		all += fmt.Sprintf(` stroke-dasharray="%s"`, m.Dash)
	}
	if m.Fade > 0 {
		all += fmt.Sprintf(` opacity="%.2f"`, 1-m.Fade)
	}
	return all
}

func (t *lettering) attributes() string {
	all := fmt.Sprintf(` x="%g" y="%g" font-size="%g" text-anchor="%s"`, t.X, t.Y, t.Size, t.Anchor)
	if t.Bold {
		all += ` font-weight="600"`
	}
	if t.Turned {
		all += fmt.Sprintf(` transform="rotate(-90 %g %g)"`, t.X, t.Y)
	}
	return all
}
