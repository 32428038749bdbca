//go:build !js

package main

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"time"
)

const lessonPath = "lessons/two-survivors/"

// loading times a visit over 10 Mbit/s with 40 ms of delay, from a server that compresses nothing.
func (b bench) loading() error {
	heading("Page", "First visit: readable", "Interactive", "Later visits: readable", "Interactive")
	for _, path := range []string{"./", lessonPath, "zh/lessons/g1-regions/", "playground/", "logs/"} {
		var first, later [2]time.Duration
		replay := func(d *time.Duration) trial { return func() (time.Duration, error) { return *d, nil } }
		visit := func() (time.Duration, error) { return 0, b.visitTwice(path, &first, &later) }
		times, err := inTurn(visit, replay(&first[0]), replay(&first[1]), replay(&later[0]), replay(&later[1]))
		if err != nil {
			return err
		}
		row("`"+path+"`", millis(times[1]), millis(times[2]), millis(times[3]), millis(times[4]))
	}
	return nil
}

// visitTwice times a new visitor, and the same one once the site is cached.
func (b bench) visitTwice(path string, visits ...*[2]time.Duration) error {
	tab, done, err := b.newTab()
	if err != nil {
		return err
	}
	defer done()
	tab.Server.Throttle(10e6, 40*time.Millisecond)
	for _, visit := range visits {
		if err := errors.Join(tab.Navigate("about:blank"), visitAndSettle(tab, path)); err != nil {
			return err
		}
		for i, name := range []string{"first-contentful-paint", "heaplab-ready"} {
			mark, err := tab.Eval(`name => performance.getEntriesByName(name)[0].startTime`, name)
			if err != nil {
				return fmt.Errorf("reading %s: %w", name, err)
			}
			visit[i] = duration(mark.Value.Num())
		}
	}
	return nil
}

func (b bench) size() error {
	files, err := filepath.Glob(filepath.Join(b.site, "*", "*.wasm.gz"))
	if err != nil || len(files) != 1 {
		return fmt.Errorf("expected one wasm in %s, found %q", b.site, files)
	}
	info, err := os.Stat(files[0])
	if err != nil {
		return err
	}
	fmt.Printf("\nThe wasm is %.2f MB gzipped.\n", float64(info.Size())/1e6)
	return nil
}
