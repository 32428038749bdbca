package main

import (
	"errors"
	"fmt"
	"maps"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
)

// A recording is the content of expected.json.
type recording struct {
	Stdout string `json:"stdout"`
	Stderr string `json:"stderr"`
	Exit   int    `json:"exit"`
}

// record compiles a program with a real JDK, runs it with the flags of each of its folders, and writes down there what happened.
func record(javaHome string, flags map[string][]string) error {
	folders := slices.Sorted(maps.Keys(flags))
	classes, err := os.MkdirTemp("", "fidelity")
	if err != nil {
		return err
	}
	defer os.RemoveAll(classes)

	javac := exec.Command(filepath.Join(javaHome, "bin", "javac"), "-J-XX:TieredStopAtLevel=1", "-d", classes, filepath.Join(folders[0], "Main.java"))
	if output, err := javac.CombinedOutput(); err != nil {
		return fmt.Errorf("compiling %s: %w\n%s", folders[0], err, output)
	}
	for _, folder := range folders {
		if err := run(javaHome, classes, folder, flags[folder]); err != nil {
			return err
		}
	}
	return nil
}

func run(javaHome, classes, folder string, flags []string) error {
	var stdout, stderr strings.Builder
	java := exec.Command(filepath.Join(javaHome, "bin", "java"), flags...)
	java.Args = append(java.Args, "-cp", classes, "Main")
	java.Stdout, java.Stderr = &stdout, &stderr
	// A program that runs out of memory is as good a case as any.
	if err := java.Run(); err != nil && !errors.As(err, new(*exec.ExitError)) {
		return fmt.Errorf("running %s: %w", folder, err)
	}
	return writeJSON(filepath.Join(folder, "expected.json"), recording{stdout.String(), stderr.String(), java.ProcessState.ExitCode()})
}
