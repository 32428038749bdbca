//go:build !js

// Command bench measures HeapLab beside real JVMs, and prints the tables of docs/performance.md.
// It runs from the root of a checkout, after "make build site".
package main

import (
	"flag"
	"fmt"
	"log"
	"slices"
	"strings"
	"time"

	"heaplab/web/browser"
)

var (
	rounds = flag.Int("rounds", 5, "how many times to measure each thing")
	only   = flag.String("only", "", "the sections to run, separated by commas; all of them if empty")
)

// sections are in the order of docs/performance.md.
var sections = []struct {
	name    string
	measure func(bench) error
}{
	{"lesson", bench.lesson},
	{"engine", bench.engine},
	{"frames", bench.frames},
	{"seek", bench.seek},
	{"stall", bench.stall},
	{"memory", bench.memory},
	{"scaling", bench.scaling},
	{"loading", bench.loading},
	{"size", bench.size},
}

func main() {
	log.SetFlags(0)
	flag.Parse()
	if err := run(); err != nil {
		log.Fatal("bench: ", err)
	}
}

func run() error {
	site, err := browser.SiteDir()
	if err != nil {
		return err
	}
	chromium, err := browser.Launch()
	if err != nil {
		return err
	}
	defer chromium.Close()
	b := bench{site: site, chromium: chromium}
	for _, section := range sections {
		if *only != "" && !slices.Contains(strings.Split(*only, ","), section.name) {
			continue
		}
		if err := section.measure(b); err != nil {
			return fmt.Errorf("%s: %w", section.name, err)
		}
	}
	return nil
}

type bench struct {
	site     string
	chromium *browser.Browser
}

// A trial does something once, and says how long that took. A nil trial is left out.
type trial func() (time.Duration, error)

// inTurn runs the trials one after another, round after round, so
// that a busy spell on the machine falls on them all. It returns their medians.
func inTurn(trials ...trial) ([]time.Duration, error) {
	times := make([][]time.Duration, len(trials))
	for range *rounds {
		for i, each := range trials {
			if each == nil {
				continue
			}
			took, err := each()
			if err != nil {
				return nil, err
			}
			times[i] = append(times[i], took)
		}
	}
	medians := make([]time.Duration, len(trials))
	for i, list := range times {
		if slices.Sort(list); len(list) > 0 {
			medians[i] = list[len(list)/2]
		}
	}
	return medians, nil
}

func heading(columns ...string) {
	fmt.Println()
	row(columns...)
	fmt.Println(strings.Repeat("|---", len(columns)) + "|")
}

func row(cells ...string) { fmt.Println("| " + strings.Join(cells, " | ") + " |") }

func millis(d time.Duration) string {
	if d == 0 {
		return "not measured"
	}
	return fmt.Sprintf("%.0f ms", d.Seconds()*1000)
}

func ratio(a, b time.Duration) string {
	if a == 0 || b == 0 {
		return "-"
	}
	return fmt.Sprintf("%.2fx", float64(a)/float64(b))
}
