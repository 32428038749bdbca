// Package study answers "why does my JVM do that?" by running a program again: under other
// flags, over a range of one flag, or with a slightly different start-up.
//
// Each study is written as plain loops, and runs as a Job that the page resumes for a slice at a time.
package study

import (
	"heaplab/app/player"
	"heaplab/sim/coroutine"
	"heaplab/sim/machine"
)

// A Job is a study that is under way. The zero Job has nothing to do.
type Job struct {
	// Done of Total parts are finished. Changes counts whatever there is to show.
	Done, Total, Changes int

	task *coroutine.Coroutine
}

func (j *Job) begin(parts int, work func()) {
	j.Cancel()
	j.Done, j.Total, j.task = 0, parts, coroutine.New(work)
}

// Busy reports whether there is more to do.
func (j *Job) Busy() bool { return j.task != nil }

// Work goes on for as long as mayWork allows, and reports whether there is more to do.
func (j *Job) Work(mayWork func() bool) bool {
	for j.task != nil && mayWork() {
		if !j.task.Resume() {
			j.Cancel()
		}
	}
	return j.Busy()
}

// Cancel drops what is left. What has been found stays.
func (j *Job) Cancel() {
	if j.task != nil {
		j.task.Stop()
	}
	j.task = nil
	j.Changes++
}

func (j *Job) finishPart() { j.Done, j.Changes = j.Done+1, j.Changes+1 }

// launch starts a run whose output nobody reads. The caller closes it.
func (j *Job) launch(run player.Run) (*machine.Machine, error) {
	spec := run.Program.Spec()
	spec.Acts, spec.Breathe = run.Acts, j.task.Park
	m, err := machine.Launch(spec)
	if err == nil {
		m.Print, m.Heap.Breathe = func(machine.Stream, string) {}, j.task.Park
	}
	j.task.Park()
	return m, err
}

// runUntil runs a machine at full speed until it has got far enough, or has ended.
func (j *Job) runUntil(m *machine.Machine, farEnough func() bool) {
	const slice = 10_000
	for !m.Done() && !farEnough() {
		m.Run(m.Now() + slice)
		j.task.Park()
	}
}
