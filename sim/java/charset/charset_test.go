package charset_test

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"heaplab/sim/java/charset"
)

func TestDecode(t *testing.T) {
	for name, c := range map[string]struct{ data, encoding, want string }{
		"UTF-8":                   {"a堆", "", "a堆"},
		"UTF-8 with a mark":       {"\xEF\xBB\xBFa堆", "", "a堆"},
		"UTF-16 with a mark":      {"\xFF\xFEa\x00\x06\x58", "", "a堆"},
		"GBK by name":             {"a\xB6\xD1", "GBK", "a堆"},
		"a mark overrides a name": {"\xEF\xBB\xBFa堆", "GBK", "a堆"},
		"other bytes are kept":    {"a\xB6\xD1", "", "a\xB6\xD1"},
	} {
		text, err := charset.Decode([]byte(c.data), c.encoding)
		assert.NoError(t, err, name)
		assert.Equal(t, c.want, text, name)
	}
}

func TestUnknownEncodingIsNamed(t *testing.T) {
	_, err := charset.Decode(nil, "klingon")
	assert.ErrorContains(t, err, `"klingon"`)
}
