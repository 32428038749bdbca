package gc_test

import (
	"cmp"
	"fmt"
	"maps"
	"math/rand/v2"
	"testing"

	"github.com/stretchr/testify/assert"

	"heaplab/sim/class"
	"heaplab/sim/event"
	"heaplab/sim/flags"
	"heaplab/sim/gc"
	"heaplab/sim/heap"
)

// The slots of a Reference, and the variable that holds the one queue.
const (
	referentSlot, queueSlot, nextSlot = 0, 1, 2
	queueVariable                     = 15
)

// textbookHeaps has a command line for each collector of --collector that stops the program to do its work.
func textbookHeaps() (commandLines []string) {
	unusual := map[flags.Collector]string{flags.Copying: " -Xmx1m", flags.MarkCompact: " -Xmx512k -XX:-UseCompressedOops"}
	for _, c := range flags.Collectors() {
		if c.Textbook() && c != flags.ConcurrentCompact {
			commandLines = append(commandLines, c.Flag()+cmp.Or(unusual[c], " -Xmx512k"))
		}
	}
	return commandLines
}

func TestTheTextbookCollectorsLoseNothingAtAnyStep(t *testing.T) {
	seen := map[string]bool{}
	for i, commandLine := range textbookHeaps() {
		t.Run(commandLine, func(t *testing.T) { runRandomProgram(t, commandLine, rand.New(rand.NewPCG(9, uint64(i))), seen) })
	}
	assert.Subset(t, seen, map[string]bool{"event.Freed": true, "event.Swept": true, "event.Copied": true, "event.Slid": true})
}

// referenceShapes lays out java.lang.ref's four kinds of Reference.
func referenceShapes(shapes *heap.Shapes) (kinds []*heap.Shape) {
	base := &class.Class{Library: true}
	for _, name := range []string{"referent", "queue", "next"} {
		base.Fields = append(base.Fields, &class.Field{Owner: base, Name: name, Kind: class.Reference})
	}
	base.Fields = append(base.Fields, &class.Field{Owner: base, Name: "timestamp", Kind: class.Long})
	for _, kind := range []string{"Soft", "Weak", "Final", "Phantom"} {
		kinds = append(kinds, shapes.Define(&class.Class{Name: "java.lang.ref." + kind + "Reference", Super: base}, shapes.Define(base, nil)))
	}
	return kinds
}

// doWithReferences is do, but some actions make a Reference, get its referent, or take one from the queue.
func (l *lab) doWithReferences(act action, kinds []*heap.Shape, m *model) {
	switch reference := l.vars[act.a]; {
	case act.n%7 == 0 && act.a != act.b:
		l.refer(act, kinds[act.kind%len(kinds)], m)
	case act.n%7 == 1 && len(l.references.Pending) > 0:
		l.takePending(act.a, m)
	case reference != heap.Null && l.heap.Shape(reference).Strength != event.Strong && act.kind >= 45 && act.kind < 70:
		if l.heap.Shape(reference).Strength <= event.Weak {
			l.assign(act.b, l.read(reference, referentSlot), m)
		}
	default:
		l.do(act, m)
	}
	l.settle()
}

func (l *lab) assign(variable int, object heap.Ref, m *model) {
	if l.vars[variable] = object; m != nil {
		m.vars[variable] = l.heap.Tag(object).ID
	}
}

func (l *lab) refer(act action, shape *heap.Shape, m *model) {
	if !l.allocate(act.a, shape, 0) {
		return
	}
	reference := l.vars[act.a]
	l.store(reference, referentSlot, l.vars[act.b])
	l.store(reference, queueSlot, l.vars[queueVariable])
	if l.assign(act.a, reference, m); m != nil {
		m.objects[m.vars[act.a]] = &modelObject{
			size: shape.Size, strength: shape.Strength,
			targets: map[int]event.ID{referentSlot: m.vars[act.b], queueSlot: m.vars[queueVariable]},
		}
	}
}

// takePending is the finalizer thread too, and every finalizer resurrects its object into a variable.
func (l *lab) takePending(variable int, m *model) {
	reference := l.references.Pending[0]
	l.references.Pending = l.references.Pending[1:]
	if l.heap.Shape(reference).Strength == event.Final {
		l.assign(variable, l.read(reference, referentSlot), m)
	}
	if l.store(reference, referentSlot, heap.Null); m != nil {
		m.objects[l.heap.Tag(reference).ID].targets[referentSlot] = 0
	}
}

func (m *model) stronglyReachable() map[event.ID]bool {
	reached := map[event.ID]bool{}
	for queue := append([]event.ID{}, m.vars...); len(queue) > 0; queue = queue[1:] {
		if id := queue[0]; id != 0 && !reached[id] {
			reached[id] = true
			for slot, target := range m.objects[id].targets {
				if slot != referentSlot || m.objects[id].strength == event.Strong {
					queue = append(queue, target)
				}
			}
		}
	}
	return reached
}

