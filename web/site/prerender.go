package site

import (
	"html"
	"maps"
	"reflect"
	"slices"
	"strings"

	"github.com/maxence-charriere/go-app/v10/pkg/app"
)

// Prerender returns the markup that mounting a node would produce, except that
// controls are disabled: the wasm replaces them, and early input would be lost.
//
// go-app's own encoder indents inside <pre>, quotes attributes as Go does, drops
// the value "true" and orders attributes at random, so this one walks the tree.
func Prerender(node app.UI) string {
	var out strings.Builder
	writeNode(&out, node)
	return out.String()
}

// booleanAttributes are true by being present, but go-app stores "true" or "false".
var booleanAttributes = strings.Fields(`async autofocus autoplay checked default defer disabled
	hidden ismap loop multiple muted open readonly required reversed selected`)

var controls = []string{"button", "input", "select", "textarea"}

func writeNode(out *strings.Builder, node app.UI) {
	switch node := node.(type) {
	case app.HTML:
		writeElement(out, node)
	case app.Composer:
		if component, ok := node.(app.Initializer); ok {
			component.OnInit()
		}
		writeNode(out, app.FilterUIElems(node.Render())[0])
	default:
		// Text and raw HTML, which go-app encodes faithfully on their own.
		out.WriteString(app.HTMLString(node))
	}
}

func writeElement(out *strings.Builder, element app.HTML) {
	tag := element.Tag()
	attributes := map[string]string{}
	maps.Copy(attributes, field[map[string]string](element, "attributes"))
	if slices.Contains(controls, tag) {
		attributes["disabled"] = "true"
	}

	out.WriteString("<" + tag)
	for _, name := range slices.Sorted(maps.Keys(attributes)) {
		if value := attributes[name]; !slices.Contains(booleanAttributes, name) {
			out.WriteString(" " + name + `="` + html.EscapeString(value) + `"`)
		} else if value == "true" {
			out.WriteString(" " + name)
		}
	}
	out.WriteString(">")
	if element.SelfClosing() {
		return
	}
	if tag == "pre" {
		out.WriteString("\n") // a parser drops the first newline, so give it one to drop
	}
	for _, child := range field[[]app.UI](element, "children") {
		writeNode(out, child)
	}
	out.WriteString("</" + tag + ">")
}

// field reads an unexported field of an element: go-app offers no way to walk
// its tree. If an upgrade renames one, this panics in the first test.
func field[T any](element app.HTML, name string) T {
	private := reflect.ValueOf(element).Elem().FieldByName(name)
	readable := reflect.NewAt(private.Type(), private.Addr().UnsafePointer()).Elem()
	return readable.Convert(reflect.TypeFor[T]()).Interface().(T)
}
