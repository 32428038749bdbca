package shrink

import "encoding/binary"

// A reader takes values off the front of a section.
type reader struct{ rest []byte }

func (r *reader) more() bool { return len(r.rest) > 0 }

func (r *reader) take(n int) []byte {
	taken := r.rest[:n:n]
	r.rest = r.rest[n:]
	return taken
}

func (r *reader) byte() byte { return r.take(1)[0] }

// sized reads bytes that follow their length.
func (r *reader) sized() []byte { return r.take(r.unsigned()) }

func (r *reader) unsigned() int {
	value, n := binary.Uvarint(r.rest)
	r.take(n)
	return int(value)
}

// signed reads two's complement, where binary.Varint would read zigzag.
func (r *reader) signed() (value int) {
	for shift := 0; ; shift += 7 {
		b := r.byte()
		if b < 0x80 {
			return value | int(int8(b<<1)>>1)<<shift
		}
		value |= int(b&0x7f) << shift
	}
}

func appendUnsigned(b []byte, value int) []byte { return binary.AppendUvarint(b, uint64(value)) }

func appendSigned(b []byte, value int) []byte {
	for ; value < -64 || value > 63; value >>= 7 {
		b = append(b, byte(value)|0x80)
	}
	return append(b, byte(value)&0x7f)
}

func appendSized(b, content []byte) []byte {
	return append(appendUnsigned(b, len(content)), content...)
}
