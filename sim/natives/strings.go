package natives

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf16"
	"unicode/utf8"

	"heaplab/sim/class"
	"heaplab/sim/vm"
)

var stringNatives = vm.Natives{
	"java.lang.String.intern":      func(c *vm.Call) { c.ReturnRef(c.Intern(c.Ref(0))) },
	"java.lang.String.getBytes":    getBytes,
	"java.lang.String.decode":      decodeBytes,
	"java.lang.String.toUpperCase": changeCase(upperCase),
	"java.lang.String.toLowerCase": changeCase(strings.ToLower),
	"java.lang.String.replace":     replaceChar,
	"java.lang.String.substitute":  substitute,
}

// encode converts to UTF-8 as Java does, with a question mark for half a surrogate pair.
func encode(text []uint16) []byte {
	encoded := make([]byte, 0, len(text)+1)
	for i := 0; i < len(text); i++ {
		r := rune(text[i])
		if utf16.IsSurrogate(r) {
			r = '?'
			if pair := utf16.Decode(text[i:min(i+2, len(text))]); pair[0] != utf8.RuneError {
				r = pair[0]
				i++
			}
		}
		encoded = utf8.AppendRune(encoded, r)
	}
	return encoded
}

func getBytes(c *vm.Call) {
	encoded := encode(c.Text(c.Ref(0)))
	array := c.NewArray(c.ArrayShape(class.Byte), len(encoded))
	c.Heap.Write(element(c, array, 0), encoded)
	c.ReturnRef(array)
	c.Charge(len(encoded) * perElement)
}

func decodeBytes(c *vm.Call) {
	encoded := make([]byte, c.Int(2))
	c.Heap.Read(element(c, c.Ref(0), c.Int(1)), encoded)
	returnString(c, string(encoded))
	c.Charge(len(encoded) * perElement)
}

// longestResult bounds the text that a native builds outside the simulated heap, where -Xmx does not.
const longestResult = 1 << 26

func refuseLongResult(c *vm.Call) {
	c.Throw("java.lang.OutOfMemoryError", "the result would pass HeapLab's limit of 64M characters")
}

// returnEdited returns a new string, or if there was nothing to edit the argument itself.
func returnEdited(c *vm.Call, argument int, text []uint16, edited bool) {
	switch {
	case !edited:
		c.ReturnRef(c.Ref(argument))
	case len(text) > longestResult:
		refuseLongResult(c)
	default:
		c.ReturnRef(c.NewString(text))
	}
	c.Charge(len(text) * perElement)
}

func upperCase(text string) string { return strings.ToUpper(strings.ReplaceAll(text, "ß", "SS")) }

func changeCase(change func(string) string) vm.Native {
	return func(c *vm.Call) {
		before := c.GoString(c.Ref(0))
		after := change(before)
		returnEdited(c, 0, vm.Units(after), after != before)
	}
}

func replaceChar(c *vm.Call) {
	old, replacement := uint16(c.Int(1)), uint16(c.Int(2))
	text, found := replaceAll(c.Text(c.Ref(0)), []uint16{old}, []uint16{replacement})
	returnEdited(c, 0, text, found && old != replacement)
}

func substitute(c *vm.Call) {
	text, found := replaceAll(c.Text(c.Ref(0)), c.Text(c.Ref(1)), c.Text(c.Ref(2)))
	returnEdited(c, 0, text, found)
}

// replaceAll replaces each occurrence of old. An empty one occurs around every character.
func replaceAll(text, old, replacement []uint16) (result []uint16, found bool) {
	for i := 0; i <= len(text) && len(result) <= longestResult; {
		matches := slices.Equal(text[i:min(i+len(old), len(text))], old)
		if matches {
			result, found = append(result, replacement...), true
			i += len(old)
		}
		if !matches || len(old) == 0 {
			result = append(result, text[i:min(i+1, len(text))]...)
			i++
		}
	}
	return result, found
}

var characterNatives = vm.Natives{
	"java.lang.Character.isDigit":      classify(unicode.IsDigit),
	"java.lang.Character.isLetter":     classify(unicode.IsLetter),
	"java.lang.Character.isAlphabetic": classify(func(r rune) bool { return unicode.In(r, unicode.L, unicode.Nl) }),
	"java.lang.Character.isUpperCase":  classify(unicode.IsUpper),
	"java.lang.Character.isLowerCase":  classify(unicode.IsLower),
	"java.lang.Character.isWhitespace": classify(isWhitespace),
	"java.lang.Character.toUpperCase":  func(c *vm.Call) { c.ReturnInt(int(unicode.ToUpper(rune(c.Int(0))))) },
	"java.lang.Character.toLowerCase":  func(c *vm.Call) { c.ReturnInt(int(unicode.ToLower(rune(c.Int(0))))) },
}

func classify(test func(rune) bool) vm.Native {
	return func(c *vm.Call) { c.ReturnBool(test(rune(c.Int(0)))) }
}

// isWhitespace differs from Go's in leaving out the no-break spaces, and in counting four old separators.
func isWhitespace(r rune) bool {
	return unicode.IsSpace(r) && !strings.ContainsRune("\u0085\u00a0\u2007\u202f", r) || r >= 0x1c && r <= 0x1f
}
