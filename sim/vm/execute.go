package vm

import (
	"heaplab/sim/class"
	"heaplab/sim/gc"
	"heaplab/sim/heap"
	"heaplab/sim/jit"
)

// A trap is why the inner loop gave up on an op. The op has then changed nothing.
type trap uint8

const (
	outOfFuel trap = iota
	atStop

	// These only depend on what the host has cached. VM.prepare mends them, and they take no step.
	sharedPage
	unlinked
	unknownSubtype
	stackFull

	// VM.perform deals with these.
	uninitialized
	slowOp
	nativeCall
	hotCall // these two come after their op, which has brought a counter to where the compilers' policy wants to know
	hotLoop
	untakenBranch
	newReceiver
	barrierStore
	barrierLoad
	nullPointer
	outOfBounds
	divisionByZero
	badCast
	badArrayStore
	stackOverflow
)

// execute is the inner loop. It runs up to fuel ops, and returns how many are left.
//
// It does only the common case of each op, and traps for the rest. That keeps it free of
// function calls but for one, so that the Go compiler can leave its variables in registers.
func (vm *VM) execute(fuel int, buffer *gc.Buffer) (left int, why trap) {
	var (
		t       = vm.thread
		o       = t.top().op
		r       = registersAt(&t.stack[t.top().base])
		addr    heap.Addr
		size    int
		length  int
		into    *gc.Buffer
		removed bool
		callee  *routine
	)
	for ; fuel > 0; fuel-- {
		if o.code == opAdd {
			*r.at(o.a) = o.wrap(o.x(r) + o.y(r))
			o = o.skip(1)
			continue
		}
		switch o.code {
		case opIf:
			if o.holds(o.x(r), o.y(r)) {
				goto jump
			}
		case opWideConst:
			*r.at(o.a) = int64(o.j)<<32 | int64(uint32(o.k))

		case opSub:
			*r.at(o.a) = o.wrap(o.x(r) - o.y(r))
		case opMul:
			*r.at(o.a) = o.wrap(o.x(r) * o.y(r))
		case opDiv:
			if o.y(r) == 0 {
				return vm.trap(o, fuel, divisionByZero)
			}
			*r.at(o.a) = o.wrap(o.x(r) / o.y(r))
		case opRem:
			if o.y(r) == 0 {
				return vm.trap(o, fuel, divisionByZero)
			}
			*r.at(o.a) = o.x(r) % o.y(r)
		case opShl:
			*r.at(o.a) = o.wrap(o.x(r) << o.distance(r))
		case opShr:
			*r.at(o.a) = o.x(r) >> o.distance(r)
		case opUshr:
			*r.at(o.a) = o.wrap(int64(uint64(o.x(r)) << (o.j & 63) >> (o.j & 63) >> o.distance(r)))
		case opAnd:
			*r.at(o.a) = o.x(r) & o.y(r)
		case opOr:
			*r.at(o.a) = o.x(r) | o.y(r)
		case opXor:
			*r.at(o.a) = o.x(r) ^ o.y(r)

		case opAddDouble:
			*r.at(o.a) = fromDouble(asDouble(o.x(r)) + asDouble(o.y(r)))
		case opSubDouble:
			*r.at(o.a) = fromDouble(asDouble(o.x(r)) - asDouble(o.y(r)))
		case opMulDouble:
			*r.at(o.a) = fromDouble(asDouble(o.x(r)) * asDouble(o.y(r)))
		case opDivDouble:
			*r.at(o.a) = fromDouble(asDouble(o.x(r)) / asDouble(o.y(r)))
		case opCompareDouble:
			*r.at(o.a) = compare(asDouble(o.x(r)), asDouble(o.y(r)), int64(o.j))
		case opToDouble:
			*r.at(o.a) = fromDouble(float64(o.x(r)))

		case opIfLength:
			if o.x(r) == 0 {
				return vm.trap(o, fuel, nullPointer)
			}
			if o.holds(*r.at(o.c), int64(vm.lengthOf(o.object(r)))) {
				goto jump
			}
		case opGuard:
			if o.holds(o.x(r), o.y(r)) {
				goto jump
			}
			return vm.trap(o, fuel, untakenBranch)
		case opGuardLength:
			if o.x(r) != 0 && o.holds(*r.at(o.c), int64(vm.lengthOf(o.object(r)))) {
				goto jump
			}
			return vm.trap(o, fuel, untakenBranch)
		case opCountedIf, opCountedIfLength:
			taken := o.holds(o.x(r), o.y(r))
			if o.code == opCountedIfLength {
				if o.x(r) == 0 {
					return vm.trap(o, fuel, nullPointer)
				}
				taken = o.holds(*r.at(o.c), int64(vm.lengthOf(o.object(r))))
			}
			running := t.top().routine
			point := running.pointOf(o)
			if vm.jit.tallies[point.tally].count(taken != point.inverted); !taken {
				break
			}
			if method := &vm.jit.methods[running.id]; o.j <= 0 {
				if method.Loops++; method.Loops >= method.Next.Loops {
					return vm.trap(o.skip(o.j), fuel, hotLoop)
				}
			}
			goto jump
		case opSwitch:
			o = o.arm(int32(o.x(r)))
			goto jump

		case opStatics:
			state := vm.classes[o.j]
			if !state.usable {
				return vm.trap(o, fuel, uninitialized)
			}
			*r.at(o.a) = int64(state.mirror)
		case opLiteral:
			if vm.literals[o.k] == heap.Null {
				return vm.trap(o, fuel, slowOp)
			}
			*r.at(o.a) = int64(vm.literals[o.k])

		case opGetField:
			if o.x(r) == 0 {
				return vm.trap(o, fuel, nullPointer)
			}
			addr = o.object(r) + int(o.k)
			goto load
		case opPutField:
			if o.x(r) == 0 {
				return vm.trap(o, fuel, nullPointer)
			}
			addr = o.object(r) + int(o.k)
			goto store
		case opLength:
			if o.x(r) == 0 {
				return vm.trap(o, fuel, nullPointer)
			}
			*r.at(o.a) = int64(vm.lengthOf(o.object(r)))
		case opLoadElement:
			if o.x(r) == 0 {
				return vm.trap(o, fuel, nullPointer)
			}
			if uint64(*r.at(o.c)) >= uint64(vm.lengthOf(o.object(r))) {
				return vm.trap(o, fuel, outOfBounds)
			}
			addr = o.object(r) + vm.arrayBases[o.k&3] + int(*r.at(o.c))<<(o.k&3)
			goto load
		case opStoreElement:
			if o.x(r) == 0 {
				return vm.trap(o, fuel, nullPointer)
			}
			if uint64(*r.at(o.c)) >= uint64(vm.lengthOf(o.object(r))) {
				return vm.trap(o, fuel, outOfBounds)
			}
			if o.kind == class.Reference && *r.at(o.a) != 0 {
				switch vm.classAt(heap.Ref(*r.at(o.a)).Addr()).subtypeOf.get(vm.classAt(o.object(r)).element) {
				case unknown:
					return vm.trap(o, fuel, unknownSubtype)
				case no:
					return vm.trap(o, fuel, badArrayStore)
				}
			}
			addr = o.object(r) + vm.arrayBases[o.k&3] + int(*r.at(o.c))<<(o.k&3)
			goto store

		case opCheckCast, opInstanceOf:
			answer := no
			if o.x(r) != 0 {
				answer = vm.classAt(o.object(r)).subtypeOf.get(o.j)
			}
			switch {
			case answer == unknown:
				return vm.trap(o, fuel, unknownSubtype)
			case o.code == opInstanceOf:
				*r.at(o.a) = fromBool(answer == yes)
			case answer == no && o.x(r) != 0:
				return vm.trap(o, fuel, badCast)
			}

		case opNew, opNewScalar:
			if !vm.classes[o.j].usable {
				return vm.trap(o, fuel, uninitialized)
			}
			size, length = int(o.b)*heap.WordSize, 0
			goto allocate
		case opNewArray, opNewScalarArray:
			if length = int(o.x(r)); length < 0 {
				return vm.trap(o, fuel, slowOp)
			}
			size = vm.linker.classes[o.j].shape.SizeFor(length)
			goto allocate

		case opCallStatic, opInlinedStatic:
			if !vm.classes[o.j].usable {
				return vm.trap(o, fuel, uninitialized)
			}
			goto bound
		case opCallSpecial, opInlinedSpecial:
			if o.x(r) == 0 {
				return vm.trap(o, fuel, nullPointer)
			}
			goto bound
		case opCallVirtual, opInlinedVirtual:
			if o.x(r) == 0 {
				return vm.trap(o, fuel, nullPointer)
			}
			if callee = vm.classAt(o.object(r)).vtable.get(o.k); callee == nil {
				return vm.trap(o, fuel, unlinked)
			}
			if o.code == opCallVirtual {
				callee = vm.jit.methods[callee.id].entry
			} else if callee = vm.linker.inlines[o.j].copyOf(callee); callee == nil {
				return vm.trap(o, fuel, newReceiver)
			}
			goto call
		case opReturn:
			depth := len(t.frames) - 1
			if depth == 0 {
				return vm.trap(o, fuel, slowOp)
			}
			result, caller := o.y(r), &t.frames[depth-1]
			t.frames = t.frames[:depth]
			o, r = caller.op, registersAt(&t.stack[caller.base])
			*r.at(o.a) = result

		case opStop:
			return vm.trap(o, fuel, atStop)
		default:
			return vm.trap(o, fuel, slowOp)
		}
		o = o.skip(1)
		continue

	jump:
		o = o.skip(o.j)
		continue

	load:
		switch page := vm.Heap.Readable[addr>>heap.PageShift]; {
		case vm.relocating && o.kind == class.Reference:
			vm.trapped.addr = addr
			return vm.trap(o, fuel, barrierLoad)
		case fourByteKinds>>(o.kind&15)&1 != 0:
			*r.at(o.a) = int64(*heap.At[int32](page, addr))
		case o.kind <= class.Byte:
			*r.at(o.a) = int64(*heap.At[int8](page, addr))
		case o.kind == class.Char:
			*r.at(o.a) = int64(*heap.At[uint16](page, addr))
		case o.kind == class.Short:
			*r.at(o.a) = int64(*heap.At[int16](page, addr))
		default:
			*r.at(o.a) = *heap.At[int64](page, addr)
		}
		o = o.skip(1)
		continue

	store:
		switch page, value := vm.Heap.Writable[addr>>heap.PageShift], *r.at(o.a)+int64(o.j); {
		case o.kind == class.Reference && vm.covered.Contains(o.object(r)):
			vm.trapped.addr = addr
			return vm.trap(o, fuel, barrierStore)
		case page == nil:
			vm.trapped.addr = addr
			return vm.trap(o, fuel, sharedPage)
		case fourByteKinds>>(o.kind&15)&1 != 0:
			*heap.At[int32](page, addr) = int32(value)
		case o.kind <= class.Byte:
			*heap.At[int8](page, addr) = int8(value)
		case o.kind <= class.Short:
			*heap.At[int16](page, addr) = int16(value)
		default:
			*heap.At[int64](page, addr) = value
		}
		o = o.skip(1)
		continue

	allocate:
		into, removed = buffer, o.code == opNewScalar || o.code == opNewScalarArray
		if removed {
			into = &vm.jit.scalars
		}
		if addr = into.Top; addr+size > into.End {
			return vm.trap(o, fuel, slowOp)
		}
		into.Top += size
		vm.jit.tallies[o.c].count(!removed)
		*r.at(o.a) = int64(vm.Heap.Format(addr, vm.linker.classes[o.j].shape, length, heap.Site(o.k)))
		o = o.skip(1)
		continue

	bound:
		if o.code <= opCallSpecial {
			callee = vm.jit.methods[o.k].entry
		} else {
			callee = vm.linker.inlines[o.k].first
		}
	call:
		depth, caller := len(t.frames), t.top()
		base, used := caller.base+int32(o.b), caller.used+callee.nativeSize
		if callee.entry == nil || used > vm.stackLimit || depth == cap(t.frames) || int(base+callee.size) > len(t.stack) {
			vm.trapped.callee = callee
			return vm.trap(o, fuel, callee.obstacle(used > vm.stackLimit))
		}
		caller.op = o
		t.frames = t.frames[:depth+1]
		t.frames[depth].start(callee, base, used)
		o, r = callee.entry, registersAt(&t.stack[base])
		*r.at(callee.zero) = 0
		if caller.routine.profiling {
			vm.tallyAt(caller.routine, caller.op).called(callee.id)
		}
		if callee.tier != jit.C2 { // which keeps no counters
			method := &vm.jit.methods[callee.id]
			if method.Calls++; method.Calls >= method.Next.Calls && !callee.inlined {
				return vm.trap(o, fuel, hotCall)
			}
		}
	}
	return vm.trap(o, 0, outOfFuel)
}

