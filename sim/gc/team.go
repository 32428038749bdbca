package gc

import (
	"math"
	"time"
)

const (
	// wakeCost is the time that it takes to start one worker and to wait for it at the end.
	wakeCost = 15 * time.Microsecond
	// claimCost is what workers add to a task, to queue it and to make sure that only one of them does it.
	claimCost = 8 * time.Nanosecond
)

// A Team turns the cost of parallel work into the length of a pause. Tasks are dealt out
// to as many workers as have a processor, and the pause lasts as long as the busiest of those.
// A nil Team is one thread that has nobody to agree with.
type Team struct {
	workers int
	loads   []time.Duration
	next    int
	longest time.Duration
}

// NewTeam returns a team that has done nothing yet, or nil if there are no workers.
func NewTeam(workers, cpus int) *Team {
	if workers == 0 {
		return nil
	}
	return &Team{workers: workers, loads: make([]time.Duration, min(workers, cpus))}
}

// Begin wakes the workers and splits a first job evenly between them. It returns how long that takes.
func (t *Team) Begin(cost time.Duration) time.Duration {
	if t == nil {
		return cost
	}
	t.longest = cost/time.Duration(len(t.loads)) + time.Duration(t.workers)*wakeCost
	for i := range t.loads {
		t.loads[i] = t.longest
	}
	return t.longest
}

// Share gives one task to the next worker, and returns how much longer that makes the pause.
func (t *Team) Share(cost time.Duration) time.Duration {
	if t == nil {
		return cost
	}
	if t.loads[t.next] >= t.longest { // one that is behind takes more, as it would by stealing
		t.next = (t.next + 1) % len(t.loads)
	}
	t.loads[t.next] += cost + claimCost
	longer := max(0, t.loads[t.next]-t.longest)
	t.longest += longer
	return longer
}

// Backlog returns how many tasks may wait while the workers are still taking on roots. A single thread lets them all wait.
func (t *Team) Backlog() int {
	if t == nil {
		return math.MaxInt
	}
	return 10 * t.workers
}

// Loads returns how long each worker that had a processor has been busy.
func (t *Team) Loads() []time.Duration {
	if t == nil {
		return nil
	}
	return t.loads
}

// Overlap returns by how much the workers' time together exceeds the time that has passed.
func (t *Team) Overlap() (overlap time.Duration) {
	if t == nil {
		return 0
	}
	for _, load := range t.loads {
		overlap += load
	}
	return overlap - t.longest
}
