package main

import (
	"os"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func newCase(t *testing.T) string {
	t.Helper()
	dir := t.TempDir()
	for name, text := range map[string]string{
		"Hello.java":    `class Hello { public static void main(String[] args) { System.out.print("hello"); System.exit(3); } }`,
		"case.json":     `{"jdk": 8, "flags": ["-Xint"]}`,
		"expected.json": `{}`,
	} {
		require.NoError(t, os.WriteFile(filepath.Join(dir, name), []byte(text), 0o600))
	}
	return dir
}

func TestARecordedCaseNeedsNoJDK(t *testing.T) {
	t.Setenv("JDK8_HOME", "")
	dir := newCase(t)
	require.NoError(t, recordAll([]string{dir}))

	require.NoError(t, os.Remove(filepath.Join(dir, "expected.json")))
	assert.ErrorContains(t, recordAll([]string{dir}), "set JDK8_HOME")
}

func TestAFailingProgramIsRecorded(t *testing.T) {
	if os.Getenv("JDK8_HOME") == "" {
		t.Skip("needs JDK8_HOME")
	}
	dir := newCase(t)
	require.NoError(t, os.Remove(filepath.Join(dir, "expected.json")))
	require.NoError(t, recordAll([]string{dir}))

	recorded, err := os.ReadFile(filepath.Join(dir, "expected.json"))
	require.NoError(t, err)
	assert.JSONEq(t, `{"stdout": "hello", "stderr": "", "exit": 3}`, string(recorded))
}
