package text

import (
	"iter"
	"strings"
)

// SplitAtFlags cuts words into pieces, and says of each whether it is the head of a JVM flag: its
// dashes and what they introduce, such as "-X" or "-XX:-U". A line may end in a dash, but not in one of those.
func SplitAtFlags(words string) iter.Seq2[string, bool] {
	return func(yield func(string, bool) bool) {
		done := 0
		for i := 0; i < len(words); i++ {
			if words[i] != '-' || i > 0 && isAlphanumeric(words[i-1]) {
				continue
			}
			rest := strings.TrimLeft(words[i:], "-")
			if name, ok := strings.CutPrefix(rest, "XX:"); ok {
				rest = strings.TrimLeft(name, "+-±")
			}
			if rest == "" || !isAlphanumeric(rest[0]) {
				continue
			}
			end := len(words) - len(rest) + 1
			if done < i && !yield(words[done:i], false) || !yield(words[i:end], true) {
				return
			}
			done, i = end, end-1
		}
		if done < len(words) {
			yield(words[done:], false)
		}
	}
}

func isAlphanumeric(c byte) bool {
	return 'a' <= c && c <= 'z' || 'A' <= c && c <= 'Z' || '0' <= c && c <= '9'
}
