package natives

import (
	"encoding/binary"
	"math/big"

	"heaplab/sim/class"
	"heaplab/sim/heap"
	"heaplab/sim/vm"
)

const bigInteger = "java.math.BigInteger"

// mostBits bounds a number, so that one operation cannot hold up the host for long.
const mostBits = 1 << 21

var bigIntegerNatives = vm.Natives{
	bigInteger + ".calculate": notNull(calculate, 2),
	bigInteger + ".compareTo": notNull(func(c *vm.Call) { c.ReturnInt(readBig(c, 0).Cmp(readBig(c, 1))) }, 1),
	bigInteger + ".digits":    func(c *vm.Call) { returnString(c, readBig(c, 0).Text(c.Int(1))) },
	bigInteger + ".isProbablePrime": func(c *vm.Call) {
		n := readBig(c, 0)
		c.ReturnBool(n.Abs(n).ProbablyPrime(0))
	},
	bigInteger + ".parse": notNull(func(c *vm.Call) {
		text := c.GoString(c.Ref(0))
		if n, ok := new(big.Int).SetString(text, c.Int(1)); ok {
			returnBig(c, n)
		} else {
			c.Throw(numberFormat, `For input string: "`+text+`"`)
		}
	}, 0),
}

var bigOperations = map[int]func(z, x, y *big.Int) *big.Int{
	'+': (*big.Int).Add, '-': (*big.Int).Sub, '*': (*big.Int).Mul, '/': (*big.Int).Quo, '%': (*big.Int).Rem,
	'&': (*big.Int).And, '|': (*big.Int).Or, '^': (*big.Int).Xor,
	'<': func(z, x, y *big.Int) *big.Int { return z.Lsh(x, uint(min(y.Int64(), mostBits))) },
	'>': func(z, x, y *big.Int) *big.Int { return z.Rsh(x, uint(y.Int64())) },
}

func calculate(c *vm.Call) {
	operator, x, y := c.Int(1), readBig(c, 0), readBig(c, 2)
	if (operator == '/' || operator == '%') && y.Sign() == 0 {
		c.Throw("java.lang.ArithmeticException", "BigInteger divide by zero")
		return
	}
	returnBig(c, bigOperations[operator](new(big.Int), x, y))
}

// readBig reads an argument, whose magnitude is an int[] with the most significant first.
func readBig(c *vm.Call, argument int) *big.Int {
	object := c.Ref(argument).Addr()
	magnitude := primitivesOf(c, c.PeekRef(object+c.FieldOffset(bigInteger, "mag")))
	bytes := make([]byte, 4*magnitude.length)
	for i := range magnitude.length {
		binary.BigEndian.PutUint32(bytes[4*i:], uint32(magnitude.at(i)))
	}
	n := new(big.Int).SetBytes(bytes)
	if heap.Load[int32](&c.Heap.Memory, object+c.FieldOffset(bigInteger, "signum")) < 0 {
		n.Neg(n)
	}
	return n
}

func returnBig(c *vm.Call, n *big.Int) {
	if n.BitLen() > mostBits {
		c.Throw("java.lang.ArithmeticException", "the result would pass HeapLab's limit of 2M bits")
		return
	}
	bytes := n.FillBytes(make([]byte, (n.BitLen()+31)/32*4))
	array, object := c.NewArray(c.ArrayShape(class.Int), len(bytes)/4), c.NewObject(c.ShapeOf(c.Class(bigInteger)))
	magnitude := primitivesOf(c, array)
	for i := range magnitude.length {
		magnitude.set(i, int64(int32(binary.BigEndian.Uint32(bytes[4*i:]))))
	}
	c.StoreRef(object, object.Addr()+c.FieldOffset(bigInteger, "mag"), array)
	heap.Store(&c.Heap.Memory, object.Addr()+c.FieldOffset(bigInteger, "signum"), int32(n.Sign()))
	c.ReturnRef(object)
	c.Charge(len(bytes) * 32 * perElement)
}
