//go:build !js

package browser

import (
	"cmp"
	"errors"
	"fmt"
	"os"
	"slices"
	"strings"
	"sync"
	"time"

	"github.com/go-rod/rod"
	"github.com/go-rod/rod/lib/proto"
	"github.com/go-rod/rod/lib/utils"
)

// patience bounds each wait. It is generous, since a busy machine is not a failure.
const patience = 60 * time.Second

// Tab is a new visitor to one Server: it shares no cache or storage with other tabs.
type Tab struct {
	*rod.Page
	Server *Server

	profile  *rod.Browser
	mu       sync.Mutex
	problems []string
}

// NewTab opens an empty tab of 1366x800, in the light theme.
func (b *Browser) NewTab(server *Server) (*Tab, error) {
	profile, err := b.rod.Incognito()
	if err != nil {
		return nil, err
	}
	return openTab(profile, server)
}

// Another opens a second tab of the same visitor. Closing either closes both.
func (t *Tab) Another() (*Tab, error) { return openTab(t.profile, t.Server) }

func openTab(profile *rod.Browser, server *Server) (*Tab, error) {
	page, err := profile.Page(proto.TargetCreateTarget{})
	if err != nil {
		return nil, err
	}
	t := &Tab{Page: page, Server: server, profile: profile}
	go t.watch()()
	return t, errors.Join(t.Resize(1366, 800), t.Prefer("color-scheme", "light"))
}

// Close closes the tab and drops what it stored.
func (t *Tab) Close() error {
	return t.profile.Close()
}

// Visit goes to a path below the site's root, and waits until the page is interactive.
func (t *Tab) Visit(path string) error {
	if err := t.Timeout(patience).Navigate(t.Server.URL + path); err != nil {
		return err
	}
	return t.WaitReady()
}

// WaitReady waits for data-ready, and gives up as soon as the page says that it failed.
func (t *Tab) WaitReady() error {
	const failed = "#loader[data-state=failed], #loader[data-state=crashed]"
	if err := t.WaitFor("html[data-ready], " + failed); err != nil {
		return err
	}
	has, loader, err := t.Has(failed)
	if has {
		message, _ := loader.Text()
		return fmt.Errorf("the page says %q; console: %q", message, t.Problems())
	}
	return err
}

// WaitFor waits until something in the page matches a CSS selector.
func (t *Tab) WaitFor(selector string) error {
	often := func() utils.Sleeper { return utils.BackoffSleeper(10*time.Millisecond, 50*time.Millisecond, nil) }
	page := t.Timeout(patience).Sleeper(often)
	_, err := page.Element(selector)
	if err != nil && strings.Contains(err.Error(), "target navigated") { // a link was being followed
		_, err = page.Element(selector)
	}
	if err != nil {
		return fmt.Errorf("waiting for %s: %w; console: %q", selector, err, t.Problems())
	}
	return nil
}

// GoOffline waits until the site is cached, then stops the server and empties
// the browser's HTTP cache, so that only the service worker can answer.
func (t *Tab) GoOffline() error {
	if err := t.WaitFor("html[data-offline]"); err != nil {
		return err
	}
	t.Server.Close()
	return proto.NetworkClearBrowserCache{}.Call(t)
}

// Resize sets the viewport's size in CSS pixels.
func (t *Tab) Resize(width, height int) error {
	return t.SetViewport(&proto.EmulationSetDeviceMetricsOverride{Width: width, Height: height, DeviceScaleFactor: 1})
}

// Prefer sets one system preference and resets the others: ("color-scheme",
// "dark") or ("reduced-motion", "reduce").
func (t *Tab) Prefer(feature, value string) error {
	features := []*proto.EmulationMediaFeature{{Name: "prefers-" + feature, Value: value}}
	return proto.EmulationSetEmulatedMedia{Features: features}.Call(t)
}

// SaveScreenshot writes the viewport to a PNG file.
func (t *Tab) SaveScreenshot(path string) error {
	png, err := t.Timeout(patience).Screenshot(false, nil)
	if err != nil {
		return err
	}
	return os.WriteFile(path, png, 0o644)
}

// Problems lists the console's errors and warnings, uncaught exceptions, Go
// panics and requests to other origins so far.
func (t *Tab) Problems() []string {
	t.mu.Lock()
	defer t.mu.Unlock()
	return slices.Clone(t.problems)
}

func (t *Tab) note(problem ...string) {
	t.mu.Lock()
	defer t.mu.Unlock()
	t.problems = append(t.problems, strings.Join(problem, " "))
}

// watch subscribes to the tab's events, and returns the loop that receives them.
func (t *Tab) watch() func() {
	return t.EachEvent(
		func(e *proto.RuntimeConsoleAPICalled) {
			var words []string
			for _, arg := range e.Args {
				words = append(words, cmp.Or(arg.Description, arg.Value.Str()))
			}
			text := strings.Join(words, " ")
			if e.Type == "error" || e.Type == "warning" || strings.HasPrefix(text, "panic:") {
				t.note(text)
			}
		},
		func(e *proto.RuntimeExceptionThrown) {
			if thrown := e.ExceptionDetails.Exception; thrown != nil {
				t.note(e.ExceptionDetails.Text, thrown.Description)
			} else {
				t.note(e.ExceptionDetails.Text)
			}
		},
		func(e *proto.LogEntryAdded) {
			if e.Entry.Level == proto.LogLogEntryLevelError {
				t.note(e.Entry.Text, e.Entry.URL)
			}
		},
		func(e *proto.NetworkRequestWillBeSent) {
			if url := e.Request.URL; strings.HasPrefix(url, "http") && !strings.HasPrefix(url, t.Server.origin) {
				t.note("request to another origin:", url)
			}
		},
	)
}
