//go:build !js

package e2e

import (
	"archive/zip"
	"encoding/json"
	"encoding/xml"
	"fmt"
	"io/fs"
	"mime"
	"net/http"
	"net/url"
	"os"
	"path"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/go-rod/rod"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"heaplab/web/browsertest"
)

// A courseSystem plays a package with scorm-again, an open-source SCORM run-time, and keeps what it commits.
// Like Moodle, it serves the package's files by their full names only.
type courseSystem struct {
	t        *testing.T
	tab      *browsertest.Tab
	files    fs.FS
	manifest struct {
		Items []struct {
			Resource string `xml:"identifierref,attr"`
			Title    string `xml:"title"`
		} `xml:"organizations>organization>item"`
		Resources []struct {
			ID    string `xml:"identifier,attr"`
			Type  string `xml:"http://www.adlnet.org/xsd/adlcp_rootv1p2 scormtype,attr"`
			Href  string `xml:"href,attr"`
			Files []struct {
				Href string `xml:"href,attr"`
			} `xml:"file"`
		} `xml:"resources>resource"`
	}

	mu        sync.Mutex
	gradebook grade
	down      bool
}

type grade struct {
	Status string `json:"lesson_status,omitempty"`
	Score  struct {
		Raw string `json:"raw,omitempty"`
	} `json:"score"`
}

func upload(t *testing.T, archive string) *courseSystem {
	t.Helper()
	files, err := zip.OpenReader(archive)
	require.NoError(t, err)
	t.Cleanup(func() { files.Close() })
	c := &courseSystem{t: t, tab: browsertest.New(t, "/"), files: files}
	manifest, err := fs.ReadFile(files, "imsmanifest.xml")
	require.NoError(t, err)
	require.NoError(t, xml.Unmarshal(manifest, &c.manifest))
	c.tab.Server.Intercept(c.serve)
	return c
}

func (c *courseSystem) serve(w http.ResponseWriter, r *http.Request, _ http.Handler) {
	c.mu.Lock()
	defer c.mu.Unlock()
	var content []byte
	var err error
	switch r.URL.Path {
	case "/player.html":
		content = []byte(`<!doctype html><link rel="icon" href="data:,"><script src="runtime.js"></script><iframe width="1000" height="700"></iframe>`)
	case "/runtime.js":
		content, err = os.ReadFile("../../node_modules/scorm-again/dist/scorm12.min.js")
	case "/commit":
		commit := struct{ CMI struct{ Core *grade } }{}
		if commit.CMI.Core = &c.gradebook; !c.down {
			err = json.NewDecoder(r.Body).Decode(&commit)
		}
		content = fmt.Appendf(nil, `{"result": %t}`, !c.down)
	default:
		content, err = fs.ReadFile(c.files, strings.TrimPrefix(r.URL.Path, "/package/"))
	}
	if err != nil {
		http.Error(w, err.Error(), http.StatusNotFound)
		return
	}
	w.Header().Set("Content-Type", mime.TypeByExtension(path.Ext(r.URL.Path)))
	_, _ = w.Write(content)
}

// recorded returns the gradebook's entry as "STATUS SCORE".
func (c *courseSystem) recorded() string {
	c.mu.Lock()
	defer c.mu.Unlock()
	return strings.TrimSpace(c.gradebook.Status + " " + c.gradebook.Score.Raw)
}

func (c *courseSystem) waitForGrade(want string) {
	c.t.Helper()
	require.EventuallyWithT(c.t, func(t *assert.CollectT) { assert.Equal(t, want, c.recorded()) }, time.Minute, 20*time.Millisecond)
}

// launch opens an item of the package, and returns its page and the lesson's frame in that.
func (c *courseSystem) launch(item int) (launchPage, lesson *rod.Page) {
	c.t.Helper()
	c.tab.MustNavigate(c.tab.Server.URL + "player.html").MustWaitLoad()
	for _, resource := range c.manifest.Resources {
		if resource.ID != c.manifest.Items[item].Resource {
			continue
		}
		require.Equal(c.t, "sco", resource.Type)
		c.mu.Lock()
		core := c.gradebook
		c.mu.Unlock()
		c.tab.MustEval(`(core, href) => {
			window.API = new Scorm12API({ lmsCommitUrl: "/commit", logLevel: 4 });
			API.loadFromJSON({ core });
			document.querySelector("iframe").src = "package/" + href;
		}`, core, resource.Href)
	}
	c.tab.MustWait(`() => frames[0].frames[0]?.document.querySelector("html[data-ready]") != null`)
	launchPage = c.tab.MustElement("iframe").MustFrame()
	return launchPage, launchPage.MustElement("iframe").MustFrame()
}

