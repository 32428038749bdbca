package heap

// A Header is an object's mark word, with HotSpot's 64-bit layout for age and hash:
//
//	63        39 38          8   7    6   3 2   1 0
//	   unused   |    hash     | mark | age  | - | tag
//
// While the tag says forwarded, the new address lies where the hash was, and the hash is lost.
//
// In memory, the unused bits tell the object's class, as in JDK 25's compact header. The other
// layouts leave room for a class word too, but the class is found in one way in all (see tags.go).
type Header uint64

// MaxAge is the most that the header's four bits can count.
const MaxAge = 15

const (
	forwardedTag Header = 0b11
	markBit      Header = 1 << 7
	ageShift            = 3
	hashShift           = 8
	hashMask            = 1<<31 - 1
	originShift         = 40
	headerMask   Header = 1<<originShift - 1
)

// Age returns how many young collections the object has survived.
func (h Header) Age() int { return int(h>>ageShift) & MaxAge }

// WithAge returns the header with another age, at most MaxAge.
func (h Header) WithAge(age int) Header {
	return h&^(MaxAge<<ageShift) | Header(min(age, MaxAge))<<ageShift
}

// Marked reports whether a marking collector has reached the object.
func (h Header) Marked() bool { return h&markBit != 0 }

// WithMark returns the header marked.
func (h Header) WithMark() Header { return h | markBit }

// WithoutMark returns the header unmarked.
func (h Header) WithoutMark() Header { return h &^ markBit }

// Hash returns the identity hash, or 0 if none was asked for yet.
func (h Header) Hash() int32 { return int32(h>>hashShift) & hashMask }

// WithHash returns the header with a 31-bit identity hash.
func (h Header) WithHash(hash int32) Header {
	return h&^(hashMask<<hashShift) | Header(hash&hashMask)<<hashShift
}

// Forwarded reports whether the header holds a forwarding address.
func (h Header) Forwarded() bool { return h&forwardedTag == forwardedTag }

// Forwardee returns the forwarding address.
func (h Header) Forwardee() Ref { return Ref(h >> hashShift) }

// ForwardedTo returns the header with a forwarding address. Age and mark stay.
func (h Header) ForwardedTo(to Ref) Header { return h&0xff | forwardedTag | Header(to)<<hashShift }
