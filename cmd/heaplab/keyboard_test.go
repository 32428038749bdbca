package main

import (
	"io"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func runWithInput(t *testing.T, body string, stdin io.Reader) string {
	path := filepath.Join(t.TempDir(), "A.java")
	source := "class A { public static void main(String[] args) throws Exception { " + body + " } }"
	require.NoError(t, os.WriteFile(path, []byte(source), 0o600))
	var stdout, stderr strings.Builder
	require.Zero(t, run([]string{path}, stdin, &stdout, &stderr), stderr.String())
	return stdout.String()
}

func TestStandardInputIsReadToItsEnd(t *testing.T) {
	const count = `byte[] b = new byte[3000]; int total = System.in.read() > 0 ? 1 : 0;
		for (int n; (n = System.in.read(b)) >= 0; ) total += n;
		System.out.print(total + " " + System.in.read());`
	assert.Equal(t, "0 -1", runWithInput(t, count, strings.NewReader("")))
	assert.Equal(t, "40000 -1", runWithInput(t, count, strings.NewReader(strings.Repeat("堆\n", 10_000))))
}

func TestOtherThreadsGoOnWhileOneWaitsForInput(t *testing.T) {
	silent, keys := io.Pipe()
	defer keys.Close()
	assert.Equal(t, "done", runWithInput(t, `new Thread(() -> {
			for (int i = 0; i < 3000000; i++) { }
			System.out.print("done");
			System.exit(0);
		}).start();
		System.in.read();`, silent))
}