// leave closes the lesson as a course system does, and checks that it ended its session.
func (c *courseSystem) leave() {
	c.tab.MustEval(`() => { document.querySelector("iframe").src = "about:blank"; }`)
	c.tab.MustWait(`() => API.isTerminated()`)
	assert.Equal(c.t, "0", c.tab.MustEval(`() => API.LMSGetLastError()`).Str())
}

// takeNewLesson does the exercises of the lesson that "course new" writes.
func takeNewLesson(lesson *rod.Page, count int, betweenExercises func()) {
	fill := func(field, text, button string) {
		lesson.MustElement(button)
		lesson.MustEval(`() => new Promise((done) => requestAnimationFrame(() => setTimeout(done)))`) // the step's fields get their values
		lesson.MustElement(field).MustSelectAllText().MustInput(text)
		lesson.MustElement(button).MustClick()
		lesson.MustElement("#skip, #verdict")
		lesson.MustEval(`() => document.getElementById("skip")?.click()`)
		lesson.MustElement("#verdict")
	}
	lesson.MustElement("#next").MustClick()
	fill("#number", fmt.Sprint(count), "#submit")
	betweenExercises()
	lesson.MustElement("#next").MustClick()
	fill("#flags", "-XX:+UseSerialGC -Xms20m -Xmx20m -Xmn10m", "#check")
}

func TestScormPackageReportsToAGradebook(t *testing.T) {
	teacher := newTeacher(t)
	teacher.run("course", "new", "gc", "--name", "第二课", "--lang", "zh")
	teacher.edit("en.md", "How often", "<b>Q&A</b>: how often")
	teacher.run("course", "build", "--scorm", "gc")
	lms := upload(t, teacher.path("gc/scorm.zip"))

	require.Len(t, lms.manifest.Items, 2)
	assert.Equal(t, "<b>Q&A</b>: how often is Eden collected?", lms.manifest.Items[0].Title)
	for _, resource := range lms.manifest.Resources {
		for _, file := range resource.Files {
			name, err := url.PathUnescape(file.Href)
			require.NoError(t, err)
			_, err = fs.Stat(lms.files, name)
			assert.NoError(t, err)
		}
	}

	const right, wrong = youngCollections, youngCollections + 3
	for _, visit := range []struct {
		count                int
		opened, halfway, end string
	}{
		{wrong, "incomplete", "incomplete 0", "completed 50"},
		{right, "completed 50", "completed 50", "completed 100"},
		{wrong, "completed 100", "completed 100", "completed 100"},
	} {
		page, lesson := lms.launch(0)
		lms.waitForGrade(visit.opened)
		takeNewLesson(lesson, visit.count, func() { lms.waitForGrade(visit.halfway) })
		lms.waitForGrade(visit.end)
		assert.True(t, page.MustHas("#unrecorded[hidden]"))
		assert.False(t, lesson.MustElement("#open").MustVisible(), "work in another tab would not count")
		lms.leave()
		assert.Equal(t, visit.end, lms.recorded())
	}

	// A learner is told when nothing is being recorded.
	lms.tab.ExpectProblems()
	lms.mu.Lock()
	lms.down = true
	lms.mu.Unlock()
	page, lesson := lms.launch(1)
	assert.Equal(t, "Eden 区满了", lesson.MustElement("#heading").MustText())
	assert.Contains(t, page.MustElement("#unrecorded:not([hidden])").MustText(), "成绩未能提交")
	lms.tab.MustNavigate(lms.tab.Server.URL + "package/scorm/first-lesson.html")
	assert.Contains(t, lms.tab.Text("#unrecorded:not([hidden])"), "not reaching the course system")
}
