package vm

import (
	"slices"

	"heaplab/sim/class"
	"heaplab/sim/class/derive"
	"heaplab/sim/heap"
)

// A linker gives numbers to classes, methods, literals and allocation sites as a run first
// needs them. It holds nothing that a program can change, so a VM and its clones share one.
type linker struct {
	program *class.Program
	shapes  *heap.Shapes
	natives Natives

	classes   []*loadedClass // by the ShapeID of their instances
	routines  []*routine
	selectors []selector
	literals  [][]uint16
	sites     []Site
	stops     stops
	inlines   []inlinedCall
	tallies   int32
	profiles  bool // there is a compiler for the interpreter to feed

	namespaces []*namespace // by class.Class.Namespace
	byLoader   map[namespaceKey]*namespace
	metadata   map[*class.Class]*metadata
	accessors  map[derive.Access]*class.Method

	byClass    map[*class.Class]*loadedClass
	byName     map[string]*loadedClass
	byMethod   map[*class.Method]*routine
	bySelector map[selector]int32
	byPlan     map[string]*routine
	arrays     [class.Reference]*heap.Shape
}

// A selector is what a virtual call looks for in the receiver's class.
type selector struct {
	name, descriptor string
	// Only classes of its own package can override a package-private method.
	packagePrivate bool
	within         string
}

// A Site is a place that allocates.
type Site struct {
	Line     int    // 0 in the library
	Variable string // what the new object is assigned to at once, if anything
}

// A loadedClass is a class that has been laid out.
type loadedClass struct {
	*class.Class
	id      int32
	shape   *heap.Shape
	statics *heap.Shape // of its Class object
	element int32       // of an array class

	// What has been looked up so far, for the inner loop.
	vtable    memo[*routine] // by selector
	subtypeOf memo[answer]   // by class
}

type answer uint8

const (
	unknown answer = iota
	yes
	no
)

func newLinker(program *class.Program, shapes *heap.Shapes, natives Natives) *linker {
	return &linker{
		program: program, shapes: shapes, natives: natives,
		routines: []*routine{nil}, sites: []Site{{}}, tallies: 1, byPlan: map[string]*routine{},
		namespaces: []*namespace{nil}, byLoader: map[namespaceKey]*namespace{},
		metadata: map[*class.Class]*metadata{}, accessors: map[derive.Access]*class.Method{},
		byClass: map[*class.Class]*loadedClass{}, byName: map[string]*loadedClass{},
		byMethod: map[*class.Method]*routine{}, bySelector: map[selector]int32{},
	}
}

// grown returns the slice, with zeros added if it is shorter than length.
func grown[T any](slice []T, length int) []T {
	if missing := length - len(slice); missing > 0 {
		return append(slice, make([]T, missing)...)
	}
	return slice
}

func (l *linker) load(c *class.Class) *loadedClass {
	if loaded := l.byClass[c]; loaded != nil {
		return loaded
	}
	loaded := &loadedClass{Class: c}
	var super *heap.Shape
	if c.Super != nil {
		super = l.load(c.Super).shape
	}
	if c.Element != nil {
		loaded.element = l.load(c.Element).id
	}
	loaded.shape = l.shapes.Define(c, super)
	loaded.id = int32(loaded.shape.ID)
	if names := l.namespaces[c.Namespace]; names != nil && names.slot > AppLoader {
		loaded.shape.Unloadable, names.members = true, append(names.members, loaded)
	}
	l.byClass[c] = loaded
	l.register(loaded.shape, loaded)
	return loaded
}

func (l *linker) register(shape *heap.Shape, c *loadedClass) {
	l.classes = grown(l.classes, int(shape.ID)+1)
	l.classes[shape.ID] = c
}

func (l *linker) named(name string) *loadedClass {
	if l.byName[name] == nil {
		l.byName[name] = l.load(l.program.Find(name))
	}
	return l.byName[name]
}

func (l *linker) primitiveArray(element class.Kind) *heap.Shape {
	if l.arrays[element] == nil {
		l.arrays[element] = l.load(l.program.ArrayOf(l.program.Primitive(element))).shape
	}
	return l.arrays[element]
}

// staticsOf returns the shape of a class's Class object.
func (l *linker) staticsOf(c *loadedClass) *heap.Shape {
	if c.statics == nil {
		classClass := l.named("java.lang.Class")
		c.statics = l.shapes.DefineStatics(c.Class, classClass.shape)
		l.register(c.statics, classClass)
	}
	return c.statics
}

func (l *linker) offset(field *class.Field) int32 {
	owner := l.load(field.Owner)
	if field.Flags.Has(class.Static) {
		return int32(l.staticsOf(owner).Offset(field))
	}
	return int32(owner.shape.Offset(field))
}

func selectorOf(method *class.Method) selector {
	key := selector{name: method.Name, descriptor: method.Descriptor}
	if method.Flags.Has(class.PackagePrivate) {
		key.packagePrivate, key.within = true, method.Owner.Package()
	}
	return key
}

func (l *linker) selector(method *class.Method) int32 {
	key := selectorOf(method)
	id, known := l.bySelector[key]
	if !known {
		id = int32(len(l.selectors))
		l.selectors, l.bySelector[key] = append(l.selectors, key), id
	}
	return id
}

func (l *linker) learnSubtype(c *loadedClass, other int32) {
	if c.IsSubtypeOf(l.classes[other].Class) {
		c.subtypeOf.put(other, yes)
	} else {
		c.subtypeOf.put(other, no)
	}
}

// learnMethod finds what a virtual call runs for a class.
func (l *linker) learnMethod(c *loadedClass, id int32) {
	c.vtable.put(id, l.routine(dispatch(c.Class, l.selectors[id])))
}

// dispatch takes the nearest superclass's method, or else the most specific interface's.
func dispatch(receiver *class.Class, key selector) (best *class.Method) {
	declared := func(c *class.Class) *class.Method {
		method := c.Method(key.name, key.descriptor)
		if method == nil || method.Flags.Has(class.Static|class.Private) || key.packagePrivate && key.within != c.Package() {
			return nil
		}
		return method
	}
	var interfaces []*class.Class
	for c := receiver; c != nil; c = c.Super {
		if method := declared(c); method != nil {
			return method
		}
		interfaces = append(interfaces, c.Interfaces...)
	}
	for i := 0; i < len(interfaces); i++ {
		if method := declared(interfaces[i]); method != nil && (best == nil || overrules(method, best)) {
			best = method
		}
		for _, super := range interfaces[i].Interfaces {
			if !slices.Contains(interfaces, super) {
				interfaces = append(interfaces, super)
			}
		}
	}
	return best
}

func overrules(method, other *class.Method) bool {
	return method.Owner.IsSubtypeOf(other.Owner) || other.Flags.Has(class.Abstract) && !other.Owner.IsSubtypeOf(method.Owner)
}
