package main

import (
	"context"
	"io"
	"time"

	"heaplab/sim/launcher"
)

// patience is how long the program's other threads are held up for input. A file or a pipe
// answers within it, so that the run is repeatable; a person does not, and the threads go on.
const patience = 250 * time.Millisecond

// A keyboard hands standard input to a process. It reads only what the program asks for.
type keyboard struct {
	stdin   io.Reader
	pending chan string // of the read that is under way, or nil
}

func (k *keyboard) serve(ctx context.Context, process *launcher.Process) {
	if !process.AwaitsInput() {
		return
	}
	var wait time.Duration
	if k.pending == nil {
		k.pending, wait = make(chan string, 1), patience
		go read(k.stdin, k.pending)
	}
	timeout := time.After(wait)
	if process.Starved() {
		timeout = nil
	}
	select {
	case text := <-k.pending:
		k.pending = nil
		process.Type(text)
	case <-timeout:
	case <-ctx.Done():
	}
}

// read sends the next piece of input, or "" at its end.
func read(stdin io.Reader, to chan<- string) {
	buffer := make([]byte, 8<<10)
	n, _ := io.ReadAtLeast(stdin, buffer, 1) // input that cannot be read has ended
	to <- string(buffer[:n])
}
