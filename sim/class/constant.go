package class

import (
	"math"
	"strconv"
	"strings"
)

// A form is one of the instructions that push a Const.
type form struct {
	mnemonic string
	length   int
}

var (
	builtIn = form{"const_", 1} // iconst_0 and its kin
	bipush  = form{"bipush", 2}
	sipush  = form{"sipush", 3}
	ldc     = form{"ldc", 2} // this and the next take it from the constant pool
	ldc2    = form{"ldc2_w", 3}
)

// form returns the one that javac chooses.
func (in *Instr) form() form {
	const floatOne, floatTwo, doubleOne = 0x3f800000, 0x40000000, 0x3ff0000000000000
	switch v := in.Value; {
	case v == 0, in.Kind == Int && -1 <= v && v <= 5, in.Kind == Long && v == 1,
		in.Kind == Float && (v == floatOne || v == floatTwo), in.Kind == Double && v == doubleOne:
		return builtIn
	case in.Kind.Slots() == 2:
		return ldc2
	case in.Kind == Int && v == int64(int8(v)):
		return bipush
	case in.Kind == Int && v == int64(int16(v)):
		return sipush
	}
	return ldc
}

func (in *Instr) number() string {
	switch in.Kind {
	case Float:
		return strconv.FormatFloat(float64(math.Float32frombits(uint32(in.Value))), 'g', -1, 32)
	case Double:
		return strconv.FormatFloat(math.Float64frombits(uint64(in.Value)), 'g', -1, 64)
	}
	return strconv.FormatInt(in.Value, 10)
}

func (in *Instr) spellConstant() spelling {
	switch form := in.form(); {
	case in.Kind == Reference:
		return spelling{"aconst_null", ""}
	case form == builtIn:
		return spelling{prefixes[in.Kind] + form.mnemonic + strings.Replace(in.number(), "-", "m", 1), ""}
	default:
		return spelling{form.mnemonic, in.number()}
	}
}

// addNumber leaves out the small numbers that an instruction can hold by itself.
func (p *pool) addNumber(in *Instr) {
	if form := in.form(); form == ldc || form == ldc2 {
		tags, suffixes := [...]string{Int: "Integer", Long: "Long", Float: "Float", Double: "Double"}, [...]string{Long: "l", Float: "f", Double: "d"}
		p.add(Constant{Tag: tags[in.Kind], Text: in.number() + suffixes[in.Kind]})
	}
}
