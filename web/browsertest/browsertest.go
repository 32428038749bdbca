//go:build !js

// Package browsertest gives a test a browser tab on the built site.
//
// Each tab is a first-time visitor with a server of its own, which hosts the
// site under a sub-path and a strict Content Security Policy. A console error or
// a request to another origin fails the test, and so do rod's Must methods.
//
//	func TestMain(m *testing.M) { browsertest.Main(m) }
//
//	func TestHome(t *testing.T) {
//		tab := browsertest.Open(t, "zh/")
//		assert.Contains(t, tab.Text("h1"), "HeapLab")
//	}
package browsertest

import (
	"context"
	"errors"
	"os"
	"sync"
	"testing"
	"time"

	"github.com/go-rod/rod/lib/utils"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"heaplab/web/browser"
)

// timeLimit ends a test that waits for something that never comes.
const timeLimit = 3 * time.Minute

var (
	shared *browser.Browser
	launch = sync.OnceValue(func() (err error) {
		shared, err = browser.Launch()
		return err
	})
)

// Main runs a package's tests, and then closes the browser that they shared.
func Main(m *testing.M) {
	m.Run()
	if shared != nil {
		shared.Close()
	}
}

// Tab is a browser tab that belongs to one test.
type Tab struct {
	*browser.Tab
	t              *testing.T
	problemsWanted bool
}

// Open returns a tab on a path below the site's root, once the page is interactive. It has no service worker.
func Open(t *testing.T, path string) *Tab {
	t.Helper()
	tab := New(t, coursePrefix).WithoutWorker()
	require.NoError(t, tab.Visit(path))
	return tab
}

// OpenWithWorker is Open for a test that goes offline, or meets a new release.
func OpenWithWorker(t *testing.T, path string) *Tab {
	t.Helper()
	tab := New(t, coursePrefix)
	require.NoError(t, tab.Visit(path))
	return tab
}

const coursePrefix = "/course/heaplab/"

// WithoutWorker keeps the tab's pages from starting the service worker, which stores some 600 files for each new visitor.
func (tab *Tab) WithoutWorker() *Tab {
	tab.MustEvalOnNewDocument(`if (window.ServiceWorkerContainer) ServiceWorkerContainer.prototype.register = () => new Promise(() => {})`)
	return tab
}

// New returns an empty tab whose server hosts the site under prefix. Without a
// browser it skips the test, unless CI is set.
func New(t *testing.T, prefix string) *Tab {
	t.Helper()
	err := launch()
	if errors.Is(err, browser.ErrNotFound) && os.Getenv("CI") == "" {
		t.Skipf("browser test skipped: %v", err)
	}
	require.NoError(t, err)
	dir, err := browser.SiteDir()
	require.NoError(t, err)
	server := browser.Serve(dir, prefix)
	t.Cleanup(server.Close)
	opened, err := shared.NewTab(server)
	require.NoError(t, err)
	t.Cleanup(func() { assert.NoError(t, opened.Close()) })
	return adopt(t, opened)
}

// OpenAnother is Open for a second tab of the same visitor.
func (tab *Tab) OpenAnother(path string) *Tab {
	tab.t.Helper()
	opened, err := tab.Another()
	require.NoError(tab.t, err)
	another := adopt(tab.t, opened)
	require.NoError(tab.t, another.Visit(path))
	return another
}

// For lends the tab to a subtest, which gets its failures and a time limit of its own.
func (tab *Tab) For(t *testing.T) *Tab {
	page := tab.Page
	t.Cleanup(func() { tab.Page = page })
	return bind(t, tab.Tab)
}

func bind(t *testing.T, opened *browser.Tab) *Tab {
	tab := &Tab{Tab: opened, t: t}
	// rod's own waits grow from 100 ms to a second, and would be most of a test's time.
	often := func() utils.Sleeper { return utils.BackoffSleeper(10*time.Millisecond, 50*time.Millisecond, nil) }
	tab.Page = tab.Page.Context(context.Background()).Timeout(timeLimit).Sleeper(often).WithPanic(func(cause any) {
		require.FailNowf(t, "a browser action failed", "%v; console: %q", cause, tab.Problems())
	})
	return tab
}

func adopt(t *testing.T, opened *browser.Tab) *Tab {
	tab := bind(t, opened)
	t.Cleanup(func() {
		if !tab.problemsWanted {
			assert.Empty(t, tab.Problems(), "the browser reported problems")
		}
	})
	return tab
}

// ExpectProblems lets a test that breaks something on purpose pass despite console errors.
func (tab *Tab) ExpectProblems() {
	tab.problemsWanted = true
}

// Text waits for an element, and returns the text that a reader sees in it.
func (tab *Tab) Text(selector string) string {
	tab.t.Helper()
	require.NoError(tab.t, tab.WaitFor(selector))
	return tab.MustElement(selector).MustText()
}

// Click waits for an element, and clicks it with the mouse.
func (tab *Tab) Click(selector string) {
	tab.t.Helper()
	require.NoError(tab.t, tab.WaitFor(selector))
	tab.MustElement(selector).MustClick()
}

// Refresh reloads the page, and waits until it is interactive again.
func (tab *Tab) Refresh() {
	tab.t.Helper()
	tab.MustReload()
	require.NoError(tab.t, tab.WaitReady())
}
