package jit_test

import (
	"flag"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"heaplab/sim/launcher"
	"heaplab/sim/machine"
)

var record = flag.Bool("record", false, "add what the recordings in testdata lack, from the JDKs at JDK7_HOME, JDK8_HOME and JDK21_HOME")

// A program is a source file whose public class has its name.
type program struct{ name, source string }

func load(t *testing.T, name string) program {
	t.Helper()
	return program{name, read(t, name+".java")}
}

func read(t *testing.T, file string) string {
	t.Helper()
	text, err := os.ReadFile(filepath.Join("testdata", file))
	require.NoError(t, err)
	return string(text)
}

func (p program) spec(args string) machine.Spec {
	return machine.Spec{FileName: p.name + ".java", Source: p.source, Args: strings.Fields(args)}
}

// run returns what the program prints under the heap verifier. It must end well.
func (p program) run(t *testing.T, jdk, args string) string {
	t.Helper()
	var stdout, stderr strings.Builder
	process := launcher.Start(p.spec("--verify --jdk "+jdk+" "+args), &stdout, &stderr)
	for process.Advance(1 << 30) {
	}
	require.Zero(t, process.Status(), stderr.String())
	return stdout.String()
}

// runReally is run on a real JDK.
func (p program) runReally(t *testing.T, jdk, args string) string {
	t.Helper()
	dir, bin := t.TempDir(), filepath.Join(os.Getenv("JDK"+jdk+"_HOME"), "bin")
	file := filepath.Join(dir, p.name+".java")
	require.NoError(t, os.WriteFile(file, []byte(p.source), 0o600))
	out, err := exec.CommandContext(t.Context(), filepath.Join(bin, "javac"), "-J-XX:TieredStopAtLevel=1", file).CombinedOutput()
	require.NoError(t, err, string(out))
	out, err = exec.CommandContext(t.Context(), filepath.Join(bin, "java"), append(strings.Fields(args), "-cp", dir, p.name)...).Output()
	require.NoError(t, err)
	return string(out)
}

// A recording is what real JDKs have printed: a heading and its text for each run.
type recording struct {
	file string
	runs map[string]string
}

func openRecording(t *testing.T, file string) *recording {
	t.Helper()
	r := &recording{file, map[string]string{}}
	for _, run := range sections(read(t, file)) {
		r.runs[run.name] = run.source
	}
	return r
}

// of returns a run's text. With -record it makes that first, if need be.
func (r *recording) of(t *testing.T, heading string, really func() string) string {
	t.Helper()
	if _, known := r.runs[heading]; *record && !known {
		r.runs[heading] = really()
		text := read(t, r.file) + "--- " + heading + "\n" + r.runs[heading]
		require.NoError(t, os.WriteFile(filepath.Join("testdata", r.file), []byte(text), 0o600))
	}
	require.Contains(t, r.runs, heading, "run: go test ./sim/jit -record")
	return r.runs[heading]
}

// sections splits a text at the lines that start with three hyphens.
func sections(text string) (found []program) {
	for line := range strings.Lines(text) {
		if name, starts := strings.CutPrefix(line, "--- "); starts {
			found = append(found, program{name: strings.TrimSpace(name)})
		} else {
			found[len(found)-1].source += line
		}
	}
	return found
}
