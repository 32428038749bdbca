package vm

import (
	"slices"
	"time"

	"heaplab/sim/event"
	"heaplab/sim/gc"
	"heaplab/sim/heap"
	"heaplab/sim/order"
)

// All threads share Eden's top. A thread raises it by compare-and-swap: it reads the top, adds
// its size, and writes that back only if nobody has changed the top meanwhile; else it tries again.
//
// Threads take turns here, so no swap really fails. The retries are worked out from how
// often the threads that would be running at the same instant go to the top themselves.
const (
	swapSteps = 10                   // from reading the top to writing it
	missCost  = 20 * time.Nanosecond // of each attempt, when another processor has the top in its cache
	perMille  = 1000

	maxClaims         = 1024
	maxClosedAccounts = 8
)

// An Account is what a thread has asked of Eden's top since it started.
type Account struct {
	Refills, Wasted       int // new TLABs, and the bytes left in those that it gave up for them
	Outside, OutsideBytes int // objects that it allocated in no TLAB
	Retries               int
	Lost                  time.Duration // to other threads' swaps
}

// Swaps returns how often the thread has moved Eden's top.
func (a Account) Swaps() int { return a.Refills + a.Outside }

func (a *Account) add(other Account) {
	a.Refills, a.Wasted = a.Refills+other.Refills, a.Wasted+other.Wasted
	a.Outside, a.OutsideBytes = a.Outside+other.Outside, a.OutsideBytes+other.OutsideBytes
	a.Retries, a.Lost = a.Retries+other.Retries, a.Lost+other.Lost
}

// A Claim is a piece of Eden that one thread has taken: a TLAB, or objects outside one.
type Claim struct {
	heap.Range
	Thread int
	Buffer bool
	Wasted int // at its end
}

// An Allocator is a thread as Eden sees it.
type Allocator struct {
	Thread int
	Name   string
	Ended  bool
	Buffer gc.Buffer
	Account
}

// A Ledger records who has taken what from Eden.
type Ledger struct {
	Total  Account
	Claims []Claim // since the last collection: the first thousand or so
	closed []Allocator
}

func (l Ledger) clone() Ledger { return Ledger{l.Total, slices.Clone(l.Claims), slices.Clip(l.closed)} }

// A spender is a thread's part in the ledger.
type spender struct {
	Account
	lastSwap event.Moment
	gap      int // steps between its last two swaps
	odds     int // thousandths of a retry that it has yet to suffer
}

// book enters a new object that has moved Eden's top. The buffer is the thread's as it was before.
func (vm *VM) book(object heap.Range, route event.Route, before gc.Buffer) (told event.Sharing) {
	if route != event.InNewBuffer && route != event.Shared {
		return told
	}
	t, entry := vm.thread, Account{Outside: 1, OutsideBytes: object.Size()}
	claim := Claim{Range: object, Thread: t.id}
	told = event.Sharing{Left: before.End - before.Top, WasteLimit: before.WasteLimit}
	if route == event.InNewBuffer {
		entry, claim.Buffer, claim.End = Account{Refills: 1, Wasted: told.Left}, true, vm.Collector.Buffer(t.id).End
		if i := slices.IndexFunc(vm.Ledger.Claims, func(c Claim) bool { return c.Start == before.Start }); i >= 0 {
			vm.Ledger.Claims[i].Wasted = told.Left
		}
	}
	if told.Rivals, told.Retries = vm.contend(); told.Rivals > 0 {
		entry.Retries, entry.Lost = told.Retries, time.Duration(1+told.Retries)*missCost
		vm.picos += int(entry.Lost) * 1000 / (1 + told.Rivals) // the others run on meanwhile
	}
	t.spender.add(entry)
	vm.Ledger.Total.add(entry)
	vm.Ledger.claim(claim)
	return told
}

// contend returns how many threads are going to the top beside this one, and how often they get in first.
// A rival that is in the middle of its own swap does so half of the time.
func (vm *VM) contend() (rivals, retries int) {
	s, now := &vm.thread.spender, vm.Clock.Now
	s.gap, s.lastSwap = int(now-s.lastSwap), now
	round := event.Moment(len(vm.threads) * turnSteps)
	for _, t := range vm.threads {
		if rivals == vm.Options.CPUs-1 || vm.Visiting() {
			break
		}
		if other := &t.spender; t != vm.thread && t.state == event.Runnable && other.Swaps() > 1 && now-other.lastSwap <= round {
			rivals++
			s.odds += perMille * swapSteps / (2 * (swapSteps + other.gap))
		}
	}
	retries, s.odds = s.odds/perMille, s.odds%perMille
	return rivals, retries
}

func (l *Ledger) claim(c Claim) {
	if last := len(l.Claims) - 1; last >= 0 && !c.Buffer && !l.Claims[last].Buffer && l.Claims[last].Thread == c.Thread && l.Claims[last].End == c.Start {
		l.Claims[last].End = c.End
	} else if len(l.Claims) < maxClaims {
		l.Claims = append(l.Claims, c)
	}
}

// close keeps the accounts of the first few threads that end.
func (l *Ledger) close(t *thread) {
	if t.stage != inVisit && t.spender.Swaps() > 0 && len(l.closed) < maxClosedAccounts {
		l.closed = append(l.closed, Allocator{Thread: t.id, Name: t.name, Ended: true, Account: t.spender.Account})
	}
}

// Allocators returns the first few threads that have allocated, oldest first.
func (vm *VM) Allocators(most int) []Allocator {
	all := slices.Clone(vm.Ledger.closed)
	for _, t := range vm.shownThreads(most) {
		if t.id == mainThread || t.spender.Swaps() > 0 { // asking for another's buffer would give it one
			all = append(all, Allocator{Thread: t.id, Name: t.name, Buffer: *vm.Collector.Buffer(t.id), Account: t.spender.Account})
		}
	}
	order.Sort(all, func(a, b Allocator) int { return a.Thread - b.Thread })
	return all
}
