package main

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"golang.org/x/text/encoding/simplifiedchinese"
	"golang.org/x/text/encoding/unicode"
)

type result struct {
	stdout, stderr string
	status         int
}

func heaplab(args ...string) result {
	var stdout, stderr strings.Builder
	status := command(args, &stdout, &stderr)
	return result{stdout.String(), stderr.String(), status}
}

func runSource(t *testing.T, source string, args ...string) result {
	t.Helper()
	file := filepath.Join(t.TempDir(), "Any.java")
	require.NoError(t, os.WriteFile(file, []byte(source), 0o600))
	return heaplab(append(append([]string{"run"}, args...), file)...)
}

func inMain(body string) string {
	return "import java.util.*;\nclass Demo {\n  public static void main(String[] args) {\n" + body + "\n  }\n}\n"
}

const serial = "-XX:+UseSerialGC"

func TestHelp(t *testing.T) {
	for _, args := range [][]string{{"--help"}, {"run", "--help"}, {"help", "run"}} {
		got := heaplab(args...)
		assert.Equal(t, 0, got.status)
		assert.Contains(t, got.stdout, "heaplab run [--jdk 7|8|21]")
	}
}

func TestBadCommandLinesNameTheCause(t *testing.T) {
	for want, args := range map[string][]string{
		`no command "walk"`:          {"walk"},
		"name a Java file":           {"run", "-Xmx20m"},
		"Missing.java: no such file": {"run", "Missing.java"},
		"flags go before the file":   {"run", "Main.java", "-Xmx20m"},
	} {
		got := heaplab(args...)
		assert.Equal(t, usageStatus, got.status)
		assert.Contains(t, got.stderr, want)
	}
}

func TestARunThatNamesNoCollectorGetsItsJDKsDefault(t *testing.T) {
	for line, want := range map[string]string{
		"--jdk 7 -XX:+PrintGCDetails":                    "PSYoungGen",
		"-XX:+PrintGCDetails":                            "ParOldGen",
		"-XX:+PrintGCDetails -XX:-UseParallelOldGC":      "PSOldGen",
		"-XX:+PrintGCDetails -XX:MaxRAM=512m":            "PSYoungGen",
		"-XX:+PrintGCDetails --memory 1g":                "def new generation",
		"-XX:+PrintGCDetails -XX:ActiveProcessorCount=1": "def new generation",
		"-XX:+PrintGCDetails --survivors 1":              "def new generation",
		"--jdk 21 -Xlog:gc -XX:ActiveProcessorCount=1":   "Using Serial",
	} {
		got := runSource(t, inMain(""), strings.Fields(line)...)
		assert.Contains(t, got.stdout, want, line)
		assert.Empty(t, got.stderr, line)
	}
}

func TestFilesAsPeopleSaveThem(t *testing.T) {
	source := inMain(`System.out.println("回收"); // 注释`)
	utf16, err := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(source)
	require.NoError(t, err)
	gbk, err := simplifiedchinese.GBK.NewEncoder().String(source)
	require.NoError(t, err)

	want := result{stdout: "回收\n"}
	assert.Equal(t, want, runSource(t, "\ufeff"+strings.ReplaceAll(source, "\n", "\r\n"), serial))
	assert.Equal(t, want, runSource(t, utf16, serial))
	assert.Equal(t, want, runSource(t, gbk, serial, "--encoding", "GBK"))
	assert.Contains(t, runSource(t, gbk, serial).stderr, "--encoding")
}

func TestExitStatus(t *testing.T) {
	assert.Equal(t, 3, runSource(t, inMain(`System.exit(3);`), serial).status)

	got := runSource(t, inMain(`int[] none = new int[0]; none[1] = 1;`), serial)
	assert.Equal(t, 1, got.status)
	assert.Equal(t, "Exception in thread \"main\" java.lang.ArrayIndexOutOfBoundsException: 1\n\tat Demo.main(Any.java:4)\n", got.stderr)
}

func TestAHugeUntouchedArrayIsNearlyFree(t *testing.T) {
	got := runSource(t, inMain(`long[] all = new long[500_000_000]; System.gc(); System.out.println(all.length);`), serial, "-Xmx8g")
	assert.Equal(t, result{stdout: "500000000\n"}, got)
}

func TestInternedStringsAreCollected(t *testing.T) {
	got := runSource(t, inMain(`
		String kept = ("kept" + args.length).intern();
		for (int i = 0; i < 100000; i++) String.valueOf(i).intern();
		System.out.println(kept == "kept0");`), serial, "-Xmx4m", "--verify")
	assert.Equal(t, result{stdout: "true\n"}, got)
}

// A collection at every allocation finds any reference that the VM or a native fails to treat as a root.
func TestStressChangesNoOutput(t *testing.T) {
	for _, folder := range caseFolders(t, "../../testdata/conformance/java") {
		if want := readCase(t, folder); want.CompileErrorLine == 0 {
			t.Run(filepath.Base(folder), func(t *testing.T) {
				t.Parallel()
				source, err := os.ReadFile(filepath.Join(folder, "Main.java"))
				require.NoError(t, err)
				got := runSource(t, string(source), "--stress", "--startup-live", "8k", "--jdk", fmt.Sprint(want.JDK), "-Xmx16m")
				assert.Equal(t, want.Stdout, got.stdout)
				assert.Equal(t, want.Exit, got.status, got.stderr)
			})
		}
	}
}
