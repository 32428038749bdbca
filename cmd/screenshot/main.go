//go:build !js

// Command screenshot photographs a page of the built site (dist/site, or the
// folder in HEAPLAB_SITE), and prints the console's errors.
//
//	go run ./cmd/screenshot -size 390x800 -dark -o phone.png zh/playground/
package main

import (
	"errors"
	"flag"
	"fmt"
	"log"
	"time"

	"heaplab/web/browser"
)

var (
	output = flag.String("o", "screenshot.png", "the `file` to write")
	size   = flag.String("size", "1366x800", "the viewport, as `WIDTHxHEIGHT`")
	dark   = flag.Bool("dark", false, "use the dark theme")
	script = flag.String("js", "", "`statements` to run once the page is interactive; they may await and return")
	wait   = flag.Duration("wait", 300*time.Millisecond, "how long to wait before the picture")
)

func main() {
	log.SetFlags(0)
	flag.Parse()
	if err := run(flag.Arg(0)); err != nil {
		log.Fatal(err)
	}
}

func run(path string) error {
	dir, err := browser.SiteDir()
	if err != nil {
		return err
	}
	server := browser.Serve(dir, "/heaplab/")
	defer server.Close()
	chromium, err := browser.Launch()
	if err != nil {
		return err
	}
	defer chromium.Close()
	tab, err := chromium.NewTab(server)
	if err != nil {
		return err
	}

	// A page that went wrong is worth a picture too.
	err = stage(tab, path)
	time.Sleep(*wait)
	for _, problem := range tab.Problems() {
		log.Print("console: ", problem)
	}
	return errors.Join(err, tab.SaveScreenshot(*output))
}

func stage(tab *browser.Tab, path string) error {
	var width, height int
	if _, err := fmt.Sscanf(*size, "%dx%d", &width, &height); err != nil {
		return fmt.Errorf("-size %s: want WIDTHxHEIGHT", *size)
	}
	theme := "light"
	if *dark {
		theme = "dark"
	}
	if err := errors.Join(tab.Resize(width, height), tab.Prefer("color-scheme", theme), tab.Visit(path)); err != nil {
		return err
	}
	result, err := tab.Eval("async () => {" + *script + "\n}")
	if err == nil && !result.Value.Nil() {
		fmt.Println(result.Value.JSON("", "  "))
	}
	return err
}
