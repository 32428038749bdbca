package paint

import (
	"fmt"
	"html"
	"math"
	"strconv"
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
	eachMark(p, func(m *mark) {
		if t := m.Text; t != nil {
			fmt.Fprintf(&svg, "<text%s%s>%s</text>\n", t.attributes(), m.attributes(), html.EscapeString(t.Words))
		} else {
			fmt.Fprintf(&svg, `<path d="%s"%s/>`+"\n", m.Path, m.attributes())
		}
	})
	return svg.String()
}

// String returns the path in SVG's notation.
func (p path) String() string {
	var text []byte
	for len(p) > 0 {
		command := byte(p[0])
		numbers := p[1:][:map[byte]int{'M': 2, 'L': 2, 'C': 6, 'R': 6}[command]]
		if p = p[1+len(numbers):]; command != 'R' {
			text = appendCommand(text, command, numbers...)
			continue
		}
		left, top, upper, lower := numbers[0], numbers[1], numbers[4], numbers[5]
		right, bottom := left+numbers[2], top+numbers[3]
		side := func(command byte, to, radius, x, y float64) {
			if text = appendCommand(text, command, to); radius > 0 {
				text = appendCommand(text, 'A', radius, radius, 0, 0, 1, x, y)
			}
		}
		text = appendCommand(text, 'M', left+upper, top)
		side('H', right-upper, upper, right, top+upper)
		side('V', bottom-lower, lower, right-lower, bottom)
		side('H', left+lower, lower, left, bottom-lower)
		side('V', top+upper, upper, left+upper, top)
		text = append(text, 'Z')
	}
	return string(text)
}

func appendCommand(text []byte, command byte, numbers ...float64) []byte {
	for _, number := range numbers {
		text, command = strconv.AppendFloat(append(text, command), tenths(number), 'f', -1, 64), ' '
	}
	return text
}

func tenths(x float64) float64 { return math.Round(x*10) / 10 }

// attributes are presentation attributes, because the content security policy forbids style.
func (m *mark) attributes() string {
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
	x, y, anchor := tenths(t.X), tenths(t.Y), [...]string{picture.Centred: "middle", picture.Left: "start", picture.Right: "end"}[t.Align]
	all := fmt.Sprintf(` x="%g" y="%g" font-size="%g" text-anchor="%s"`, x, y, t.Size, anchor)
	if t.Bold {
		all += ` font-weight="600"`
	}
	if t.Turned {
		all += fmt.Sprintf(` transform="rotate(-90 %g %g)"`, x, y)
	}
	return all
}
