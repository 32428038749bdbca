package load

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
)

func TestShortInlineCodeIsKeptTogether(t *testing.T) {
	brackets := strings.NewReplacer(`<span class="unbroken">`, "[", "</span>", "]")
	for html, want := range map[string]string{
		"<code>kept</code> - <code>ann = null</code>": "<code>kept</code> - <code>[ann = null]</code>",
		"<code>before-&gt;after(capacity)</code>":     "<code>before[-&gt;a]fter(capacity)</code>",
		"<pre><code>java -Xmx1g\n</code></pre>":       "<pre><code>java -Xmx1g\n</code></pre>",
	} {
		assert.Equal(t, want, brackets.Replace(keepCodeTogether(html)))
	}
}
