package main

import "fmt"

const (
	kilobyte = 1 << 10
	megabyte = 1 << 20
)

// With more workers, or with adaptive sizing, a real Parallel does not repeat its own log.
var collectors = []struct {
	name  string
	flags []string
}{
	{"serial", []string{"-XX:+UseSerialGC"}},
	{"parallel", []string{"-XX:+UseParallelGC", "-XX:ParallelGCThreads=1", "-XX:-UseAdaptiveSizePolicy"}},
}

// A setup is the JVM that a program runs in. Sizes are in bytes.
type setup struct {
	heap, initial, young int
	tuning               []string
	showAges             bool
}

func chooseSetup(d dice) setup {
	s := setup{heap: d.between(12, 64) * megabyte, showAges: d.percent(40)}
	s.initial = s.heap
	tune := func(chance int, format string, value int) {
		if d.percent(chance) {
			s.tuning = append(s.tuning, fmt.Sprintf(format, value))
		}
	}
	if d.percent(25) {
		s.initial = d.between(6, s.heap/megabyte/2) * megabyte
	}
	if s.initial == s.heap && d.percent(70) {
		s.young = d.between(s.heap/megabyte/4, s.heap/megabyte*3/5) * megabyte
		tune(100, "-Xmn%dm", s.young/megabyte)
	} else {
		ratio := oneOf(d, 1, 2, 2, 2, 3, 4)
		s.young = s.heap / (ratio + 1)
		tune(100, "-XX:NewRatio=%d", ratio)
	}
	tune(60, "-XX:SurvivorRatio=%d", oneOf(d, 1, 2, 3, 4, 6, 8, 10))
	tune(50, "-XX:MaxTenuringThreshold=%d", oneOf(d, 0, 1, 2, 3, 5, 8, 15))
	tune(25, "-XX:TargetSurvivorRatio=%d", d.between(2, 18)*5)
	tune(25, "-XX:PretenureSizeThreshold=%d", d.between(256*kilobyte, s.young/3))
	return s
}

func (s setup) flags(jdk int, tlab, loops bool) []string {
	flags := []string{fmt.Sprintf("-Xms%dm", s.initial/megabyte), fmt.Sprintf("-Xmx%dm", s.heap/megabyte)}
	flags = append(flags, s.tuning...)
	if !tlab {
		flags = append(flags, "-XX:-UseTLAB")
	}
	if loops {
		flags = append(flags, "-Xint") // compiled code forgets dead variables, at a moment that varies
	}
	switch {
	case jdk > 8 && s.showAges:
		return append(flags, "-Xlog:gc,gc+heap,gc+heap+exit,gc+promotion,gc+age=trace")
	case jdk > 8:
		return append(flags, "-Xlog:gc,gc+heap,gc+heap+exit,gc+promotion")
	case s.showAges:
		flags = append(flags, "-XX:+PrintTenuringDistribution")
	}
	return append(flags, "-XX:+PrintGCDetails")
}
