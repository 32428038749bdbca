package main

import (
	"bufio"
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"os/signal"
	"slices"
	"strings"
	"syscall"

	"heaplab/sim/flags"
	"heaplab/sim/inspect"
	"heaplab/sim/java/charset"
	"heaplab/sim/machine"
)

const runHelp = `Usage: heaplab run [--jdk 7|8|21] [JVM flags] FILE.java

Compiles one Java file and runs it on a simulated HotSpot. It prints what java
prints, and exits with java's status. Times in the GC log are virtual.

JVM flags are the real ones, and are refused as that JDK refuses them:
  -Xms20m -Xmx20m -Xmn10m     the sizes of the heap and of the young generation
  -XX:+UseSerialGC            the collector; Serial is the one that is simulated
  -XX:+PrintGCDetails         the GC log on JDK 7 and 8
  -Xlog:gc*                   the GC log on JDK 21
  -XX:SurvivorRatio=N  -XX:MaxTenuringThreshold=N  -XX:PretenureSizeThreshold=SIZE
  and more: see docs/flags.md.

Options that a real JVM lacks start with two dashes:
  --jdk 7|8|21                the JDK to imitate; the default is 8
  --collector NAME            a textbook collector, with one heap of -Xmx bytes:
                              refcount, mark-sweep, copying or mark-compact
  --survivors N               0 to 8 survivor spaces instead of HotSpot's two
  --startup-live SIZE         what the JVM has allocated before main, and keeps
  --startup-garbage SIZE      what it has allocated before main, and dropped
  --encoding NAME             the file's encoding, such as GBK; the default is UTF-8
  --verify                    check the heap after every collection
  --stress                    collect at every allocation

Examples:
  heaplab run -XX:+UseSerialGC -Xmx20m -Xmn10m -XX:+PrintGCDetails Demo.java
  heaplab run --jdk 21 -XX:+UseSerialGC -Xmx64m -Xlog:gc Demo.java
  heaplab run --collector refcount -Xmx1m -verbose:gc Demo.java
`

// run runs "heaplab run" and returns its exit status.
func run(args []string, stdout, stderr io.Writer) int {
	if slices.ContainsFunc(args, func(arg string) bool { return arg == "--help" || arg == "-help" || arg == "-h" }) {
		fmt.Fprint(stdout, runHelp)
		return 0
	}
	spec, err := readSpec(args)
	if err != nil {
		fmt.Fprintln(stderr, "heaplab run:", err)
		return usageStatus
	}
	m, err := machine.Launch(spec)
	if refusal, ok := errors.AsType[*flags.Refusal](err); ok {
		fmt.Fprint(stdout, refusal.Stdout)
		fmt.Fprint(stderr, refusal.Stderr)
		return refusal.Exit
	} else if err != nil {
		fmt.Fprintln(stderr, strings.TrimSuffix(err.Error(), "\n"))
		return 1
	}
	inspect.Verify(m)
	status := play(m, stdout, stderr)
	// Last, so that what comes first on stderr is what a real JVM prints.
	for _, notice := range m.Options.Notices {
		fmt.Fprintln(stderr, notice)
	}
	return status
}

// readSpec reads the file that the last argument names.
func readSpec(args []string) (machine.Spec, error) {
	last := len(args) - 1
	if i := slices.IndexFunc(args, isJavaFile); i >= 0 && i < last {
		return machine.Spec{}, fmt.Errorf("%q comes after %s; flags go before the file, and the program takes no arguments", args[i+1], args[i])
	}
	if last < 0 || strings.HasPrefix(args[last], "-") {
		return machine.Spec{}, errors.New(`name a Java file last, as in "heaplab run -Xmx20m Main.java"`)
	}
	encoding, others := takeOption(args[:last], "--encoding")
	data, err := os.ReadFile(args[last])
	if err != nil {
		return machine.Spec{}, err
	}
	source, err := charset.Decode(data, encoding)
	if err != nil {
		return machine.Spec{}, fmt.Errorf("%s: %w", args[last], err)
	}
	return machine.Spec{FileName: args[last], Source: source, Args: others}, nil
}

func isJavaFile(arg string) bool {
	return strings.HasSuffix(arg, ".java") && !strings.HasPrefix(arg, "-")
}

// takeOption removes "name VALUE" or "name=VALUE" from the arguments.
func takeOption(args []string, name string) (value string, others []string) {
	for i := 0; i < len(args); i++ {
		if attached, ok := strings.CutPrefix(args[i], name+"="); ok {
			value = attached
		} else if args[i] == name && i+1 < len(args) {
			i++
			value = args[i]
		} else {
			others = append(others, args[i])
		}
	}
	return value, others
}

// flushEvery is how many steps output may wait: a few hundredths of a second.
const flushEvery = 5_000_000

// interruptedStatus is what java exits with after Ctrl+C.
const interruptedStatus = 128 + int(syscall.SIGINT)

// play runs a machine to its end, or until the user interrupts it.
func play(m *machine.Machine, stdout, stderr io.Writer) int {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt)
	defer stop()
	out := bufio.NewWriter(stdout)
	m.Print = func(stream machine.Stream, text string) {
		if stream == machine.Stderr {
			_ = out.Flush() // an error stays in out, for the loop below
			fmt.Fprint(stderr, text)
		} else {
			fmt.Fprint(out, text)
		}
	}
	for running := true; running; running = !m.Done() {
		m.Run(m.Now() + flushEvery)
		if err := out.Flush(); err != nil {
			fmt.Fprintln(stderr, "heaplab run:", err)
			return 1
		}
		if ctx.Err() != nil {
			return interruptedStatus
		}
	}
	if m.Fault() != nil {
		fmt.Fprintln(stderr, "heaplab:", m.Fault())
	}
	return m.Status()
}
