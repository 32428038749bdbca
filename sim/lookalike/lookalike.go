// Package lookalike knows what web pages, word processors and input methods make of code and flags.
package lookalike

import "unicode"

// Plain returns the ASCII that a character stands for. It is "" for a character that cannot be seen.
func Plain(r rune) (plain string, ok bool) {
	switch {
	case r <= unicode.MaxASCII:
		return "", false
	case r >= '！' && r <= '～':
		return string(r - '！' + '!'), true
	case unicode.IsSpace(r):
		return " ", true
	case unicode.Is(unicode.Cf, r):
		return "", true
	case unicode.Is(unicode.Pd, r):
		return "-", true
	}
	for i, odd := range []rune("“”‘’。【】《》−…") {
		if r == odd {
			return [...]string{`"`, `"`, "'", "'", ".", "[", "]", "<", ">", "-", "..."}[i], true
		}
	}
	return "", false
}
