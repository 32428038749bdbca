package syntax

import "runtime"

var descents int // only in WebAssembly, which has one thread

// Descend is called at the top of each function that recurses over a tree.
//
// A browser gives WebAssembly about 1 MB of stack, which MaxNesting levels of
// large functions can overflow, and that cannot be recovered from. But Go keeps
// its own stack on the heap, and empties the browser's whenever a goroutine
// yields, so yielding now and then keeps that one shallow.
func Descend() {
	if runtime.GOARCH != "wasm" {
		return
	}
	if descents++; descents%32 == 0 {
		runtime.Gosched()
	}
}
