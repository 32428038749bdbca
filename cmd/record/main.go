// Record runs programs on real JDKs, and writes down what they print.
//
// A case is a folder with a case.json, which gives a JDK, flags, and a program unless that is the folder's one Java file.
// The outcome goes beside it as expected.json, which the tests of cmd/heaplab hold the simulator against.
// The JDKs are those at JDK7_HOME, JDK8_HOME and JDK21_HOME.
package main

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
)

// An outcome is the content of expected.json.
type outcome struct {
	Stdout string `json:"stdout"`
	Stderr string `json:"stderr"`
	Exit   int    `json:"exit"`
}

func main() {
	if len(os.Args) < 2 || strings.HasPrefix(os.Args[1], "-") {
		fmt.Fprintln(os.Stderr, "usage: record DIR...\nWrites an expected.json beside each case.json under DIR that has none.")
		os.Exit(2)
	}
	if err := recordAll(os.Args[1:]); err != nil {
		fmt.Fprintln(os.Stderr, "record:", err)
		os.Exit(1)
	}
}

func recordAll(roots []string) error {
	for _, root := range roots {
		err := filepath.WalkDir(root, func(path string, _ fs.DirEntry, err error) error {
			if err != nil || filepath.Base(path) != "case.json" {
				return err
			}
			if err := record(filepath.Dir(path)); err != nil {
				return fmt.Errorf("%s: %w", path, err)
			}
			return nil
		})
		if err != nil {
			return err
		}
	}
	return nil
}

// record leaves a case alone if it has been recorded: no two runs print the same times.
func record(folder string) error {
	file := filepath.Join(folder, "expected.json")
	if _, err := os.Stat(file); err == nil {
		return nil
	}
	text, err := os.ReadFile(filepath.Join(folder, "case.json"))
	if err != nil {
		return err
	}
	var c struct {
		Program string
		JDK     int
		Flags   []string
	}
	if err := json.Unmarshal(text, &c); err != nil {
		return err
	}
	sources, _ := filepath.Glob(filepath.Join(folder, cmp.Or(c.Program, "*.java")))
	if len(sources) != 1 {
		return fmt.Errorf(`there are %d programs: name one as "program"`, len(sources))
	}
	variable := fmt.Sprintf("JDK%d_HOME", c.JDK)
	if os.Getenv(variable) == "" {
		return fmt.Errorf("set %s to a real JDK", variable)
	}
	result, err := run(filepath.Join(os.Getenv(variable), "bin"), sources[0], c.Flags)
	if err != nil {
		return err
	}
	if text, err = json.MarshalIndent(result, "", "  "); err != nil {
		return err
	}
	return os.WriteFile(file, append(text, '\n'), 0o644)
}

// run compiles and runs a source file that is named after its main class.
func run(bin, source string, flags []string) (outcome, error) {
	classes, err := os.MkdirTemp("", "record")
	if err != nil {
		return outcome{}, err
	}
	defer os.RemoveAll(classes)

	javac := exec.Command(filepath.Join(bin, "javac"), "-J-XX:TieredStopAtLevel=1", "-encoding", "UTF-8", "-d", classes, source)
	if printed, err := javac.CombinedOutput(); err != nil {
		return outcome{}, fmt.Errorf("javac: %w\n%s", err, printed)
	}
	var stdout, stderr strings.Builder
	java := exec.Command(filepath.Join(bin, "java"), flags...)
	java.Args = append(java.Args, "-cp", classes, strings.TrimSuffix(filepath.Base(source), ".java"))
	java.Stdout, java.Stderr = &stdout, &stderr
	// A program that runs out of memory is as good a case as any.
	if err := java.Run(); err != nil && !errors.As(err, new(*exec.ExitError)) {
		return outcome{}, err
	}
	return outcome{stdout.String(), stderr.String(), java.ProcessState.ExitCode()}, nil
}
