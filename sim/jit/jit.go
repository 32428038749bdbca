// Package jit is a model of HotSpot's just-in-time compilers. It emits no machine code.
// It makes the decisions that they make, for the sake of what those do to memory.
//
// A method starts in the interpreter, which counts its calls and loop iterations. The
// Policy says when that has earned it another Tier. Compile then reads its bytecode and
// its Profile, and gives a Plan: which calls are inlined, which branches are bet on never
// to be taken, and which of its objects do not escape and need not be allocated. Liveness
// says which locals compiled code still needs; the rest are no longer roots.
//
// The package holds no state and never sees the heap. The VM keeps the counters, and carries plans out.
package jit

import (
	"time"

	"heaplab/sim/class"
)

// A Tier is who runs a method, by HotSpot's numbers.
type Tier uint8

// The tiers.
const (
	Interpreter Tier = iota
	C1Plain          // final: for a trivial method, or when C2 is not to be used
	C1Counting
	C1Profiling // slower than plain C1, because it gathers what C2 will bet on
	C2
)

// Compiler returns "C1" or "C2", or nothing for the interpreter.
func (t Tier) Compiler() string { return [...]string{"", "C1", "C1", "C1", "C2"}[t] }

// StepPicos returns the virtual time of one op, in picoseconds.
func (t Tier) StepPicos() int { return [...]int{2000, 350, 400, 800, 200}[t] }

// CompileTime returns the virtual time that it takes to compile that many bytes of bytecode.
func (t Tier) CompileTime(size int) time.Duration {
	if t == C2 {
		return time.Duration(600+10*size) * time.Microsecond
	}
	return time.Duration(100+2*size) * time.Microsecond
}

// Entry stands for a method's start, where a loop's header could be named instead.
const Entry = -1

// A Task is one compilation that has been asked for.
type Task struct {
	ID     int
	Method *class.Method
	Tier   Tier
	// From is where the code is entered: at Entry, or for on-stack replacement at the instruction that heads a loop.
	From int
}
