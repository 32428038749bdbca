// Package charset decodes the bytes of a source file. It is apart from the
// compiler because its tables are large and a browser has no need of them.
package charset

import (
	"fmt"

	"golang.org/x/text/encoding/htmlindex"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// Decode returns a file's text. A byte order mark overrides the named encoding.
// With neither, the bytes pass as they are: the compiler reads them as UTF-8,
// and objects to others only outside comments.
func Decode(data []byte, encoding string) (string, error) {
	var decoder transform.Transformer = transform.Nop
	if encoding != "" {
		named, err := htmlindex.Get(encoding)
		if err != nil {
			return "", fmt.Errorf("unknown encoding %q: try one such as UTF-8, GBK, Big5 or windows-1252", encoding)
		}
		decoder = named.NewDecoder()
	}
	text, _, err := transform.Bytes(unicode.BOMOverride(decoder), data)
	return string(text), err
}
