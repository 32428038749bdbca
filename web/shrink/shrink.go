// Package shrink makes the WebAssembly of Go's linker smaller to download, without changing what it does.
//
// Gzip pays for every number that differs from the last time it saw the same
// instructions, and Go's output is full of such numbers: how deep a branch
// is nested, the address of each call, each line of source. General
// optimisers such as wasm-opt keep them all. This package knows how Go lays out
// a function, and says the same things in ways that repeat.
package shrink

import (
	"bytes"
	"errors"
	"fmt"
)

const preamble = "\x00asm\x01\x00\x00\x00"

// The sections that are read or rewritten.
const (
	customSection   = 0
	importSection   = 2
	functionSection = 3
	exportSection   = 7
	elementSection  = 9
	codeSection     = 10
	dataSection     = 11
)

// A module holds the contents of its sections by their ids, which is also their order.
type module [dataSection + 1][]byte

// Wasm shrinks what "go build" made for js/wasm. Its stack traces then name
// only the runtime's functions, without files or lines.
func Wasm(wasm []byte) ([]byte, error) {
	m, err := readModule(wasm)
	if err != nil {
		return nil, err
	}
	functions, err := m.functions()
	if err != nil {
		return nil, err
	}
	for _, f := range functions {
		if !f.isGo() {
			continue
		}
		f.jumpDirectly()
		f.unwindInPlace()
		f.foldStackOffsets()
		f.shareOwnAddress()
	}
	m.setFunctions(alikeTogether(functions))

	memory := m.memory()
	if err := dropDebugTables(memory); err != nil {
		return nil, err
	}
	m.setMemory(memory)
	return m.bytes(), nil
}

// readModule leaves out the custom sections, which only tools read.
func readModule(wasm []byte) (*module, error) {
	rest, ok := bytes.CutPrefix(wasm, []byte(preamble))
	if !ok {
		return nil, errors.New("shrink: not a WebAssembly module")
	}
	var m module
	for r := (reader{rest}); r.more(); {
		id, content := r.byte(), r.sized()
		if int(id) >= len(m) {
			return nil, fmt.Errorf("shrink: unknown section %d", id)
		}
		m[id] = content
	}
	m[customSection] = nil
	return &m, nil
}

func (m *module) bytes() []byte {
	wasm := []byte(preamble)
	for id, content := range m {
		if content != nil {
			wasm = appendSized(append(wasm, byte(id)), content)
		}
	}
	return wasm
}
