package vm

import (
	"unsafe"

	"heaplab/sim/class"
	"heaplab/sim/heap"
	"heaplab/sim/jit"
)

// A routine is a method as the interpreter runs it.
type routine struct {
	*class.Method
	id int32

	entry      *op // nil until the method is lowered, and for natives
	size       int32
	nativeSize int32 // the bytes of a thread's stack that HotSpot's interpreter would use
	zero       register
	code       *class.Code
	ops        []op
	points     []point // one for each op
	starts     []int32 // for each bytecode instruction that is jumped to, its op
	marks      []mark  // for each instruction of the program's own methods
	gloss      *gloss
	loops      []int         // the instructions that head them
	tallies    map[int]int32 // by instruction

	tier      jit.Tier
	source    *routine // the interpreter's version
	profiling bool     // it counts its branches and what it calls
	inlined   bool     // it is part of its caller's compiled code

	native Native
	places []int
}

// A point ties an op to the bytecode.
type point struct {
	instr    int32
	stopLine int32 // if a statement of the program starts here
	refs     slotSet
	loaded   slotSet // the locals that this op or a later one reads for an earlier instruction
	tally    int32
	inverted bool // it is a loop's test, turned round
}

// frameOverhead is the words in an interpreter frame besides locals and operands.
const frameOverhead = 10

func (l *linker) routine(method *class.Method) *routine {
	if r := l.byMethod[method]; r != nil {
		return r
	}
	r := &routine{Method: method, id: int32(len(l.routines))}
	l.routines, l.byMethod[method] = append(l.routines, r), r
	return r
}

// link makes a routine ready to be called.
func (l *linker) link(r *routine) {
	switch {
	case r.entry != nil || r.native != nil:
	case r.Flags.Has(class.Abstract):
		r.native = func(c *Call) { c.Throw("java.lang.AbstractMethodError", r.String()) }
	case r.Flags.Has(class.Native):
		l.bind(r, l.findNative(r))
	default:
		lower(l, r)
		l.instrument(r)
		l.stops.add(r)
	}
}

func (l *linker) findNative(r *routine) Native {
	for _, name := range []string{r.String() + r.Descriptor, r.String()} {
		if native := l.natives[name]; native != nil {
			return native
		}
	}
	return l.labNative(r, func(c *Call) { c.Throw("java.lang.UnsatisfiedLinkError", r.String()+r.Descriptor) })
}

func (l *linker) bind(r *routine, native Native) {
	r.native, r.places = native, nil
	slot := 0
	if !r.Flags.Has(class.Static) {
		r.places, slot = []int{0}, 1
	}
	for _, kind := range r.Params {
		r.places = append(r.places, slot)
		slot += kind.Slots()
	}
}

// obstacle says why the inner loop could not call the routine.
func (r *routine) obstacle(tooDeep bool) trap {
	switch {
	case r.native != nil:
		return nativeCall
	case r.entry == nil:
		return unlinked
	case tooDeep:
		return stackOverflow
	}
	return stackFull
}

func (r *routine) indexOf(o *op) uintptr {
	return (uintptr(unsafe.Pointer(o)) - uintptr(unsafe.Pointer(r.entry))) / unsafe.Sizeof(op{})
}

func (r *routine) pointOf(o *op) *point { return &r.points[r.indexOf(o)] }

// handler returns the op that catches an exception thrown at o, or nil.
func (r *routine) handler(o *op, exception *heap.Shape) *op {
	at := int(r.pointOf(o).instr)
	for _, h := range r.code.Handlers {
		if h.Start <= at && at < h.End && r.starts[h.Target] != 0 && (h.Catch == nil || exception.Class.IsSubtypeOf(h.Catch)) {
			return &r.ops[r.starts[h.Target]]
		}
	}
	return nil
}

// stops are the ops that start the program's statements. While stepping they are
// replaced by opStop, as a debugger sets breakpoints, so a free run pays nothing for them.
type stops struct {
	original map[*op]opcode
	armed    bool
}

func (s *stops) add(r *routine) {
	for i, p := range r.points {
		if p.stopLine == 0 {
			continue
		}
		if s.original == nil {
			s.original = map[*op]opcode{}
		}
		s.original[&r.ops[i]] = r.ops[i].code
		s.set(&r.ops[i], s.armed)
	}
}

func (s *stops) arm(armed bool) {
	if s.armed != armed {
		s.armed = armed
		for o := range s.original {
			s.set(o, armed)
		}
	}
}

// set arms or disarms one op, if it is a stop.
func (s *stops) set(o *op, armed bool) {
	if code, ok := s.original[o]; ok {
		if o.code = code; armed {
			o.code = opStop
		}
	}
}

// codeOf returns what an op does, armed or not.
func (s *stops) codeOf(o *op) opcode {
	if o.code == opStop {
		return s.original[o]
	}
	return o.code
}
