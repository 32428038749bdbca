package shrink

import "bytes"

// memory returns what the data section fills memory with, from address 0.
func (m *module) memory() []byte {
	var memory []byte
	r := reader{m[dataSection]}
	for range r.unsigned() {
		start, content := r.segmentStart(), r.sized()
		memory = append(memory, make([]byte, max(start+len(content)-len(memory), 0))...)
		copy(memory[start:], content)
	}
	return memory
}

// setMemory writes one segment. Go writes 100,000, to leave out zeros that cost gzip less than their addresses do.
func (m *module) setMemory(memory []byte) {
	content := bytes.TrimLeft(memory, "\x00")
	m[dataSection] = appendSized(appendSegmentStart(appendUnsigned(nil, 1), len(memory)-len(content)), content)
}

// segmentStart reads where a segment goes: in memory or table 0, at "i32.const start; end".
func (r *reader) segmentStart() int {
	r.take(2)
	start := r.signed()
	r.byte()
	return start
}

func appendSegmentStart(b []byte, start int) []byte {
	return append(appendSigned(append(b, 0, byte(opI32Const)), start), byte(opEnd))
}
