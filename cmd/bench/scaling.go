//go:build !js

package main

import (
	"bytes"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"runtime/debug"
	"strconv"
	"strings"
	"syscall"
	"time"
)

// A job is work for the command that comes in any size.
type job struct {
	name        string
	size        int
	flags, main string // in which # is the size
	// These are repeated that often, with their number for #. Statements go in methods of chunk each, which main calls.
	member, statement string
	chunk             int
	logged            bool // what is measured is reading the program's output as a GC log
}

const (
	linkedList = `Node head = null; for (int i = 0; i < #; i++) { Node n = new Node(); n.next = head; head = n; } System.gc(); head.hashCode();`
	churn      = `Object[] kept = new Object[#]; Random random = new Random(1);
		for (int i = 0; i < 5 * #; i++) kept[random.nextInt(#)] = new byte[random.nextInt(200)];`
)

var jobs = []job{
	{name: "Objects in a linked list, Parallel", size: 400_000, main: linkedList},
	{name: "The same, reference counting", size: 100_000, flags: "--collector refcount -Xmx64m", main: linkedList},
	{name: "Arrays replaced at random, CMS", size: 20_000, flags: "-XX:+UseConcMarkSweepGC -Xms#k -Xmx#k", main: churn},
	{name: "The same, G1", size: 20_000, flags: "--jdk 21 -Xms#k -Xmx#k", main: churn},
	{name: "Interned strings in a WeakHashMap", size: 20_000, main: `Map<String, Integer> all = new WeakHashMap<>();
		for (int i = 0; i < #; i++) all.put(("k" + i).intern(), i); System.gc(); all.size();`},
	{name: "Objects with finalizers", size: 20_000, main: `for (int i = 0; i < #; i++) new Node() { protected void finalize() { next = null; } };
		System.gc(); System.runFinalization();`},
	{name: "Steps: turns of a loop that allocates", size: 2_000_000, flags: "-Xmx16m -XX:MaxTenuringThreshold=1", main: `Node[] last = new Node[64]; for (int i = 0; i < #; i++) last[i % 64] = new Node();`},
	{name: "Source: methods", size: 1500, member: "static int m#(int x) { return x + #; }", statement: "m#(1);", chunk: 100},
	{name: "Source: statements in one method", size: 350, statement: "if (count == #) count++;", chunk: 3500},
	{name: "Source: classes", size: 1000, member: "static class C# { int m#() { return 1; } }", statement: "new C#().m#();", chunk: 100},
	{name: "Threads in a pool, with 20 tasks each", size: 99, main: `ExecutorService pool = Executors.newFixedThreadPool(#);
		for (int i = 0; i < 20 * #; i++) pool.submit(() -> new byte[1000]).get(); pool.shutdown();`},
	{name: "Pauses in a log, `heaplab log`", size: 3000, flags: "-XX:+UseSerialGC -Xmx8m -Xmn2m -XX:+PrintGCDetails -XX:+PrintGCTimeStamps -XX:+PrintHeapAtGC",
		main: `for (int i = 0; i < #; i++) count += new byte[1 << 20].length;`, logged: true},
}

// scaling runs the command on each job at its usual size and at ten times that. The figures are the
// process's own, start-up included: the median of its processor time, and the peak of its resident memory.
func (bench) scaling() error {
	dir, err := os.MkdirTemp("", "heaplab-scaling")
	if err != nil {
		return err
	}
	defer os.RemoveAll(dir)
	heading("Job", "Size", "CPU", "At 10x", "Ratio", "Memory", "At 10x", "Ratio")
	for _, j := range jobs {
		var trials [2]trial
		var peaks [2]int64
		for i, size := range []int{j.size, 10 * j.size} {
			args, err := j.prepare(filepath.Join(dir, strconv.Itoa(i)), size)
			if err != nil {
				return fmt.Errorf("%s: %w", j.name, err)
			}
			trials[i] = commandUsage(args, &peaks[i])
		}
		times, err := inTurn(trials[:]...)
		if err != nil {
			return fmt.Errorf("%s: %w", j.name, err)
		}
		row(j.name, strconv.Itoa(j.size), millis(times[0]), millis(times[1]), ratio(times[1], times[0]),
			fmt.Sprint(peaks[0]>>10, " MB"), fmt.Sprint(peaks[1]>>10, " MB"), fmt.Sprintf("%.2fx", float64(peaks[1])/float64(peaks[0])))
	}
	return nil
}

// prepare writes the job's files, whose names begin with stem, and returns the command's arguments.
func (j job) prepare(stem string, size int) ([]string, error) {
	run := append(strings.Fields("run "+numbered(j.flags, size)), stem+".java")
	if err := os.WriteFile(stem+".java", j.source(size), 0o600); err != nil || !j.logged {
		return run, err
	}
	log, err := exec.Command("bin/heaplab", run...).Output()
	if err != nil {
		return nil, err
	}
	return []string{"log", stem + ".log"}, os.WriteFile(stem+".log", log, 0o600)
}

func numbered(text string, n int) string {
	return strings.ReplaceAll(text, "#", strconv.Itoa(n)) + "\n"
}

func (j job) source(size int) []byte {
	var members, calls bytes.Buffer
	for i := 0; j.member != "" && i < size; i++ {
		members.WriteString(numbered(j.member, i))
	}
	for first := 0; j.statement != "" && first < size; first += j.chunk {
		calls.WriteString(numbered("part#();", first))
		members.WriteString(numbered("static void part#() {", first))
		for i := first; i < min(size, first+j.chunk); i++ {
			members.WriteString(numbered(j.statement, i))
		}
		members.WriteString("}\n")
	}
	return fmt.Appendf(nil, `import java.util.*; import java.util.concurrent.*;
class Main { static class Node { Node next; } static int count;
%s public static void main(String[] args) throws Exception { %s %s } }`, &members, &calls, numbered(j.main, size))
}

// commandUsage times the command by its processor time, and notes its peak memory in kilobytes, as Linux gives it.
func commandUsage(args []string, peak *int64) trial {
	return func() (time.Duration, error) {
		// A child's peak starts from that of its parent, so this process's own is brought down first.
		debug.FreeOSMemory()
		_ = os.WriteFile("/proc/self/clear_refs", []byte("5"), 0)
		command := exec.Command("bin/heaplab", args...)
		if printed, err := command.CombinedOutput(); err != nil {
			return 0, fmt.Errorf("%w: %.300s", err, printed)
		}
		*peak = command.ProcessState.SysUsage().(*syscall.Rusage).Maxrss
		return command.ProcessState.UserTime() + command.ProcessState.SystemTime(), nil
	}
}
