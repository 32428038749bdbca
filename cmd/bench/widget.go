//go:build !js

package main

import (
	"fmt"
	"net/http"
	"net/http/httptest"
	"os"
	"strings"
	"time"
)

const coursePage = `<!doctype html><iframe src="%sembed/" width="680" height="480"></iframe>`

const sendRun = `message => new Promise((resolve) => {
	const start = performance.now();
	onmessage = ({ data }) => data.type === "heaplab:finished" && resolve({ ...data, took: performance.now() - start });
	frames[0].postMessage({ type: "heaplab:run", ...message }, "*");
})`

// widget returns a trial in which a course page sends the program to its frame, and waits for the result.
func (b bench) widget(p program, jdk int) (run trial, done func(), err error) {
	source, err := os.ReadFile(p.file)
	if err != nil {
		return nil, nil, err
	}
	tab, closeTab, err := b.newTab()
	if err != nil {
		return nil, nil, err
	}
	course := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) {
		fmt.Fprintf(w, coursePage, tab.Server.URL)
	}))
	run = func() (time.Duration, error) {
		answer, err := tab.Eval(sendRun, map[string]any{"source": string(source), "flags": p.Flags, "jdk": jdk})
		if err != nil {
			return 0, err
		}
		if printed := answer.Value.Get("stdout").Str(); !strings.Contains(printed, p.lastWords()) {
			return 0, fmt.Errorf("the widget printed %q for %s", printed, p.file)
		}
		return duration(answer.Value.Get("took").Num()), nil
	}
	done = func() {
		closeTab()
		course.Close()
	}
	if err := tab.Navigate(course.URL); err != nil {
		return nil, nil, err
	}
	return run, done, tab.WaitLoad()
}
