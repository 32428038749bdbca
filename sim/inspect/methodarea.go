package inspect

import (
	"slices"
	"unicode/utf16"

	"heaplab/sim/class"
	"heaplab/sim/flags"
	"heaplab/sim/heap"
	"heaplab/sim/methodarea"
	"heaplab/sim/vm"
)

const (
	maxLoadersApart = 4 // more of the program's loaders are put together if they are alike
	maxLoaderRows   = 8
	maxClasses      = 12 // of a loader
	maxConstants    = 40 // of a class
)

// A MethodArea is PermGen or Metaspace. All sizes are in bytes.
type MethodArea struct {
	PermGen   bool
	Used      int
	Committed int
	Threshold int
	Max       int // 0 if there is no limit
	// ClassSpace is what the class space has committed, and ClassSpaceMax what it may. Both are 0 if there is none.
	ClassSpace, ClassSpaceMax int
	Unloaded                  int // classes so far

	Loaders []Loader // the boot loader, the application's, and then the program's own
	Own     Share    // all of the program's own loaders, listed or not
	Dead    Share    // those of them that are garbage
}

// A Share is what some loaders have of the method area.
type Share struct {
	Loaders, Classes int
	Used, Capacity   int // their classes' bytes, and their chunks'
}

func (s *Share) add(other Share) {
	*s = Share{s.Loaders + other.Loaders, s.Classes + other.Classes, s.Used + other.Used, s.Capacity + other.Capacity}
}

// A Loader is a class loader, or a number of them that are of one class and held in one way.
type Loader struct {
	Slot int
	Share
	Hold
	Object Sighting // of the first, unless it is one of the JDK's or has been found dead
	Listed []Class  // the first one's classes, or the newest of them
}

// A Class is a class's metadata.
type Class struct {
	Name      string
	Size      methodarea.Size
	Constants []Constant // the symbolic references and literals; the names that those are spelt with are left out
	PoolSize  int        // all entries
	Mirror    Sighting   // its Class object; the zero Sighting if it has none yet
	Statics   []Field
}

// A Constant is an entry of a run-time constant pool.
type Constant struct {
	Index     int
	Tag, Text string
	// Resolved says that it could be followed at once: its class is loaded, or its String has been made.
	Resolved bool
}

func (s *snapshot) methodArea() MethodArea {
	v, limits := s.m.VM, s.m.Options.MethodArea
	usage := v.MethodArea.Usage()
	area := MethodArea{
		PermGen: v.MethodArea.IsPermGen(), Used: int(usage.Used), Committed: int(usage.Committed), Threshold: int(v.MethodArea.Threshold),
		ClassSpace: int(usage.ClassSpace.Committed), ClassSpaceMax: int(limits.ClassSpace), Unloaded: v.Unloaded,
	}
	if limits.Max != flags.Unlimited {
		area.Max = int(limits.Max)
	}
	holds, apart := s.holds(), len(v.Loaders) <= vm.AppLoader+1+maxLoadersApart
	for slot := range v.Loaders {
		loader := &v.Loaders[slot]
		if s.spend(blockCost); slot > vm.AppLoader && !loader.InUse() {
			continue
		}
		row := Loader{Slot: slot, Share: Share{1, len(loader.Classes), int(loader.Arena.Used()), int(loader.Arena.Capacity())}, Hold: holds[slot]}
		if loader.Object != heap.Null {
			row.Object = s.sight(s.atRoot(loader.Object))
		}
		if slot > vm.AppLoader {
			area.Own.add(row.Share)
		}
		if row.Way == Unheld {
			area.Dead.add(row.Share)
		}
		alike := func(other Loader) bool { return other.Hold == row.Hold && other.Object.Class == row.Object.Class }
		if i := slices.IndexFunc(area.Loaders, alike); i > vm.AppLoader && !apart {
			area.Loaders[i].Share.add(row.Share)
		} else if len(area.Loaders) < maxLoaderRows {
			row.Listed = s.classes(loader)
			area.Loaders = append(area.Loaders, row)
		}
	}
	area.Loaders[vm.BootLoader].Classes = v.MethodArea.BootClasses()
	return area
}

func (s *snapshot) classes(loader *vm.Loader) (classes []Class) {
	for _, defined := range loader.Classes[max(0, len(loader.Classes)-maxClasses):] {
		size, pool := s.m.VM.Metadata(defined.Class)
		described := Class{Name: defined.Name, Size: size, PoolSize: len(pool)}
		for i, constant := range pool {
			if constant.Tag != "Utf8" && constant.Tag != "NameAndType" && len(described.Constants) < maxConstants {
				described.Constants = append(described.Constants, Constant{i + 1, constant.Tag, constant.Text, s.isResolved(defined.Class, constant)})
			}
		}
		if root := s.m.VM.MirrorOf(defined.Class); root != heap.Null {
			mirror := s.atRoot(root)
			described.Mirror = s.sight(mirror)
			described.Statics = s.statics(mirror, described.Mirror.Reachable)
		}
		classes = append(classes, described)
	}
	return classes
}

func (s *snapshot) isResolved(owner *class.Class, constant class.Constant) bool {
	switch v := s.m.VM; {
	case constant.Tag == "String":
		return s.literals()[constant.Text] != heap.Null
	case constant.Class == nil || constant.Class.Flags.Has(class.Hidden):
		return true
	default:
		return v.IsLoaded(v.Namespace(v.SlotOf(owner)).Answer(constant.Class))
	}
}

// literals returns the String of each literal that has been used.
func (s *snapshot) literals() map[string]heap.Ref {
	if s.literalStrings == nil {
		s.literalStrings = map[string]heap.Ref{}
		for text, object := range s.m.VM.Literals() {
			s.literalStrings[string(utf16.Decode(text))] = s.atRoot(object)
		}
	}
	return s.literalStrings
}

// statics reads a Class object's static fields. What garbage refers to may be gone, so of that it gives only the names.
func (s *snapshot) statics(mirror heap.Ref, reachable bool) (statics []Field) {
	for _, placed := range s.heap.Shape(mirror).Fields {
		if !placed.Flags.Has(class.Static) || placed.Flags.Has(class.Synthetic) {
			continue
		}
		field := Field{Name: placed.Name, Type: class.SimpleTypeName(placed.Descriptor), Offset: placed.Offset, IsReference: placed.Kind == class.Reference}
		field.Final = placed.Flags.Has(class.Final)
		switch slot := mirror.Addr() + placed.Offset; {
		case !field.IsReference:
			field.Value = primitiveText(&s.heap.Memory, slot, placed.Kind)
		case s.heap.LoadRef(slot) == heap.Null:
			field.Value = "null"
		case reachable:
			target := s.m.Collector.Resolve(mirror, s.heap.LoadRef(slot))
			field.Value, field.Target, field.Size = s.unnamed(target), s.heap.Tag(target).ID, s.heap.Size(target)
		}
		statics = append(statics, field)
	}
	return statics
}
