package main

import (
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
)

// A recording is the content of expected.json.
type recording struct {
	Stdout string `json:"stdout"`
	Stderr string `json:"stderr"`
	Exit   int    `json:"exit"`
}

// record compiles a case's program with a real JDK, runs it, and writes down what happened.
func record(javaHome, folder string, flags []string) error {
	classes, err := os.MkdirTemp("", "fidelity")
	if err != nil {
		return err
	}
	defer os.RemoveAll(classes)

	javac := exec.Command(filepath.Join(javaHome, "bin", "javac"), "-d", classes, filepath.Join(folder, "Main.java"))
	if output, err := javac.CombinedOutput(); err != nil {
		return fmt.Errorf("compiling %s: %w\n%s", folder, err, output)
	}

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
