package jdk

import (
	"strconv"
	"strings"
)

// forRelease applies the marks in a file. It reports false if the class itself is not in the release.
func forRelease(release int, file string) (string, bool) {
	var out strings.Builder
	out.Grow(len(file))
	lines := strings.SplitAfter(file, "\n")
	for i := 0; i < len(lines); i++ {
		code, mark, _ := strings.Cut(lines[i], " // ")
		words := strings.Fields(strings.ReplaceAll(mark, ",", ""))
		switch {
		case len(words) > 1 && words[0] == "also":
			end := blockEnd(lines, i, code)
			out.WriteString(forTypes(words[1:], code+"\n"+strings.Join(lines[i+1:end+1], "")))
			i = end
		case admits(release, words):
			out.WriteString(lines[i])
		case strings.HasSuffix(code, "{") && !strings.HasPrefix(code, " "):
			return "", false
		default:
			i = blockEnd(lines, i, code)
		}
	}
	return out.String(), true
}

// admits reports whether a release is within a mark's bounds. An ordinary comment sets none.
func admits(release int, words []string) bool {
	for ; len(words) >= 2; words = words[2:] {
		bound, err := strconv.Atoi(words[1])
		if err != nil {
			break
		}
		if words[0] == "since" && release < bound || words[0] == "until" && release > bound {
			return false
		}
	}
	return true
}

// blockEnd returns the line that closes the block opened by code on line i, going by indentation.
func blockEnd(lines []string, i int, code string) int {
	if strings.HasSuffix(code, "{") {
		indent := code[:len(code)-len(strings.TrimLeft(code, " "))]
		for strings.TrimRight(lines[i], "\r\n") != indent+"}" {
			i++
		}
	}
	return i
}

// forTypes returns a member written for long, followed by a copy for each of the other types.
func forTypes(types []string, member string) string {
	copies := []string{member}
	for _, other := range types {
		copies = append(copies, strings.ReplaceAll(member, "long", other))
	}
	return strings.Join(copies, "")
}
