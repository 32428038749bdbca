package load

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
)

func TestInlineCodeDoesNotBreakAfterADash(t *testing.T) {
	brackets := strings.NewReplacer(`<span class="unbroken">`, "[", "</span>", "]")
	for html, want := range map[string]string{
		"<code>kept</code> - <code>ann = null</code>":    "<code>kept</code> - <code>[ann = null]</code>",
		"<code>-XX:-UseAdaptiveSizePolicy -Xmx1g</code>": "<code>[-XX:-U]seAdaptiveSizePolicy [-X]mx1g</code>",
		"<code>before-&gt;after(capacity)</code>":        "<code>before[-&gt;a]fter(capacity)</code>",
		"<pre><code>java -Xmx1g\n</code></pre>":          "<pre><code>java -Xmx1g\n</code></pre>",
	} {
		assert.Equal(t, want, brackets.Replace(keepCodeTogether(html)))
	}
}
