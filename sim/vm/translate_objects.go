package vm

import (
	"math/bits"

	"heaplab/sim/class"
	"heaplab/sim/heap"
)

func (w *lowering) field(in *class.Instr, first int) {
	o := op{kind: in.Field.Kind, k: w.linker.offset(in.Field)}
	if in.Field.Flags.Has(class.Static) {
		o.b = w.home(len(w.stack))
		w.emit(op{code: opStatics, a: o.b, j: w.linker.load(in.Field.Owner).id})
		w.holds = w.holds.with(int(o.b), true)
	} else {
		o.b = w.inRegister(first)
	}
	if in.Op == class.GetStatic || in.Op == class.GetField {
		o.code = opGetField
		w.produce(o, first, o.kind)
		return
	}
	o.code = opPutField
	w.name(w.put(o, first), in.Field.Name)
}

func (w *lowering) element(in *class.Instr, first int) {
	shift := bits.TrailingZeros(uint(w.linker.shapes.SizeOf(in.Kind)))
	o := op{code: opLoadElement, kind: in.Kind, b: w.inRegister(first), c: w.inRegister(first + 1), k: int32(shift)}
	if in.Op == class.ArrayLoad {
		w.produce(o, first, in.Kind)
		return
	}
	o.code = opStoreElement
	w.put(o, first)
}

// put emits a store of the top of the stack, and returns the value stored.
func (w *lowering) put(o op, first int) value {
	v := w.stack[len(w.stack)-o.kind.Slots()]
	o.a, o.j = v.from, v.k
	w.emit(o)
	w.stack = w.stack[:first]
	return v
}

func (w *lowering) invoke(in *class.Instr, first int) {
	method := in.Method
	if method.Name == class.Constructor && method.Owner.Super == nil { // Object's does nothing
		w.stack = w.stack[:first]
		return
	}
	w.settle(first)
	w.noteLoaded()
	o := op{b: w.home(first)}
	switch {
	case in.Op == class.InvokeStatic:
		o = w.staticCall(method, first)
	case in.Op == class.InvokeSpecial || method.Flags.Has(class.Private|class.Final):
		o.code, o.k = opCallSpecial, w.linker.routine(method).id
	default:
		o.code, o.k = opCallVirtual, w.linker.selector(method)
	}
	w.produce(o, first, method.Result)
}

func (w *lowering) staticCall(method *class.Method, first int) op {
	return op{code: opCallStatic, a: w.home(first), b: w.home(first), k: w.linker.routine(method).id, j: w.linker.load(method.Owner).id}
}

func (w *lowering) allocation(in *class.Instr, first int) {
	loaded, site := w.linker.load(in.Class), heap.Site(0)
	if !w.Owner.Library || in.Line == class.NoLine {
		site = heap.Site(len(w.linker.sites))
		w.linker.sites = append(w.linker.sites, Site{Line: in.Line})
	}
	o := op{j: loaded.id, k: int32(site)}
	switch {
	case in.Op == class.New:
		o.code, o.b = opNew, register(loaded.shape.Size/heap.WordSize)
	case in.Value == 1:
		o.code, o.b = opNewArray, w.inRegister(first)
	default:
		w.settle(first)
		o.code, o.b, o.c = opNewArrays, w.home(first), register(in.Value)
	}
	w.produce(o, first, class.Reference)
	w.stack[first].site = site
	if in.Op == class.New && needsFinalizing(in.Class) {
		w.holds = w.holds.with(int(w.home(first)), true).with(int(w.home(first+1)), false)
		w.emit(w.move(w.home(first+1), w.stack[first]))
		w.holds = w.holds.with(int(w.home(first+1)), true)
		w.emit(w.staticCall(w.linker.registration(), first+1))
	}
}
