package jit

import (
	"fmt"
	"time"

	"heaplab/sim/class"
	"heaplab/sim/flags"
)

// Began returns the line that -XX:+PrintCompilation prints for a task.
func Began(options *flags.Options, now time.Duration, task Task) string {
	return line(options, now, task, true) + "\n"
}

// Retired returns the line that it prints when a task's code may no longer be entered.
func Retired(options *flags.Options, now time.Duration, task Task) string {
	return line(options, now, task, false) + "   made not entrant\n"
}

func line(options *flags.Options, now time.Duration, task Task, beginning bool) string {
	method, code, modern := task.Method, task.Method.Code(), options.Profile.Release > 8
	marks := []byte("%s!b ")
	for i, applies := range []bool{task.From != Entry, method.Flags.Has(class.Synchronized), len(code.Handlers) > 0, beginning && options.Compiler.Batch} {
		if !applies {
			marks[i] = ' '
		}
	}
	width, tier, loop := 7, "", ""
	if modern {
		width = 0
	}
	if options.Compiler.Tiered {
		tier = fmt.Sprint(task.Tier, " ")
	}
	if task.From != Entry {
		if loop = " @ -2"; beginning || modern { // older JDKs overwrite the index before they print it
			loop = fmt.Sprint(" @ ", code.Offsets()[task.From])
		}
	}
	return fmt.Sprintf("%*d %4d %s %s      %s::%s%s (%d bytes)", width, now.Milliseconds(), task.ID, marks, tier, method.Owner.Name, method.Name, loop, code.Length())
}
