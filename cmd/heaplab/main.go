// Command heaplab runs Java programs on a simulated HotSpot, serves the lab to a browser,
// and builds teachers' own lessons.
package main

import (
	"fmt"
	"io"
	"os"
	"runtime/debug"
)

const help = `HeapLab: learn JVM memory and garbage collection on a simulated HotSpot.

Usage:
  heaplab run [--jdk 7|8|21] [JVM flags] FILE.java   run a program, as java would
  heaplab log [--json] FILE                          sum up a real GC log, and say what it shows
  heaplab serve [--addr HOST:PORT] [DIR]             serve the lab to your browser
  heaplab course new|check|build DIR                 start, test and build your own lessons

Run "heaplab COMMAND --help" for more.
`

// usageStatus is the exit status for a command line that HeapLab itself cannot use.
const usageStatus = 2

// softMemoryLimit keeps Go's own garbage from doubling the memory of a run with a large heap.
const softMemoryLimit = 1200 << 20

func main() {
	if os.Getenv("GOMEMLIMIT") == "" {
		debug.SetMemoryLimit(softMemoryLimit)
	}
	os.Exit(command(os.Args[1:], os.Stdout, os.Stderr))
}

func command(args []string, stdout, stderr io.Writer) int {
	if len(args) == 0 {
		fmt.Fprint(stderr, help)
		return usageStatus
	}
	switch args[0] {
	case "run":
		return run(args[1:], os.Stdin, stdout, stderr)
	case "log":
		return logCommand(args[1:], os.Stdin, stdout, stderr)
	case "serve":
		return serve(args[1:], stdout, stderr)
	case "course":
		return course(args[1:], stdout, stderr)
	case "help", "--help", "-help", "-h":
		if len(args) == 2 && args[1] != "--help" {
			return command([]string{args[1], "--help"}, stdout, stderr)
		}
		fmt.Fprint(stdout, help)
		return 0
	}
	fmt.Fprintf(stderr, "heaplab: there is no command %q\n\n%s", args[0], help)
	return usageStatus
}
