package main

import (
	"bytes"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// teach runs "heaplab course". Building a site needs the wasm, and is tested in web/e2e.
func teach(args ...string) (status int, output string) {
	var printed strings.Builder
	status = command(append([]string{"course"}, args...), &printed, &printed)
	return status, printed.String()
}

func startCourse(t *testing.T, options ...string) {
	t.Helper()
	t.Chdir(t.TempDir())
	status, output := teach(append([]string{"new", "gc"}, options...)...)
	require.Zero(t, status, output)
}

// rewrite changes a file of the new lesson, and returns the place of the change.
func rewrite(t *testing.T, name, from, to string) string {
	t.Helper()
	path := filepath.Join("gc", "first-lesson", name)
	content, err := os.ReadFile(path)
	require.NoError(t, err)
	before, _, found := strings.Cut(string(content), from)
	require.True(t, found, from)
	require.NoError(t, os.WriteFile(path, bytes.Replace(content, []byte(from), []byte(to), 1), 0o644))
	return fmt.Sprintf("%s:%d: ", path, strings.Count(before, "\n")+1)
}

func TestNewLessonsPassTheCheckAndAreNeverOverwritten(t *testing.T) {
	startCourse(t)
	rewrite(t, "en.md", "How often", "My own: how often")
	status, output := teach("new", "gc")
	assert.Equal(t, 1, status)
	assert.Contains(t, output, "exists already")
	status, _ = teach("new", "--lang", "zh", "gc", "--name", "第二课")
	require.Zero(t, status)

	status, output = teach("check", "gc")
	assert.Zero(t, status)
	assert.Equal(t, "ok  gc/first-lesson (en; steps: 3)\nok  gc/第二课 (zh; steps: 3)\n", filepath.ToSlash(output))

	t.Chdir("gc/first-lesson")
	lessons, err := playCourse(".", new(strings.Builder))
	require.NoError(t, err)
	assert.Equal(t, "My own: how often is Eden collected?", lessons[0].Title)
}

func TestCheckNamesTheFileAndLineOfAMistake(t *testing.T) {
	for what, c := range map[string]struct{ file, from, to string }{
		"a moment that never comes": {planFile, "to: 1st young", "to: 90th young"},
		"a wrong figure":            {planFile, "    to: end", "    expect: [young collections = 99]\n    to: end"},
		"a failing solution":        {planFile, "solution: large", "solution: small"},
		"an unknown figure":         {"en.md", "{{eden size}}", "{{edn size}}"},
		"another encoding":          {"en.md", "Watch what", "\xbf\xb4 what"},
	} {
		t.Run(what, func(t *testing.T) {
			startCourse(t)
			place := rewrite(t, c.file, c.from, c.to)
			for _, action := range []string{"check", "build"} {
				status, output := teach(action, "gc")
				assert.Equal(t, 1, status)
				assert.True(t, strings.HasPrefix(output, place), "%q should begin with %q", output, place)
			}
			assert.NoDirExists(t, "gc/site")
		})
	}
}

func TestLessonsSavedOnWindowsAreTheSame(t *testing.T) {
	startCourse(t, "--lang", "zh")
	want, err := playCourse("gc", new(strings.Builder))
	require.NoError(t, err)
	for _, name := range []string{planFile, "zh.md", "Pages.java"} {
		path := filepath.Join("gc", "first-lesson", name)
		content, err := os.ReadFile(path)
		require.NoError(t, err)
		require.NoError(t, os.WriteFile(path, []byte("\uFEFF"+strings.ReplaceAll(string(content), "\n", "\r\n")), 0o644))
	}
	got, err := playCourse("gc", new(strings.Builder))
	require.NoError(t, err)
	assert.Equal(t, want, got)
}

func TestCourseExplainsItself(t *testing.T) {
	startCourse(t)
	require.NoError(t, os.CopyFS("misnamed/a", os.DirFS("gc/first-lesson")))
	require.NoError(t, os.Rename("misnamed/a/lesson.yaml", "misnamed/a/lesson.yml"))
	for _, c := range []struct {
		args   string
		status int
		says   string
	}{
		{"--help", 0, "Usage: heaplab course"},
		{"build --help", 0, "--scorm"},
		{"", 2, "new, check or build"},
		{"make gc", 2, `no action "make"`},
		{"check", 2, "name the folder"},
		{"check --scorm gc", 2, "-scorm"},
		{"new --lang fr gc", 2, "en or zh"},
		{"new --name ../x gc", 1, "cannot be a lesson's name"},
		{"new gc/first-lesson", 1, "is a lesson itself"},
		{"check nowhere", 1, "nowhere"},
		{"check .", 1, "heaplab course new ."},
		{"check misnamed", 1, "has no lesson.yaml"},
		{"build gc", 1, `beside its folder "site"`},
	} {
		status, output := teach(strings.Fields(c.args)...)
		assert.Equal(t, c.status, status, c.args)
		assert.Contains(t, output, c.says, c.args)
	}
}
