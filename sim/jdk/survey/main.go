// Survey compiles the class library with javac and compares it with real JDKs.
// It rewrites missing.txt, and prints what the library has and a JDK has not.
//
// Run it with "go generate ./sim/jdk" after changing the library. It needs
// JDK7_HOME, JDK8_HOME and JDK21_HOME.
package main

import (
	"fmt"
	"log"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"

	"heaplab/sim/jdk"
)

func main() {
	if err := survey(); err != nil {
		log.Fatal(err)
	}
}

func survey() error {
	dir, err := os.MkdirTemp("", "survey")
	if err != nil {
		return err
	}
	defer func() { _ = os.RemoveAll(dir) }()

	args := []string{filepath.Join("survey", "Survey.java"), "missing.txt"}
	var home string
	for _, release := range jdk.Releases {
		variable := fmt.Sprintf("JDK%d_HOME", release)
		if home = os.Getenv(variable); home == "" {
			return fmt.Errorf("set %s to a real JDK", variable)
		}
		sources := filepath.Join(dir, strconv.Itoa(release))
		if err := export(release, sources); err != nil {
			return err
		}
		args = append(args, strconv.Itoa(release), home, sources)
	}
	// The newest JDK's compiler reads the older ones' classes too.
	java := exec.Command(filepath.Join(home, "bin", "java"), args...)
	java.Stdout, java.Stderr = os.Stdout, os.Stderr
	return java.Run()
}

// export writes a release's sources as a tree of files.
func export(release int, dir string) error {
	for _, name := range jdk.Classes(release) {
		source, _ := jdk.Source(release, name)
		path := filepath.Join(dir, strings.ReplaceAll(name, ".", "/")+".java")
		if err := os.MkdirAll(filepath.Dir(path), 0o750); err != nil {
			return err
		}
		if err := os.WriteFile(path, []byte(source), 0o600); err != nil {
			return err
		}
	}
	return nil
}
