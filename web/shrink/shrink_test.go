//go:build !js

package shrink_test

import (
	"bytes"
	"compress/gzip"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"heaplab/web/shrink"
)

func TestAShrunkProgramIsSmallerAndDoesTheSame(t *testing.T) {
	const program = "./testdata/exercise"
	file := filepath.Join(t.TempDir(), "exercise.wasm")
	build := exec.Command("go", "build", "-ldflags=-s -w", "-o", file, program)
	build.Env = append(build.Environ(), "GOOS=js", "GOARCH=wasm")
	output(t, build)
	linked, err := os.ReadFile(file)
	require.NoError(t, err)

	shrunk, err := shrink.Wasm(linked)
	require.NoError(t, err)
	assert.Less(t, gzipped(t, shrunk), gzipped(t, linked)*3/4)

	require.NoError(t, os.WriteFile(file, shrunk, 0o600))
	runner := filepath.Join(output(t, exec.Command("go", "env", "GOROOT")), "lib", "wasm", "wasm_exec_node.js")
	node := exec.Command(output(t, exec.Command("node", "-p", "process.execPath")), runner, file)
	node.Env = []string{"GODEBUG=clobberfree=1"} // so that a pointer which the collector missed shows
	assert.Equal(t, output(t, exec.Command("go", "run", program)), output(t, node))
}

func TestOtherFilesAreRefused(t *testing.T) {
	_, err := shrink.Wasm([]byte("#!/bin/sh"))
	assert.ErrorContains(t, err, "not a WebAssembly module")
}

func gzipped(t *testing.T, content []byte) int {
	t.Helper()
	var packed bytes.Buffer
	writer := gzip.NewWriter(&packed)
	_, err := writer.Write(content)
	require.NoError(t, err)
	require.NoError(t, writer.Close())
	return packed.Len()
}

func output(t *testing.T, command *exec.Cmd) string {
	t.Helper()
	printed, err := command.CombinedOutput()
	require.NoError(t, err, string(printed))
	return strings.TrimSpace(string(printed))
}
