//go:build !js

package e2e

import (
	"bytes"
	"fmt"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"heaplab/web/browser"
	"heaplab/web/browsertest"
)

// A teacher has the command with the site beside it, as in the archive, and neither Go nor Node.
type teacher struct {
	t    *testing.T
	home string
}

// newTeacher starts the course "gc" with the lesson "first-lesson".
func newTeacher(t *testing.T) teacher {
	t.Helper()
	site, err := browser.SiteDir()
	require.NoError(t, err)
	tr := teacher{t, filepath.Join(t.TempDir(), "我的 课程")}
	require.NoError(t, os.CopyFS(tr.path("heaplab/site"), os.DirFS(site)))
	// With the Makefile's settings, so that only the linking is left to do.
	build := exec.Command("go", "build", "-trimpath", "-ldflags=-s -w", "-o", tr.path("heaplab"), "heaplab/cmd/heaplab")
	build.Env = append(build.Environ(), "CGO_ENABLED=0")
	output, err := build.CombinedOutput()
	require.NoError(t, err, string(output))
	tr.run("course", "new", "gc")
	return tr
}

func (tr teacher) path(name string) string { return filepath.Join(tr.home, filepath.FromSlash(name)) }

func (tr teacher) command(args ...string) *exec.Cmd {
	command := exec.Command(tr.path("heaplab/heaplab"), args...)
	command.Dir, command.Env = tr.home, []string{"PATH="}
	return command
}

func (tr teacher) try(args ...string) (string, error) {
	output, err := tr.command(args...).CombinedOutput()
	return string(output), err
}

func (tr teacher) run(args ...string) {
	tr.t.Helper()
	output, err := tr.try(args...)
	require.NoError(tr.t, err, output)
}

func (tr teacher) edit(name, from, to string) {
	tr.t.Helper()
	path := tr.path("gc/first-lesson/" + name)
	content, err := os.ReadFile(path)
	require.NoError(tr.t, err)
	require.Contains(tr.t, string(content), from)
	require.NoError(tr.t, os.WriteFile(path, bytes.Replace(content, []byte(from), []byte(to), 1), 0o644))
}

// visit hosts a folder, and opens a page of it.
func (tr teacher) visit(dir, path string) *browsertest.Tab {
	tr.t.Helper()
	tr.t.Setenv("HEAPLAB_SITE", tr.path(dir))
	tab := browsertest.New(tr.t, "/~prof/")
	tab.Server.Intercept(func(w http.ResponseWriter, r *http.Request, files http.Handler) {
		r.Header.Del("If-Modified-Since") // a test may build twice in one second
		files.ServeHTTP(w, r)
	})
	require.NoError(tr.t, tab.Visit(path))
	return tab
}

// youngCollections is the answer to the new lesson's step "count".
const youngCollections = 5

func answerCount(t *testing.T, tab *browsertest.Tab) {
	t.Helper()
	paste(tab, "#number", strconv.Itoa(youngCollections))
	tab.Click("#submit")
	waitFor(t, tab, "#skip, #verdict")
	tab.MustEval(`() => document.getElementById("skip")?.click()`)
	waitFor(t, tab, "#verdict.right")
}

func TestPackagedCommandRunsAndServes(t *testing.T) {
	teacher := newTeacher(t)
	output, err := teacher.try("run", "-XX:+UseSerialGC", "-Xmx20m", "-Xms20m", "-Xmn5m", "-XX:+PrintGC", "gc/first-lesson/Pages.java")
	require.NoError(t, err, output)
	assert.Equal(t, youngCollections, strings.Count(output, "[GC "), output)

	server := teacher.command("serve", "--addr", "127.0.0.1:0")
	printed, err := server.StdoutPipe()
	require.NoError(t, err)
	require.NoError(t, server.Start())
	defer func() { _, _ = server.Process.Kill(), server.Wait() }()
	var address string
	_, err = fmt.Fscanf(printed, "HeapLab is at %s", &address)
	require.NoError(t, err)
	response, err := http.Get(address + "zh/playground/")
	require.NoError(t, err)
	defer response.Body.Close()
	assert.Equal(t, http.StatusOK, response.StatusCode)
}

func TestTeachersSiteWorksInBothLanguagesAndOffline(t *testing.T) {
	const markup = `<img src=x onerror=alert(1)></script> List<String>`
	teacher := newTeacher(t)
	teacher.run("course", "new", "gc", "--name", "第二课", "--lang", "zh")
	for _, words := range []string{"How often", "Count a program's", "Eden fills up", "Each turn"} {
		teacher.edit("en.md", words, markup+" "+words)
	}
	teacher.run("course", "build", "gc")

	tab := teacher.visit("gc/site", "")
	assert.Equal(t, 2, strings.Count(tab.Text(".lessons"), markup))
	assert.Len(t, tab.MustElements(".lessons li"), 2)
	require.NoError(t, tab.GoOffline())
	tab.Click("#begin")
	waitFor(t, tab, "html[data-ready] .guide")
	assert.Equal(t, 3, strings.Count(tab.Text(".guide"), markup))
	tab.Click("#language")
	waitFor(t, tab, "html[data-ready][lang=zh-Hans] .guide")

	require.NoError(t, tab.Visit("zh/lessons/第二课/#count"))
	assert.Equal(t, "一次又一次", tab.Text("h1"))
	answerCount(t, tab)
}

func TestFailedBuildLeavesTheLastOne(t *testing.T) {
	teacher := newTeacher(t)
	builds := map[string][]string{"gc/site/worker.js": {"course", "build", "gc"}, "gc/scorm.zip": {"course", "build", "--scorm", "gc"}}
	before := map[string][]byte{}
	for name, args := range builds {
		teacher.run(args...)
		teacher.run(args...)
		before[name], _ = os.ReadFile(teacher.path(name))
	}
	for _, options := range [][]string{{"--out", "gc/first-lesson/en.md"}, {"--scorm", "--out", "gc/first-lesson/en.md"}} {
		output, err := teacher.try(append([]string{"course", "build", "gc"}, options...)...)
		assert.Error(t, err, output)
	}
	teacher.edit("en.md", "{{eden size}}", "{{no such figure}}")
	for name, args := range builds {
		output, err := teacher.try(args...)
		assert.Error(t, err, output)
		after, err := os.ReadFile(teacher.path(name))
		require.NoError(t, err)
		assert.True(t, bytes.Equal(before[name], after), name)
	}
}

func TestSitesOnOneOriginKeepApart(t *testing.T) {
	teacher := newTeacher(t)
	teacher.run("course", "build", "gc", "--out", "www")
	teacher.run("course", "build", "gc", "--out", "www/inner")
	const step = "lessons/first-lesson/#count"
	tab := teacher.visit("www", step)
	answerCount(t, tab)
	waitFor(t, tab, "html[data-offline]")

	require.NoError(t, tab.Visit("inner/"+step))
	assert.False(t, tab.MustHas("#verdict"))
	require.NoError(t, tab.GoOffline())
	require.NoError(t, tab.Visit("inner/zh/playground/"))
	require.NoError(t, tab.Visit(step))
	waitFor(t, tab, "#verdict.right")
}