// followCollector lets the model learn which References were cleared. Each must have had the right to be.
func (l *lab) followCollector(m *model) {
	strong := m.stronglyReachable()
	for object := range l.walk() {
		want := m.objects[l.heap.Tag(object).ID]
		if want == nil || want.strength == event.Strong || l.heap.Header(object).Forwarded() {
			continue
		}
		if l.load(object, referentSlot) == heap.Null {
			l.must(!strong[want.targets[referentSlot]], "a reference to a strongly reachable object was cleared")
			want.targets[referentSlot] = 0
		}
		want.finalizing = want.strength == event.Final && l.load(object, nextSlot) != heap.Null
	}
}

// checkCounts frees, in the model, whatever nothing refers to, until only what the
// roots and the cycles hold is left. The heap must have just that, with the same counts.
func (l *lab) checkCounts(eager gc.Eager, m *model) {
	counts := map[event.ID]int{}
	for before := -1; len(m.objects) != before; {
		before = len(m.objects)
		clear(counts)
		l.VisitRoots(func(root heap.Ref) heap.Ref {
			counts[l.heap.Tag(root).ID]++
			return root
		})
		for _, object := range m.objects {
			for slot, target := range object.targets {
				if slot != referentSlot || object.strength <= event.Soft || object.finalizing {
					counts[target]++
				}
			}
		}
		maps.DeleteFunc(m.objects, func(id event.ID, _ *modelObject) bool { return counts[id] == 0 })
	}
	objects := l.walk()
	l.must(len(objects) == len(m.objects), "something other than a cycle leaks, or a cycle was freed")
	for object := range objects {
		l.must(eager.Count(object) == counts[l.heap.Tag(object).ID], "a count is wrong")
	}
}

// checkOnlyTheStrongStay runs out of memory, and empties the queue, until that changes nothing.
func (l *lab) checkOnlyTheStrongStay(m *model) {
	for more := true; more; {
		l.must(!l.tryData(0, 64*mb), "the heap is too large")
		l.followCollector(m)
		for more = len(l.references.Pending) > 0; len(l.references.Pending) > 0; l.assign(0, heap.Null, m) {
			l.takePending(0, m)
		}
	}
	strong := m.stronglyReachable()
	for object := range l.walk() {
		l.must(strong[l.heap.Tag(object).ID] || l.heap.IsFiller(object), "an object that is not strongly reachable has stayed")
	}
}

func TestEveryCollectorTreatsReferencesAsTheModelDoes(t *testing.T) {
	commandLines := append([]string{tinyHeaps[0], tinyHeaps[1] + " --survivors 1", tinyHeaps[3]}, textbookHeaps()...)
	commandLines = append(commandLines, relocatingHeaps...)
	for _, commandLine := range concurrentHeaps {
		commandLines = append(commandLines, useCMS+commandLine)
	}
	for _, commandLine := range commandLines {
		t.Run(commandLine, func(t *testing.T) {
			seen := map[string]bool{}
			for seed := range uint64(3) {
				runWithReferences(t, commandLine, rand.New(rand.NewPCG(seed, 1)), seen)
			}
			for _, verdict := range []event.Verdict{event.Cleared, event.KeptForFinalizer} {
				assert.Contains(t, seen, fmt.Sprint(verdict), "the programs are too tame")
			}
		})
	}
}

func runWithReferences(t *testing.T, commandLine string, random *rand.Rand, seen map[string]bool) {
	const actions = 900
	watched := newLab(t, commandLine)
	kinds := referenceShapes(watched.heap.Shapes)
	m := &model{vars: make([]event.ID, len(watched.vars)), objects: map[event.ID]*modelObject{}}
	watched.watch(func(e event.Event) {
		if decided, ok := e.(event.ReferenceDecided); ok {
			seen[fmt.Sprint(decided.Verdict)] = true
		}
	}, nil)
	watched.do(action{kind: 30, a: queueVariable}, m)

	labs := []*lab{watched}
	for i := range actions {
		if i%300 == 100 {
			labs = append(labs, watched.clone())
		}
		act := randomAction(random)
		act.a, act.b = act.a%queueVariable, act.b%queueVariable
		for _, l := range labs {
			l.doWithReferences(act, kinds, map[*lab]*model{watched: m}[l])
			if _, concurrent := l.Collector.(gc.Concurrent); concurrent {
				l.interleave(nil, act.n%8, nil)
			}
		}
		watched.followCollector(m)
		watched.compare(m)
		if eager, ok := watched.Collector.(gc.Eager); ok {
			watched.checkCounts(eager, m)
			watched.checkAtRest(m)
		}
	}
	for _, l := range labs {
		assert.Equal(t, watched.state(), l.state(), "a clone or an unwatched run went another way")
	}
	if _, counts := watched.Collector.(gc.Eager); !counts {
		watched.checkOnlyTheStrongStay(m)
	}
}
