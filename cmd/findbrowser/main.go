//go:build !js

// Command findbrowser prints the browser that the tests use, installing one
// where it can. "go test" hides skipped tests, so "make test" runs this to say
// when the browser tests were among them.
package main

import (
	"errors"
	"fmt"
	"log"
	"os"

	"heaplab/web/browser"
)

func main() {
	log.SetFlags(0)
	switch path, err := browser.Find(); {
	case err == nil:
		fmt.Println("Browser tests use", path)
	case errors.Is(err, browser.ErrNotFound) && os.Getenv("CI") == "":
		fmt.Println("BROWSER TESTS SKIPPED:", err)
	default:
		log.Fatal(err)
	}
}
