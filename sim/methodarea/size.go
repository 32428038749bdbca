package methodarea

import "heaplab/sim/class"

// A Size is the bytes of one class's metadata, part by part.
type Size struct {
	Class   int // its layout and its tables of virtual methods
	Pool    int // its run-time constant pool, and the cache of what has been resolved
	Methods int // with their bytecode and line numbers
	Fields  int // what they are called and where they are, not their values
	Strings int // JDK 6 only, and of no class: interned strings
}

// Total adds the parts up.
func (s Size) Total() int { return s.Class + s.Pool + s.Methods + s.Fields + s.Strings }

const (
	word          = 8
	poolHeader    = 120
	poolEntry     = word + 1 // and its tag
	fieldEntry    = 12
	instruction   = 2 // on average
	handlerEntry  = 8
	listsOfAClass = 56
)

// SizeOf estimates a class's metadata from what its class file would hold.
func (a *Area) SizeOf(c *class.Class, isProxy bool) Size {
	size := Size{Class: a.jvm.class, Pool: poolHeader, Fields: listsOfAClass + fieldEntry*len(c.Fields)}
	for _, constant := range c.Pool() {
		if size.Pool += poolEntry; constant.Field != nil || constant.Method != nil {
			size.Pool += a.jvm.member
		}
	}
	for _, method := range c.Methods {
		if size.Methods += a.jvm.method; method.Code != nil {
			size.Methods += instruction*len(method.Code().Instrs) + handlerEntry*len(method.Code().Handlers)
		}
		if !method.Flags.Has(class.Static | class.Private) {
			size.Class += word
		}
	}
	if isProxy {
		size.Methods += a.jvm.proxy + a.jvm.proxyMethod*len(c.Methods)
	}
	return size
}
