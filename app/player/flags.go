package player

import (
	"regexp"
	"strings"
	"unicode"

	"heaplab/sim/flags"
)

// Options returns what the program's flags come to, or why its JVM would not start.
func (p Program) Options() (*flags.Options, error) { return flags.Parse(p.args()) }

// WithFlag returns a line of flags in which a flag, such as "-Xmx", has a value. It takes the place
// of its own earlier values and of the flags that it supersedes. The rest stays as it was typed.
func WithFlag(line, flag, value string, supersedes ...string) string {
	earlier := regexp.MustCompile(`(^|\s+)["']?(` + strings.Join(append(supersedes, flag), "|") + `)\S*`)
	if first := earlier.FindStringSubmatchIndex(line); first != nil {
		return line[:first[3]] + flag + value + earlier.ReplaceAllString(line[first[1]:], "")
	}
	end := len(command.FindString(line)) // of the flags, which in a whole command come before the class
	if args := flags.Split(line); len(args) > 0 {
		last := args[len(args)-1]
		if end = len(line); strings.Contains(line, last) {
			end = strings.LastIndex(line, last) + len(last)
			end += strings.IndexFunc(line[end:]+" ", unicode.IsSpace)
		}
	}
	return strings.TrimSpace(strings.TrimSpace(line[:end]) + " " + flag + value + " " + strings.TrimSpace(line[end:]))
}
