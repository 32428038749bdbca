//go:build !js

package main

import (
	"cmp"
	"encoding/json"
	"fmt"
	"math"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"time"
)

// A program is a folder with one Java file, its flags, and what a real JVM printed.
type program struct {
	Program string // its path from the folder, if it is not in it
	Flags   []string
	Stdout  string
	file    string
}

func readProgram(folder string) (p program, err error) {
	for _, name := range []string{"case.json", "expected.json"} {
		data, err := os.ReadFile(filepath.Join(folder, name))
		if err != nil {
			return p, err
		}
		if err := json.Unmarshal(data, &p); err != nil {
			return p, err
		}
	}
	files, err := filepath.Glob(filepath.Join(folder, cmp.Or(p.Program, "*.java")))
	if err != nil || len(files) != 1 {
		return p, fmt.Errorf("expected one Java file in %s", folder)
	}
	p.file = files[0]
	return p, nil
}

// lastWords is the last line that the program itself printed, which shows that a run was the right one.
func (p program) lastWords() string {
	lines := slices.DeleteFunc(strings.Split(p.Stdout, "\n"), func(line string) bool {
		return line == "" || line == "Heap" || line[0] == '[' || line[0] == ' '
	})
	return lines[len(lines)-1]
}

// process times a whole process, from its start to its exit.
func (p program) process(command string, before []string, last string) trial {
	return func() (time.Duration, error) {
		start := time.Now()
		printed, err := exec.Command(command, slices.Concat(before, p.Flags, []string{last})...).Output()
		took := time.Since(start)
		if err == nil && !strings.Contains(string(printed), p.lastWords()) {
			err = fmt.Errorf("%s printed %q for %s", command, printed, p.file)
		}
		return took, err
	}
}

func (p program) command(jdk int) trial {
	return p.process("bin/heaplab", []string{"run", "--jdk", strconv.Itoa(jdk)}, p.file)
}

// jdkTool returns a tool of a real JDK, or "" after saying that there is none.
func jdkTool(release int, name string) string {
	variable := fmt.Sprintf("JDK%d_HOME", release)
	if os.Getenv(variable) == "" {
		fmt.Printf("\n%s is not set, so JDK %d is left out.\n", variable, release)
		return ""
	}
	return filepath.Join(os.Getenv(variable), "bin", name)
}

func (b bench) lesson() error {
	p, err := readProgram("lessons/two-survivors/recordings/two")
	if err != nil {
		return err
	}
	var java trial
	if path := jdkTool(21, "java"); path != "" {
		java = p.process(path, nil, p.file)
	}
	times, err := b.besideJava(java, p, 21)
	if err != nil {
		return err
	}
	heading("A lesson's program, from source to result", "Time", "Sooner than java by")
	row("`java Shop.java`, JDK 21", millis(times[0]), "")
	row("`heaplab run`", millis(times[1]), ratio(times[0], times[1]))
	row("The playground, warm", millis(times[2]), ratio(times[0], times[2]))
	row("A widget, warm", millis(times[3]), ratio(times[0], times[3]))
	return nil
}

// besideJava times a real JVM, the command, the playground and a widget, in that order.
func (b bench) besideJava(java trial, p program, jdk int) ([]time.Duration, error) {
	page, closePage, err := b.playground(p)
	if err != nil {
		return nil, err
	}
	defer closePage()
	widget, closeWidget, err := b.widget(p, jdk)
	if err != nil {
		return nil, err
	}
	defer closeWidget()
	return inTurn(java, p.command(jdk), page, widget)
}

func (b bench) engine() error {
	folders, err := filepath.Glob("testdata/bench/*")
	if err != nil {
		return err
	}
	java := jdkTool(8, "java")
	heading("Program", "`java -Xint`", "Command", "Playground, rewind on", "Widget")
	var logSums [4]float64
	for _, folder := range folders {
		times, err := b.workload(folder, java)
		if err != nil {
			return err
		}
		row(filepath.Base(folder), millis(times[0]), ratio(times[1], times[0]), ratio(times[2], times[0]), ratio(times[3], times[0]))
		for i := range logSums {
			logSums[i] += math.Log(float64(times[i]))
		}
	}
	mean := func(i int) time.Duration { return time.Duration(math.Exp(logSums[i] / float64(len(folders)))) }
	row("Geometric mean", "", ratio(mean(1), mean(0)), ratio(mean(2), mean(0)), ratio(mean(3), mean(0)))
	return nil
}

func (b bench) workload(folder, java string) ([]time.Duration, error) {
	p, err := readProgram(folder)
	if err != nil {
		return nil, err
	}
	var interpreter trial
	if java != "" {
		const classes = "build/bench"
		if err := os.MkdirAll(classes, 0o750); err != nil {
			return nil, err
		}
		if printed, err := exec.Command(java+"c", "-d", classes, p.file).CombinedOutput(); err != nil {
			return nil, fmt.Errorf("javac: %w: %s", err, printed)
		}
		interpreter = p.process(java, []string{"-Xint", "-cp", classes}, "Main")
	}
	return b.besideJava(interpreter, p, 8)
}
