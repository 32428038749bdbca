//go:build !js

package e2e

import (
	"cmp"
	"encoding/json"
	"fmt"
	"net/http"
	"net/http/httptest"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/go-rod/rod"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"heaplab/web/browsertest"
)

// A coursePage is a teacher's page on a site of its own. It keeps what its frames tell it in "heard".
type coursePage struct {
	*browsertest.Tab
	t *testing.T
}

const courseHead = `<!doctype html><meta charset="utf-8"><link rel="icon" href="data:,"><body style="margin:0"><script>
const frameList = () => [...document.querySelectorAll("iframe")], heard = [];
addEventListener("message", (e) => heard.push({ ...e.data, from: frameList().findIndex((f) => f.contentWindow === e.source) }));
const told = (type, from = 0) => heard.filter((m) => (m.type ?? m.subject) === type && m.from === from);
const ask = (message, to = 0) => frameList()[to].contentWindow.postMessage(message, "*");
</script>`

// openCourse shows some markup, in which SITE/ stands for the lab's address.
func openCourse(t *testing.T, tab *browsertest.Tab, markup string) coursePage {
	t.Helper()
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) {
		fmt.Fprint(w, courseHead, strings.ReplaceAll(markup, "SITE/", tab.Server.URL))
	}))
	address := strings.Replace(server.URL, "127.0.0.1", "localhost", 1)
	tab.ExpectProblems()
	t.Cleanup(func() {
		server.Close()
		assert.Empty(t, slices.DeleteFunc(tab.Problems(), func(problem string) bool {
			return strings.HasPrefix(problem, "request to another origin: http://localhost:")
		}))
	})
	tab.MustNavigate(address).MustWaitLoad()
	return coursePage{tab, t}
}

func iframe(query, attributes string) string {
	return `<iframe src="SITE/embed/` + query + `" width="680" height="480" style="border:0" ` + attributes + `></iframe>`
}

func (c coursePage) frame(index int) *rod.Page { return c.MustElements("iframe")[index].MustFrame() }

// started scrolls to a frame, and waits until it is interactive.
func (c coursePage) started(index int) *rod.Page {
	c.MustEval(`i => frameList()[i].scrollIntoView()`, index)
	c.hear("heaplab:ready", index, 1)
	frame := c.frame(index)
	frame.MustElement("html[data-ready]")
	return frame
}

// hear waits for the nth message of a type from a frame, and returns it.
func (c coursePage) hear(kind string, from, nth int) (message map[string]any) {
	encoded := c.MustEval(`async (type, from, n) => {
		while (told(type, from).length < n) await new Promise((next) => addEventListener("message", next, { once: true }));
		return JSON.stringify({ ...told(type, from)[n - 1], from: undefined });
	}`, kind, from, nth).Str()
	require.NoError(c.t, json.Unmarshal([]byte(encoded), &message))
	return message
}

func (c coursePage) run(source string, jdk int, flags ...string) {
	c.MustEval(`message => ask(message)`, map[string]any{"type": "heaplab:run", "source": source, "jdk": jdk, "flags": flags})
}

func TestRunMessageGivesWhatTheCommandGives(t *testing.T) {
	cases, err := filepath.Glob("../../testdata/conformance/*/*/case.json")
	require.NoError(t, err)
	require.NotEmpty(t, cases)
	command := newTeacher(t)
	for batch := range slices.Chunk(cases, 40) { // a tab has a time limit
		t.Run(filepath.Base(filepath.Dir(batch[0])), func(t *testing.T) {
			t.Parallel()
			runInWidgetAndCommand(t, command, batch)
		})
	}
}

func runInWidgetAndCommand(t *testing.T, command teacher, cases []string) {
	t.Helper()
	course := openCourse(t, browsertest.New(t, "/lab/"), iframe("", "hidden"))
	for i, path := range cases {
		var setting struct {
			Program string
			JDK     int
			Flags   []string
		}
		described, err := os.ReadFile(path)
		require.NoError(t, err)
		require.NoError(t, json.Unmarshal(described, &setting))
		program := filepath.Join(filepath.Dir(path), cmp.Or(setting.Program, "Main.java"))
		source, err := os.ReadFile(program)
		require.NoError(t, err)

		course.run(string(source), setting.JDK, setting.Flags...)
		want := command.finished(filepath.Dir(program), slices.Concat([]string{"run", "--jdk", strconv.Itoa(setting.JDK)}, setting.Flags, []string{"Main.java"}))
		assert.Equal(t, want, course.hear("heaplab:finished", 0, i+1), path)
	}
}

// finished runs the command in a folder, and returns the message that should say the same.
func (tr teacher) finished(dir string, args []string) map[string]any {
	var stdout, stderr strings.Builder
	command := exec.Command(tr.path("heaplab/heaplab"), args...)
	command.Dir, command.Stdout, command.Stderr = dir, &stdout, &stderr
	_ = command.Run() // its status is compared
	return map[string]any{"type": "heaplab:finished", "stdout": stdout.String(), "stderr": stderr.String(), "exit": float64(command.ProcessState.ExitCode())}
}

func TestEndlessRunIsReplacedAndLongOutputIsWholeAndStaysText(t *testing.T) {
	course := openCourse(t, browsertest.New(t, "/lab/"), iframe("?lesson=two-survivors", ""))
	frame := course.started(0)
	course.run(inMain("while (true) new Object();"), 8, "-XX:+UseSerialGC", "-Xmx8m")
	frame.MustElement("#pane-output").MustClick()
	frame.MustElement("[data-pane=output][data-shape=figure]")

	course.run(inMain(`for (int i = 0; i < 20000; i++) System.out.println("<img src=x>");`), 21, "-XX:+UseSerialGC")
	assert.Equal(t, strings.Repeat("<img src=x>\n", 20000), course.hear("heaplab:finished", 0, 1)["stdout"])
	assert.Equal(t, "<img src=x>", frame.MustElement(".line").MustText())
	assert.False(t, frame.MustHas("img"))
}

func TestFrameHearsOnlyItsParent(t *testing.T) {
	course := openCourse(t, browsertest.New(t, "/lab/"), iframe("", "")+`<iframe srcdoc="a neighbour"></iframe>`)
	course.started(0)
	course.MustEval(`() => frames[1].eval('parent.frames[0].postMessage({ type: "heaplab:run", source: "", id: "neighbour" }, "*")')`)
	course.MustEval(`() => ask({ type: "heaplab:run", source: "", id: "parent" })`)
	assert.Equal(t, "parent", course.hear("heaplab:finished", 0, 1)["id"])
}
