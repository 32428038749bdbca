package shrink

// A function is one of the module's own, which are numbered after the imported ones.
type function struct {
	index     int // among the module's own, as linked
	signature int
	locals    []locals
	code      []instruction
}

// locals is a run of variables of one type.
type locals struct {
	count int
	kind  byte
}

func (m *module) functions() ([]*function, error) {
	signatures, bodies := reader{m[functionSection]}, reader{m[codeSection]}
	functions := make([]*function, signatures.unsigned())
	for i := range bodies.unsigned() {
		f, body := &function{index: i, signature: signatures.unsigned()}, reader{bodies.sized()}
		for range body.unsigned() {
			f.locals = append(f.locals, locals{body.unsigned(), body.byte()})
		}
		for body.more() {
			in, err := body.instruction()
			if err != nil {
				return nil, err
			}
			f.code = append(f.code, in)
		}
		functions[i] = f
	}
	return functions, nil
}

func (f *function) bytes() []byte {
	body := appendUnsigned(nil, len(f.locals))
	for _, run := range f.locals {
		body = append(appendUnsigned(body, run.count), run.kind)
	}
	for _, in := range f.code {
		body = in.appendTo(body)
	}
	return body
}

// setFunctions writes the functions in a new order, and renumbers all that names them.
// Go's own addresses for them are slots in the table, and stay.
func (m *module) setFunctions(functions []*function) {
	imported := (&reader{m[importSection]}).unsigned()
	place := make([]int, len(functions))
	for i, f := range functions {
		place[f.index] = i
	}
	renumber := func(old int) int {
		if old < imported {
			return old
		}
		return imported + place[old-imported]
	}
	signatures, bodies := appendUnsigned(nil, len(functions)), appendUnsigned(nil, len(functions))
	for _, f := range functions {
		for i, in := range f.code {
			if in.op == opCall {
				f.code[i].operand = renumber(in.operand)
			}
		}
		signatures, bodies = appendUnsigned(signatures, f.signature), appendSized(bodies, f.bytes())
	}
	m[functionSection], m[codeSection] = signatures, bodies
	m[exportSection] = renumberExports(m[exportSection], renumber)
	m[elementSection] = renumberTable(m[elementSection], renumber)
}

func renumberExports(section []byte, renumber func(int) int) []byte {
	const aFunction = 0
	r := reader{section}
	exports := appendUnsigned(nil, r.unsigned())
	for r.more() {
		name, kind, index := r.sized(), r.byte(), r.unsigned()
		if kind == aFunction {
			index = renumber(index)
		}
		exports = appendUnsigned(append(appendSized(exports, name), kind), index)
	}
	return exports
}

// renumberTable rewrites the one segment that fills the table.
func renumberTable(section []byte, renumber func(int) int) []byte {
	r := reader{section}
	table := appendSegmentStart(appendUnsigned(nil, r.unsigned()), r.segmentStart())
	table = appendUnsigned(table, r.unsigned())
	for r.more() {
		table = appendUnsigned(table, renumber(r.unsigned()))
	}
	return table
}
