package flags

import "strings"

// Parse reads the arguments between "heaplab run" and the file name. Any error
// is a *Refusal.
func Parse(args []string) (*Options, error) {
	return nil, &Refusal{Output: Output{Stderr: "heaplab: flags are not read yet\n"}, Exit: 2}
}

// Split cuts a line of flags into arguments.
func Split(line string) []string { return strings.Fields(line) }
