package vm

import "heaplab/sim/class"

// A slotSet is a set of a frame's registers. It is a string so that it is immutable and comparable.
type slotSet string

func (s slotSet) has(i int) bool { return i/8 < len(s) && s[i/8]>>(i%8)&1 != 0 }

func (s slotSet) with(i int, member bool) slotSet {
	if s.has(i) == member {
		return s
	}
	bits := make([]byte, max(len(s), i/8+1))
	copy(bits, s)
	bits[i/8] ^= 1 << (i % 8)
	return slotSet(bits)
}

// within returns the members that other has too.
func (s slotSet) within(other slotSet) slotSet {
	for i := range len(s) * 8 {
		if s.has(i) && !other.has(i) {
			s = s.with(i, false)
		}
	}
	return s
}

// A stackMap says which of a frame's registers hold references before one instruction.
//
// As in HotSpot's interpreter, that is a matter of type, not of use: a variable that is out
// of scope is still a root until its slot is overwritten. But a slot counts only if it holds
// a reference on every path to the instruction, which is why a variable declared in a
// loop's body does not keep the last round's object alive.
type stackMap struct {
	top  int // the first register above the operand stack; 0 if the instruction cannot be reached
	refs slotSet
}

// stackStart returns the register at the bottom of the operand stack.
func stackStart(code *class.Code) int { return code.MaxLocals + 1 }

// stackMaps follows every path through a method until its maps no longer change.
func stackMaps(method *class.Method, code *class.Code) []stackMap {
	maps := make([]stackMap, len(code.Instrs))
	var pending []int
	flow := func(to int, m stackMap) {
		if old := maps[to]; old.top != 0 {
			if m.refs = old.refs.within(m.refs); m == old {
				return
			}
		}
		maps[to], pending = m, append(pending, to)
	}

	flow(0, entryMap(method, code))
	for len(pending) > 0 {
		at := pending[len(pending)-1]
		pending = pending[:len(pending)-1]
		instr := &code.Instrs[at]
		for _, handler := range code.Handlers {
			if handler.Start <= at && at < handler.End && instr.CanThrow() {
				caught := maps[at]
				caught.pop(caught.top - stackStart(code))
				caught.push(class.Reference)
				flow(handler.Target, caught)
			}
		}
		after := maps[at].after(instr)
		for _, target := range instr.Targets() {
			flow(target, after)
		}
		if instr.FallsThrough() {
			flow(at+1, after)
		}
	}
	return maps
}

func entryMap(method *class.Method, code *class.Code) (m stackMap) {
	if !method.Flags.Has(class.Static) {
		m.push(class.Reference)
	}
	for _, kind := range method.Params {
		m.push(kind)
	}
	m.top = stackStart(code)
	return m
}

func (m *stackMap) pop(slots int) {
	for range slots {
		m.top--
		m.refs = m.refs.with(m.top, false)
	}
}

func (m *stackMap) push(kind class.Kind) {
	m.set(m.top, kind)
	m.top += kind.Slots()
}

func (m *stackMap) set(slot int, kind class.Kind) {
	for i := range kind.Slots() {
		m.refs = m.refs.with(slot+i, kind == class.Reference)
	}
}

func (m stackMap) after(instr *class.Instr) stackMap {
	if order := instr.Shuffle(); order != nil {
		before, start := m.refs, m.top-instr.Pops()
		for i, from := range order {
			m.refs = m.refs.with(start+i, before.has(start+from))
		}
		m.top = start + len(order)
		return m
	}
	m.pop(instr.Pops())
	m.push(instr.Pushes())
	if instr.Op == class.Store {
		m.set(instr.Slot, instr.Kind)
	}
	return m
}
