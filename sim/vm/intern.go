package vm

import (
	"iter"
	"slices"
	"unicode/utf16"

	"heaplab/sim/event"
	"heaplab/sim/heap"
	"heaplab/sim/methodarea"
)

// A stringTable holds the interned strings. It is a hash table with open addressing rather
// than a Go map, so that collectors meet its entries in a fixed order and cloning is one copy.
type stringTable struct {
	entries []internedString // a power of two of them, at most half in use
	count   int
}

type internedString struct {
	hash   uint32
	object heap.Ref
}

// Intern returns the one interned String with the same text, which is the argument if there was none.
// On JDK 6 it is a copy instead. That takes room in PermGen, so Intern may throw, and then returns null.
func (vm *VM) Intern(object heap.Ref) heap.Ref {
	text := vm.Text(object)
	if found := vm.findInterned(text); found != heap.Null {
		vm.noteInterned(text, event.FoundInPool, false)
		return found
	}
	outcome := event.Adopted
	if vm.Options.MethodArea.CopiesInterned {
		object, outcome = vm.NewString(text), event.CopiedToPool
		if !vm.allocateMetadata(&vm.Loaders[BootLoader].Arena, methodarea.Size{Strings: vm.sizeWithText(object)}) {
			return heap.Null
		}
	}
	vm.interned.add(internedString{hashText(text), object})
	vm.noteInterned(text, outcome, false)
	return object
}

func (vm *VM) literal(text []uint16) heap.Ref {
	// An attempt that was interrupted found nothing, and so does its repeat.
	if found := vm.findInterned(text); found != heap.Null {
		vm.noteInterned(text, event.FoundInPool, true)
		return found
	}
	object := vm.NewString(text)
	if vm.Options.MethodArea.CopiesInterned {
		vm.MethodArea.Force(&vm.Loaders[BootLoader].Arena, methodarea.Size{Strings: vm.sizeWithText(object)})
	}
	vm.interned.add(internedString{hashText(text), object})
	vm.noteInterned(text, event.Adopted, true)
	return object
}

// noteInterned keeps quiet about the library's own strings.
func (vm *VM) noteInterned(text []uint16, outcome event.Interning, literal bool) {
	if vm.Clock.Watched() && !vm.thread.top().routine.Owner.Library {
		vm.Clock.Note(event.Interned{Text: string(utf16.Decode(text)), Outcome: outcome, Literal: literal})
	}
}

func (vm *VM) sizeWithText(object heap.Ref) int {
	return vm.Heap.Size(object) + vm.Heap.Size(vm.Heap.LoadRef(object.Addr()+vm.strings.value))
}

func (vm *VM) releaseInterned(object heap.Ref) {
	if vm.Options.MethodArea.CopiesInterned {
		vm.MethodArea.ReleasePart(&vm.Loaders[BootLoader].Arena, vm.sizeWithText(object))
	}
}

// VisitInterned visits the interned strings. They are weak roots: visit may drop one by returning null.
func (vm *VM) VisitInterned(visit func(heap.Ref) heap.Ref) {
	vm.interned.visit(func(object heap.Ref) heap.Ref {
		kept := visit(object)
		if kept == heap.Null {
			vm.releaseInterned(object)
		}
		return kept
	})
}

// InternedCount returns how many strings the table has.
func (vm *VM) InternedCount() int { return vm.interned.count }

// Literals yields the strings that string constants have been resolved to, some more than once.
func (vm *VM) Literals() iter.Seq2[[]uint16, heap.Ref] {
	return func(yield func([]uint16, heap.Ref) bool) {
		for i, object := range vm.literals {
			if object != heap.Null && !yield(vm.linker.literals[i], object) {
				return
			}
		}
	}
}

func (vm *VM) findInterned(text []uint16) heap.Ref {
	entries, hash := vm.interned.entries, hashText(text)
	for i := int(hash); len(entries) > 0; i++ {
		entry := entries[i&(len(entries)-1)]
		if entry.object == heap.Null || entry.hash == hash && slices.Equal(vm.Text(entry.object), text) {
			return vm.KeepAlive(entry.object)
		}
	}
	return heap.Null
}

func hashText(text []uint16) (hash uint32) {
	for _, unit := range text {
		hash = (hash ^ uint32(unit)) * 0x9e3779b1
	}
	return hash ^ hash>>15
}

func (t *stringTable) add(entry internedString) {
	if 2*t.count >= len(t.entries) {
		t.rebuild(max(2*len(t.entries), 64))
	}
	i := int(entry.hash)
	for t.entries[i&(len(t.entries)-1)].object != heap.Null {
		i++
	}
	t.entries[i&(len(t.entries)-1)] = entry
	t.count++
}

// remove takes an entry out if it is there. Those behind it are put in again, as a hole would cut them off.
func (t *stringTable) remove(entry internedString) (found bool) {
	for i := int(entry.hash); len(t.entries) > 0; i++ {
		place := &t.entries[i&(len(t.entries)-1)]
		met := *place
		if met.object == heap.Null {
			break
		}
		if found = found || met == entry; found {
			*place = internedString{}
			if t.count--; met != entry {
				t.add(met)
			}
		}
	}
	return found
}

func (t *stringTable) rebuild(size int) {
	old := t.entries
	*t = stringTable{entries: make([]internedString, size)}
	for _, entry := range old {
		if entry.object != heap.Null {
			t.add(entry)
		}
	}
}

func (t *stringTable) visit(visit func(heap.Ref) heap.Ref) {
	left := 0
	for i := range t.entries {
		if visitRef(&t.entries[i].object, visit); t.entries[i].object != heap.Null {
			left++
		}
	}
	if left < t.count { // a hole would cut the entries behind it off
		t.rebuild(len(t.entries))
	}
}

func (t *stringTable) clone() stringTable { return stringTable{slices.Clone(t.entries), t.count} }
