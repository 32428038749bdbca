package inspect

import (
	"slices"
	"strings"

	"heaplab/sim/event"
)

// An Expression is Java for an object, such as "cache.photo", with the casts that javac would ask for on the way.
type Expression struct {
	Java     string // empty if a program could not get at the object
	declared string // the type that javac would give it
	object   *Object
	frame    *Frame
}

// Expression returns what an act can call an object.
func (f *Frame) Expression(id event.ID) Expression {
	path, found := f.search(id, Path.isFollowable)
	if !found {
		return Expression{}
	}
	e := Expression{path.Root.Java, path.Root.Type, f.Object(path.Root.Target), f}
	for _, link := range path.Links {
		e = e.follow(link)
	}
	return e
}

// Java returns the text of an object's Expression.
func (f *Frame) Java(id event.ID) string { return f.Expression(id).Java }

func (p Path) isFollowable() bool {
	return p.Root.Java != "" && !slices.ContainsFunc(p.Links, func(link Link) bool { return link.Java == "" })
}

func (e Expression) follow(link Link) Expression {
	next := Expression{e.Receiver() + link.Java, "Object", e.frame.Object(link.Target), e.frame}
	switch i := slices.IndexFunc(e.object.Fields, func(f Field) bool { return f.Name == link.Name }); {
	case strings.HasPrefix(link.Java, "["):
		next.declared = strings.TrimSuffix(e.object.Class, "[]")
	case link.Strength == event.Strong && i >= 0:
		next.declared = e.object.Fields[i].Type
	case link.Strength != event.Strong && e.declared != "Object":
		// Type arguments are erased, so a Reference is taken to be declared for just what it holds.
		next.declared = next.object.Class
	}
	return next
}

// As returns the expression as a value for a place of some type, which the object has to fit.
func (e Expression) As(declared string) string {
	anonymous := strings.Contains(e.object.Class, "$")
	if anonymous || e.frame.Fits(e.declared, declared) {
		return e.Java
	}
	return "(" + e.object.Class + ") " + e.Java
}

// Receiver returns the expression as it has to stand before one of the object's own fields, elements or methods.
func (e Expression) Receiver() string {
	if cast := e.As(e.object.Class); cast != e.Java && (e.object.Reference == event.Strong || e.declared == "Object") {
		return "(" + cast + ")"
	}
	return e.Java
}
