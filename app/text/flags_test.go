package text_test

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"pgregory.net/rapid"

	"heaplab/app/text"
)

func bracketed(words string) (marked string) {
	for piece, head := range text.SplitAtFlags(words) {
		if head {
			piece = "[" + piece + "]"
		}
		marked += piece
	}
	return marked
}

func TestTheHeadsOfFlagsAreFound(t *testing.T) {
	for words, want := range map[string]string{
		"-XX:-UseTLAB -XX:±UseG1GC -Xmx1g": "[-XX:-U]seTLAB [-XX:±U]seG1GC [-X]mx1g",
		"加上-verbose:gc（--barrier none）":    "加上[-v]erbose:gc（[--b]arrier none）",
		"mark-sweep - a 64-bit JVM -":      "mark-sweep - a 64-bit JVM -",
	} {
		assert.Equal(t, want, bracketed(words))
	}
}

func TestSplittingAtFlagsLosesNothing(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		words := rapid.StringMatching(`(-|XX:|\+| |a|堆)*`).Draw(t, "words")
		assert.Equal(t, words, strings.NewReplacer("[", "", "]", "").Replace(bracketed(words)))
	})
}
