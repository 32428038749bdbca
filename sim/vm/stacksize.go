package vm

import (
	"cmp"
	"errors"
)

// stackReserve is the part of a thread's stack that HotSpot keeps for guard pages and native code.
const stackReserve = 101 << 10

// maxStacks bounds the host's memory for all the stacks together, which -Xss and 1,000 threads do not.
const maxStacks = 512 << 20

// ErrStackLimit is the value of the panic that ends a run which passes maxStacks.
var ErrStackLimit = errors.New("the threads' stacks need more than 512 MB, which is HeapLab's limit; a smaller -Xss would end in a StackOverflowError first")

func (vm *VM) stackSize(t *thread) int64 { return cmp.Or(t.stackSize, vm.Options.StackSize) }

// usableStack returns how many bytes of a stack its frames can have.
func usableStack(size int64) int32 { return int32(min(max(size-stackReserve, stackReserve/4), 1<<30)) }

// growStack makes room for a call. A stack doubles when it is full, and may then fill up without another look.
func (vm *VM) growStack(slots int32) {
	if t := vm.thread; int(slots) > len(t.stack) && vm.stacksFootprint()+t.footprint() > maxStacks {
		panic(ErrStackLimit)
	}
	vm.thread.makeRoom(slots)
}

func (vm *VM) stacksFootprint() (bytes int) {
	for _, t := range vm.threads {
		bytes += t.footprint()
	}
	return bytes
}
