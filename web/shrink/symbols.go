package shrink

import (
	"bytes"
	"encoding/binary"
	"errors"
	"maps"
	"slices"
)

// Go's runtime has a record for each function, which leads to its name, to tables indexed by the place
// in it, and to other data. The garbage collector and panics need some of those; the rest are for stack
// traces. The structs here follow pcHeader, moduledata and _func in package runtime.

var headerMagic = []byte{0xf1, 0xff, 0xff, 0xff, 0, 0, 1, 8}

const headerSize = 72 // the names come next

type span struct{ Start, Length, _ uint64 }

type moduleData struct {
	Header                               uint64
	Names, Units, Files, Tables, Records span
	Index                                span // pairs: a function's entry, and its record's offset; then an end mark
	Lookup                               uint64
	_                                    [20]uint64
	Data                                 uint64 // ends at Lookup
}

type record struct {
	Entry, Name, Arguments, DeferReturn   uint32
	StackDepths, Files, Lines, TableCount uint32
	Unit, FirstLine                       uint32
	Kind, Flags, Padding, DataCount       uint8
}

// A record is followed by the offsets of its further tables, and then of its data. These can go.
var (
	debugTables = map[int]bool{0: true, 2: true, 3: true}          // safe points for signals; inlined calls; live arguments
	debugData   = map[int]bool{3: true, 5: true, 6: true, 7: true} // inlined calls; arguments, twice; what a wrapper wraps
)

const noTable, noData = 0, 1<<32 - 1

var (
	little    = binary.LittleEndian
	errLayout = errors.New("shrink: this Go's table of functions has an unknown layout")
)

// symbols gathers what is kept. It goes back where it came from, since all other addresses must stay.
type symbols struct {
	names, tables packer
	dataNeeded    map[uint32]bool
}

func dropDebugTables(memory []byte) error {
	m, err := findModuleData(memory)
	if err != nil {
		return err
	}
	at := func(s span) []byte { return memory[s.Start : s.Start+s.Length] }
	s := symbols{
		names:      packer{from: at(m.Names), to: []byte(anonymous), offsets: map[string]uint32{}},
		tables:     packer{from: at(m.Tables), to: []byte{0}, offsets: map[string]uint32{}},
		dataNeeded: map[uint32]bool{},
	}
	for i := range m.Index.Length - 1 {
		pair := memory[m.Index.Start+8*i:]
		b := at(m.Records)[little.Uint32(pair[4:]):]
		if little.Uint32(b) != little.Uint32(pair) {
			return errLayout
		}
		s.trim(b)
	}
	clear(memory[m.Units.Start:m.Tables.Start]) // with the files' names
	s.names.putBack()
	s.tables.putBack()
	s.clearUnneeded(memory[m.Data:m.Lookup])
	coarsenLookup(memory[m.Lookup:], int(m.Index.Length-1))
	return nil
}

func findModuleData(memory []byte) (m moduleData, err error) {
	header := uint64(bytes.Index(memory, headerMagic))
	start := bytes.Index(memory, little.AppendUint64(little.AppendUint64(nil, header), header+headerSize))
	if start < 0 {
		return m, errLayout
	}
	if _, err = binary.Decode(memory[start:], little, &m); err != nil || m.Data < m.Records.Start || m.Data > m.Lookup {
		return m, errLayout
	}
	return m, nil
}

// anonymous is the name of all functions but the runtime's and reflect's, which the runtime tells by name.
// It has the shape of a method's, since the message about a nil receiver is made by taking that apart.
const anonymous = "go.(*Type).Function\x00"

func (s *symbols) trim(b []byte) {
	var r record
	size, _ := binary.Decode(b, little, &r) // the index has shown that a record is there
	if name := s.names.from[r.Name:]; bytes.HasPrefix(name, []byte("runtime.")) || bytes.HasPrefix(name, []byte("reflect.")) {
		r.Name = s.names.add(name[:bytes.IndexByte(name, 0)+1])
	} else {
		r.Name = 0
	}
	r.StackDepths = s.keepTable(r.StackDepths)
	r.Files, r.Lines, r.Unit, r.FirstLine = noTable, noTable, 0, 0
	_, _ = binary.Encode(b, little, r)

	tables, data := b[size:], b[size+4*int(r.TableCount):]
	for i := range int(r.TableCount) {
		table := uint32(noTable)
		if !debugTables[i] {
			table = s.keepTable(little.Uint32(tables[4*i:]))
		}
		little.PutUint32(tables[4*i:], table)
	}
	for i := range int(r.DataCount) {
		if offset := little.Uint32(data[4*i:]); offset != noData {
			s.dataNeeded[offset] = s.dataNeeded[offset] || !debugData[i]
		}
		if debugData[i] {
			little.PutUint32(data[4*i:], noData)
		}
	}
}

// keepTable returns a table's new offset. A table is pairs of a change in value and how many places it lasts, up
// to a later change of 0. With the last value lasting for ever, functions of different lengths can share one.
func (s *symbols) keepTable(offset uint32) uint32 {
	if offset == noTable {
		return noTable
	}
	r := reader{s.tables.from[offset:]}
	table := appendUnsigned(nil, r.unsigned())
	for {
		places, change := r.unsigned(), r.unsigned()
		if change == 0 {
			return s.tables.add(append(appendUnsigned(table, 1<<placeBits), 0))
		}
		table = appendUnsigned(appendUnsigned(table, places), change)
	}
}

// clearUnneeded takes each piece of data to end where the next begins.
func (s *symbols) clearUnneeded(data []byte) {
	starts := slices.Sorted(maps.Keys(s.dataNeeded))
	for i, end := range starts[1:] {
		if !s.dataNeeded[starts[i]] {
			clear(data[starts[i]:end])
		}
	}
}

// coarsenLookup rounds down the functions at which searches for an address start. They go on forwards from there.
func coarsenLookup(lookup []byte, functions int) {
	const bucketSize, bucketsEach, step = 20, 16, 16
	for i := range (functions-1)*bucketsEach + 1 {
		bucket := lookup[i*bucketSize:]
		little.PutUint32(bucket, little.Uint32(bucket)/step*step)
	}
}
