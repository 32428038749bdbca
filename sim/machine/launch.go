package machine

import (
	"slices"

	"heaplab/sim/class"
	"heaplab/sim/event"
	"heaplab/sim/flags"
	"heaplab/sim/gc/collectors"
	"heaplab/sim/gc/startup"
	"heaplab/sim/gclog"
	"heaplab/sim/heap"
	"heaplab/sim/java"
	"heaplab/sim/java/syntax"
	"heaplab/sim/natives"
	"heaplab/sim/vm"
)

// A Spec is all that decides a run.
type Spec struct {
	FileName string
	Source   string
	Args     []string // JVM flags and the lab's own options
	Acts     []Act
	// Breathe, if set, is called many times a millisecond until the launch is over. It may hold the launch up.
	Breathe func()
}

// Launch compiles a program and starts a JVM, which then stands before the program's first
// statement. A compile error is a syntax.Errors, and a JVM that will not start a *flags.Refusal.
func Launch(spec Spec) (*Machine, error) {
	options, err := flags.Parse(spec.Args)
	if err != nil {
		return nil, err
	}
	source := syntax.NewSource(spec.FileName, spec.Source)
	source.Breathe = thinned(spec.Breathe)
	defer func() { source.Breathe = nil }()
	program, err := java.Compile(source, options.Profile.Release)
	if err != nil {
		return nil, err
	}
	m := assemble(program, options)
	m.printLog(m.log.Start())
	if started := m.boot(); m.fault != nil {
		return nil, m.fault
	} else if !started {
		return nil, tooSmall()
	}
	if !m.AtStatement() {
		m.RunToStop(event.Never)
	}
	m.Script.Acts = slices.Clip(spec.Acts)
	return m, nil
}

// thinned passes on one call in many, since a look at the clock costs a browser more than a token does.
func thinned(breathe func()) func() {
	if breathe == nil {
		return nil
	}
	calls := 0
	return func() {
		if calls++; calls%16 == 0 {
			breathe()
		}
	}
}

// boot allocates what a JVM does before main, and reports whether that fitted the heap.
func (m *Machine) boot() bool {
	defer m.recoverFault()
	if m.footprint.Populate(m.Options, m.gcHost(), m.Collector) != nil {
		return false
	}
	for !m.VM.Started() && !m.done {
		m.Run(m.Now() + 1)
	}
	m.clock.Attend(nil, event.Never, nil)
	if m.done || m.footprint.EnterMain(m.Options, m.gcHost(), m.Collector) != nil {
		return false
	}
	m.VM.LastStartupID = m.Heap.LastID
	return true
}

func assemble(program *class.Program, options *flags.Options) *Machine {
	layout := heap.NewLayout(options.Profile.Release, options.UseCompressedOops, options.UseCompressedClassPointers)
	if options.CompactHeaders {
		layout = layout.Compact()
	}
	m := &Machine{
		Options: options, Heap: heap.New(int(options.Heap.Max), layout),
		Script: &Script{}, footprint: &startup.Footprint{}, log: gclog.NewWriter(options),
	}
	m.clock.Landmark = m.landmark
	m.clock.Attend(nil, event.Never, nil)
	m.Collector = collectors.New(options, m.gcHost())
	m.VM = vm.New(program, natives.Table, m.vmHost())
	return m
}

func tooSmall() error {
	return &flags.Refusal{Exit: 1, Output: flags.Output{
		Stdout: "Error occurred during initialization of VM\njava.lang.OutOfMemoryError: Java heap space\n",
	}}
}
