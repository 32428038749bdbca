package main

import (
	"encoding/json"
	"os"
	"path/filepath"
	"strconv"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"heaplab/sim/flags"
)

func TestASeedNamesItsPrograms(t *testing.T) {
	first, _ := batch{seed: 1, jdk: 8}.generate(0)
	again, _ := batch{seed: 1, jdk: 21, tlab: true}.generate(0)
	other, _ := batch{seed: 2, jdk: 8}.generate(0)
	assert.Equal(t, first, again)
	assert.NotEqual(t, first, other)
}

func TestEveryCaseHasFlagsThatItsJDKAccepts(t *testing.T) {
	for _, jdk := range []int{7, 8, 21} {
		dir, b := t.TempDir(), batch{seed: 3, count: 20, jdk: jdk}
		require.NoError(t, b.write(dir))

		files, err := filepath.Glob(filepath.Join(dir, "*", "case.json"))
		require.NoError(t, err)
		require.Len(t, files, b.count*len(collectors))
		for _, file := range files {
			text, err := os.ReadFile(file)
			require.NoError(t, err)
			var about description
			require.NoError(t, json.Unmarshal(text, &about))
			options, err := flags.Parse(append([]string{"--jdk", strconv.Itoa(jdk)}, about.Flags...))
			require.NoError(t, err)
			assert.Empty(t, options.Notices)
			assert.FileExists(t, filepath.Join(filepath.Dir(file), "Main.java"))
		}
	}
}

func TestAnUnknownJDKIsRefused(t *testing.T) {
	assert.ErrorContains(t, batch{jdk: 11, count: 1}.write(t.TempDir()), "no JDK 11")
}