// fourByteKinds is a bit set. A reference is below 2³¹, so it loads as an int does.
const fourByteKinds = 1<<class.Int | 1<<class.Float | 1<<class.Reference

func (vm *VM) trap(o *op, fuel int, why trap) (int, trap) {
	vm.thread.top().op = o
	return fuel, why
}

func (o *op) x(r registers) int64 { return *r.at(o.b) }

func (o *op) y(r registers) int64 { return *r.at(o.c) + int64(o.k) }

// wrap cuts a result down to the op's width.
func (o *op) wrap(value int64) int64 { return value << (o.j & 63) >> (o.j & 63) }

// distance is y as a shift takes it: modulo the op's width.
func (o *op) distance(r registers) int64 { return o.y(r) & int64(63-o.j) & 63 }

// holds reports whether a branch is taken.
func (o *op) holds(x, y int64) bool { return o.a>>(fromBool(x >= y)+fromBool(x > y))&1 != 0 }

// object is x as the address of an object.
func (o *op) object(r registers) heap.Addr { return heap.Addr(*r.at(o.b)) << 3 }

// arm searches a switch's table. It returns the key's entry, or the switch itself, whose distance is the default's.
func (o *op) arm(key int32) *op {
	for low, high := int32(1), o.k; low <= high; {
		middle := (low + high) >> 1
		if found := o.skip(middle).k; found < key {
			low = middle + 1
		} else if high = middle - 1; found == key {
			return o.skip(middle)
		}
	}
	return o
}

func (vm *VM) lengthOf(array heap.Addr) uint32 {
	return heap.Load[uint32](&vm.Heap.Memory, array+vm.lengthOffset)
}

func (vm *VM) classAt(object heap.Addr) *loadedClass {
	return vm.linker.classes[vm.Heap.ShapeAt(object)]
}
