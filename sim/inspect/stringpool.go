package inspect

import (
	"cmp"
	"slices"

	"heaplab/sim/heap"
	"heaplab/sim/order"
	"heaplab/sim/vm"
)

const maxStrings = 12

// A StringPool is the table of interned strings, with the strings that the program's variables hold.
type StringPool struct {
	Entries int  // in the table, the library's included
	Dead    int  // those that nothing else leads to
	Copies  bool // as on JDK 6, it keeps copies, in PermGen
	// Strings are those that a variable holds, and the newest others that the program has put in the pool. The oldest is first.
	Strings []String
}

// A String is a java.lang.String.
type String struct {
	Sighting
	Text      string // in quotes; empty if it is long, or if the object is garbage in the middle of a pause
	Pooled    bool   // the table points at this very object
	Literal   bool   // and so does a run-time constant pool
	Variables []string
}

func (s *snapshot) stringPool() StringPool {
	pool := StringPool{Copies: s.m.Options.MethodArea.CopiesInterned}
	variables := s.stringVariables()
	isLiteral, ofProgram := map[heap.Ref]bool{}, s.programLiterals()
	for _, object := range s.literals() {
		isLiteral[object] = true
	}
	pooled := map[heap.Ref]bool{}
	var newest []heap.Ref // with the newest first
	byAge := func(a, b heap.Ref) int { return cmp.Compare(s.heap.Tag(b).ID, s.heap.Tag(a).ID) }
	s.m.VM.VisitInterned(func(entry heap.Ref) heap.Ref {
		s.spend(blockCost)
		object := s.atRoot(entry)
		if pool.Entries++; s.reached.count(object) == 0 {
			pool.Dead++
		}
		if variables[object] != nil {
			pooled[object] = true
		} else if ofProgram[object] || !isLiteral[object] && s.heap.Tag(object).ID > s.m.VM.LastStartupID {
			at, _ := slices.BinarySearchFunc(newest, object, byAge)
			newest = slices.Insert(newest, at, object)
			newest = newest[:min(len(newest), maxStrings)]
		}
		return entry
	})
	for object, names := range variables {
		pool.Strings = append(pool.Strings, String{s.sight(object), s.shortText(object), pooled[object], isLiteral[object], names})
	}
	for _, object := range newest {
		pool.Strings = append(pool.Strings, String{s.sight(object), s.shortText(object), true, isLiteral[object], nil})
	}
	order.Sort(pool.Strings, func(a, b String) int { return cmp.Compare(a.ID, b.ID) })
	return pool
}

func (s *snapshot) stringVariables() map[heap.Ref][]string {
	variables := map[heap.Ref][]string{}
	for _, root := range slices.Concat(s.roots, s.toStartup) {
		object := s.target(root)
		if c := s.heap.Shape(object).Class; root.Name != "" && c != nil && c.Name == "java.lang.String" &&
			(len(variables) < maxStrings || variables[object] != nil) && !slices.Contains(variables[object], root.Name) {
			variables[object] = append(variables[object], root.Name)
		}
	}
	return variables
}

// programLiterals returns the strings that the application's classes have as constants.
func (s *snapshot) programLiterals() map[heap.Ref]bool {
	objects := map[heap.Ref]bool{}
	for _, defined := range s.m.VM.Loaders[vm.AppLoader].Classes {
		_, pool := s.m.VM.Metadata(defined.Class)
		for _, constant := range pool {
			if constant.Tag == "String" {
				objects[s.literals()[constant.Text]] = true
			}
		}
	}
	return objects
}

// shortText returns a string in quotes.
func (s *snapshot) shortText(object heap.Ref) string {
	if s.reached.count(object) == 0 && s.m.Pause() != nil {
		return ""
	}
	if text := s.unnamed(object); text[0] == '"' {
		return text
	}
	return ""
}
