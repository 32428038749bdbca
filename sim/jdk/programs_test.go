package jdk_test

import (
	"flag"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"heaplab/sim/event"
	"heaplab/sim/jdk"
	"heaplab/sim/machine"
)

var record = flag.Bool("record", false, "record the programs in testdata from JDK7_HOME, JDK8_HOME and JDK21_HOME")

var jvmFlags = []string{"-Xint", "-Xms64m", "-Xmx64m", "-XX:+UseSerialGC", "-XX:-UseTLAB"}

// Each program in testdata must print what a real JDK printed. NAME.21.out is the
// recording for JDK 21, and serves earlier releases too unless they have their own.
func TestProgramsPrintWhatRealJDKsPrint(t *testing.T) {
	eachProgram(t, func(t *testing.T, name string, release int) {
		if *record {
			recordProgram(t, name, release)
		}
		assert.Equal(t, recording(name, release), simulate(t, name, release, jvmFlags...))
	})
}

func TestBeansReportWhatEachRealCollectorsDo(t *testing.T) {
	for release, collectors := range map[int][]string{7: {"Serial", "ConcMarkSweep"}, 8: {"Parallel", "ConcMarkSweep"}, 21: {"Serial", "G1"}} {
		for _, collector := range collectors {
			flags, name := []string{"-Xms64m", "-Xmx64m", "-XX:ParallelGCThreads=2", "-XX:+Use" + collector + "GC"}, "beans/"+collector
			if *record {
				require.NoError(t, os.WriteFile(recordingFile(name, release), runOnRealJDK(t, "beans/Beans", release, flags...), 0o600))
			}
			assert.Equal(t, recording(name, release), simulate(t, "beans/Beans", release, flags...), "%s on %d", collector, release)
		}
	}
}

// A native that is interrupted by a collection runs again, which must change nothing.
func TestNativesSurviveACollectionAtEachAllocation(t *testing.T) {
	for _, name := range []string{"Messages", "Numbers", "Reading", "Text", "Throwing"} {
		assert.Equal(t, recording(name, 21), simulate(t, name, 21, "-Xmx8m", "-XX:+UseSerialGC", "--stress", "--startup-live", "0"), name)
	}
}

// oldestRelease is for the programs that JDK 7 cannot compile.
var oldestRelease = map[string]int{"Modern": 21, "Collecting": 8, "Streams": 8, "Concurrent": 8, "Reading": 8, "Bulk": 8, "Waking": 8}

func eachProgram(t *testing.T, test func(t *testing.T, name string, release int)) {
	files, err := filepath.Glob("testdata/*.java")
	require.NoError(t, err)
	for _, file := range files {
		name := strings.TrimSuffix(filepath.Base(file), ".java")
		for _, release := range slices.Backward(jdk.Releases) {
			t.Run(fmt.Sprint(name, release), func(t *testing.T) { test(t, name, release) })
			if release == oldestRelease[name] {
				break
			}
		}
	}
}

func recordingFile(name string, release int) string {
	return fmt.Sprintf("testdata/%s.%d.out", name, release)
}

func recording(name string, release int) string {
	for _, from := range jdk.Releases[slices.Index(jdk.Releases, release):] {
		if text, err := os.ReadFile(recordingFile(name, from)); err == nil {
			return string(text)
		}
	}
	return "no recording"
}

func recordProgram(t *testing.T, name string, release int) {
	out := runOnRealJDK(t, name, release, jvmFlags...)
	require.NoError(t, os.RemoveAll(recordingFile(name, release)))
	if recording(name, release) != string(out) {
		require.NoError(t, os.WriteFile(recordingFile(name, release), out, 0o600))
	}
}

func runOnRealJDK(t *testing.T, name string, release int, flags ...string) []byte {
	bin, classes := filepath.Join(os.Getenv(fmt.Sprintf("JDK%d_HOME", release)), "bin"), t.TempDir()
	out, err := exec.Command(filepath.Join(bin, "javac"), "-d", classes, "testdata/"+name+".java").CombinedOutput()
	require.NoError(t, err, string(out))
	args := append([]string{"-Dfile.encoding=UTF-8", "-Dstdout.encoding=UTF-8", "-cp", classes}, flags...)
	out, err = exec.Command(filepath.Join(bin, "java"), append(args, filepath.Base(name))...).Output()
	require.NoError(t, err)
	return out
}

// simulate returns all that a program prints.
func simulate(t *testing.T, name string, release int, args ...string) string {
	program, err := os.ReadFile("testdata/" + name + ".java")
	require.NoError(t, err)
	m, err := machine.Launch(machine.Spec{
		FileName: name + ".java",
		Source:   string(program),
		Args:     append([]string{"--jdk", strconv.Itoa(release)}, args...),
	})
	require.NoError(t, err)
	defer m.Close()
	var out strings.Builder
	m.Print = func(_ machine.Stream, text string) { out.WriteString(text) }
	m.Run(event.Never)
	require.NoError(t, m.Fault())
	return out.String()
}
