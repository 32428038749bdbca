// Fidelity writes random allocation programs, for comparing HeapLab's collector with a real JVM's.
//
// Each program has a folder for each collector, with Main.java and a case.json that gives its JDK and
// flags, as the conformance cases do. cmd/record adds what a real JDK prints.
// The same seed always gives the same programs. See docs/fidelity.md.
package main

import (
	"encoding/json"
	"flag"
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
)

// A batch is the programs that one command asks for.
type batch struct {
	seed  uint64
	count int
	jdk   int
	tlab  bool
}

// A description is the content of case.json.
type description struct {
	JDK     int      `json:"jdk"`
	Flags   []string `json:"flags"`
	Topic   string   `json:"topic"`
	Compare string   `json:"compare"`
	About   string   `json:"about"`
	Resizes bool     `json:"resizes,omitempty"`
}

func main() {
	var b batch
	flag.Uint64Var(&b.seed, "seed", 1, "chooses the programs")
	flag.IntVar(&b.count, "count", 100, "how many programs to write")
	flag.IntVar(&b.jdk, "jdk", 8, "the JDK that they are for: 7, 8 or 21")
	flag.BoolVar(&b.tlab, "tlab", false, "leave TLABs on")
	flag.Usage = func() {
		fmt.Fprintln(os.Stderr, "usage: fidelity [options] DIR\nWrites random allocation programs into DIR, a folder for each collector.")
		flag.PrintDefaults()
	}
	flag.Parse()
	if flag.NArg() != 1 {
		flag.Usage()
		os.Exit(2)
	}
	if err := b.write(flag.Arg(0)); err != nil {
		fmt.Fprintln(os.Stderr, "fidelity:", err)
		os.Exit(1)
	}
}

func (b batch) write(dir string) error {
	if !slices.Contains([]int{7, 8, 21}, b.jdk) {
		return fmt.Errorf("there is no JDK %d here: choose 7, 8 or 21", b.jdk)
	}
	for number := range b.count {
		if err := b.writeCases(dir, number); err != nil {
			return err
		}
	}
	return nil
}

func (b batch) writeCases(dir string, number int) error {
	source, cases := b.generate(number)
	for _, about := range cases {
		folder := filepath.Join(dir, fmt.Sprintf("%s-%d-%03d", about.Topic, b.seed, number))
		if err := os.MkdirAll(folder, 0o755); err != nil {
			return err
		}
		if err := os.WriteFile(filepath.Join(folder, "Main.java"), []byte(source), 0o644); err != nil {
			return err
		}
		if err := writeJSON(filepath.Join(folder, "case.json"), about); err != nil {
			return err
		}
	}
	return nil
}

func writeJSON(path string, value any) error {
	text, err := json.MarshalIndent(value, "", "  ")
	if err != nil {
		return err
	}
	return os.WriteFile(path, append(text, '\n'), 0o644)
}

// generate returns one program, and a case for each collector. It does not depend on the JDK or on TLABs; only its flags do.
func (b batch) generate(number int) (source string, cases []description) {
	random := dice{rand.New(rand.NewPCG(b.seed, uint64(number)))}
	setup := chooseSetup(random)
	program := writeProgram(random, setup)
	for _, collector := range collectors {
		cases = append(cases, description{
			JDK:     b.jdk,
			Flags:   slices.Concat(collector.flags, setup.flags(b.jdk, b.tlab, program.loops)),
			Topic:   collector.name,
			Compare: "events",
			About:   fmt.Sprintf("Random allocation program %d of seed %d.", number, b.seed),
			Resizes: setup.initial < setup.heap,
		})
	}
	return program.source(), cases
}

type dice struct{ *rand.Rand }

func (d dice) percent(chance int) bool { return d.IntN(100) < chance }

func (d dice) between(low, high int) int { return low + d.IntN(high-low+1) }

func oneOf[T any](d dice, choices ...T) T { return choices[d.IntN(len(choices))] }
