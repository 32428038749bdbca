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
	"heaplab/sim/java/charset"
	"heaplab/sim/launcher"
	"heaplab/sim/machine"
)

var runHelp = `Usage: heaplab run [--jdk 7|8|21] [JVM flags] FILE.java

Compiles one Java file and runs it on a simulated HotSpot. It prints what java
prints, and exits with java's status. Times in the GC log are virtual.

JVM flags are the real ones, and are refused as that JDK refuses them:
  -Xms20m -Xmx20m -Xmn10m     the sizes of the heap and of the young generation
  -XX:+UseSerialGC            the collector; if none is named, that JDK's default
  -XX:+PrintGCDetails         the GC log on JDK 7 and 8
  -Xlog:gc*                   the GC log on JDK 21
  -XX:SurvivorRatio=N  -XX:MaxTenuringThreshold=N  -XX:PretenureSizeThreshold=SIZE
  and more: see docs/flags.md.

Options that a real JVM lacks start with two dashes:
  --jdk 7|8|21                the JDK to imitate; the default is 8
  --collector NAME            a collector that no JVM has, with one heap of -Xmx bytes:
                              ` + flags.TextbookNames(", ") + `
  --memory SIZE               the simulated host's memory; the default is 2g
  --survivors N               0 to 8 survivor spaces instead of HotSpot's two
  --startup-live SIZE         what the JVM has allocated before main, and keeps
  --startup-garbage SIZE      what it has allocated before main, and dropped
  --compact-headers           JDK 25's object headers, of 8 bytes
  --barrier none              hide the program's stores from CMS's or G1's concurrent marking
  --intern permgen            with --jdk 7, copy interned strings into PermGen, as JDK 6 did
  --encoding NAME             the file's encoding, such as GBK; the default is UTF-8
  --verify                    check the heap after every collection
  --stress                    collect at every allocation

Examples:
  heaplab run -XX:+UseSerialGC -Xmx20m -Xmn10m -XX:+PrintGCDetails Demo.java
  heaplab run --jdk 21 -XX:+UseSerialGC -Xmx64m -Xlog:gc Demo.java
  heaplab run --collector refcount -Xmx1m -verbose:gc Demo.java
`

func asksForHelp(args []string) bool {
	return slices.ContainsFunc(args, func(arg string) bool { return arg == "--help" || arg == "-help" || arg == "-h" })
}

// run runs "heaplab run" and returns its exit status.
func run(args []string, stdin io.Reader, stdout, stderr io.Writer) int {
	if asksForHelp(args) {
		fmt.Fprint(stdout, runHelp)
		return 0
	}
	spec, err := readSpec(args)
	if err != nil {
		fmt.Fprintln(stderr, "heaplab run:", err)
		return usageStatus
	}
	return play(spec, &keyboard{stdin: stdin}, stdout, stderr)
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
	encoding, others := launcher.TakeEncoding(args[:last])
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

// flushEvery is how many steps output may wait: a few hundredths of a second.
const flushEvery = 5_000_000

// interruptedStatus is what java exits with after Ctrl+C.
const interruptedStatus = 128 + int(syscall.SIGINT)

// play runs a program to its end, or until the user interrupts it.
func play(spec machine.Spec, input *keyboard, stdout, stderr io.Writer) int {
	out := bufio.NewWriter(stdout)
	process := launcher.Start(spec, out, inTurn{out, stderr})
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt)
	defer stop()
	for running := true; running; {
		running = process.Advance(flushEvery)
		if err := out.Flush(); err != nil {
			fmt.Fprintln(stderr, "heaplab run:", err)
			process.Stop(1)
			return 1
		}
		if input.serve(ctx, process); ctx.Err() != nil {
			process.Stop(interruptedStatus)
		}
	}
	return process.Status()
}

// inTurn is a stream that lets a buffered one go first, so that a terminal shows both in order.
type inTurn struct {
	first *bufio.Writer
	then  io.Writer
}

func (w inTurn) Write(text []byte) (int, error) {
	_ = w.first.Flush() // an error stays in the buffer, for play
	return w.then.Write(text)
}
