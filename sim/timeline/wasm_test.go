package timeline_test

import (
	"flag"
	"fmt"
	"os/exec"
	"path/filepath"
	"runtime"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"heaplab/sim/event"
)

var nativeStates = flag.String("native-states", "", "what the native run of the WebAssembly test reached")

// The test runs itself again in WebAssembly, along with those that step and rewind, and hands over what it found.
func TestWebAssemblyReachesTheSameState(t *testing.T) {
	var states []string
	for _, jdk := range []string{"7", "8", "21"} {
		m := launch(t, workshop, "--jdk", jdk)
		m.Run(event.Never)
		require.NoError(t, m.Fault())
		states = append(states, fmt.Sprintf("%d:%016x", m.Now(), m.Hash()))
	}
	if runtime.GOOS == "js" {
		require.Equal(t, *nativeStates, strings.Join(states, ","))
		return
	}

	binary := filepath.Join(t.TempDir(), "timeline.wasm")
	build := exec.Command("go", "test", "-c", "-o", binary)
	build.Env = append(build.Environ(), "GOOS=js", "GOARCH=wasm")
	output(t, build)

	runner := filepath.Join(output(t, exec.Command("go", "env", "GOROOT")), "lib", "wasm", "wasm_exec_node.js")
	node := exec.Command(output(t, exec.Command("node", "-p", "process.execPath")), runner, binary,
		"-test.v", "-test.run", "TheSameState|SeekLands", "-native-states", strings.Join(states, ","))
	node.Env = []string{} // Go's runner has room for only a few kilobytes of it
	require.Contains(t, output(t, node), "--- PASS: "+t.Name())
}

func output(t *testing.T, command *exec.Cmd) string {
	t.Helper()
	printed, err := command.CombinedOutput()
	require.NoError(t, err, string(printed))
	return strings.TrimSpace(string(printed))
}
