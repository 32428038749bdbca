//go:build !js

package e2e

import (
	"flag"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/go-rod/rod/lib/input"
	"github.com/go-rod/rod/lib/proto"
	"github.com/stretchr/testify/require"

	"heaplab/app/ui"
	"heaplab/web/browsertest"
)

var (
	monkeyMoves = flag.Int("monkey.moves", 8, "how many random moves to make on each page")
	monkeySeed  = flag.Uint64("monkey.seed", 1, "chooses the moves, and the lesson")
)

// frozenAfter is generous, since a busy machine is not a failure.
const frozenAfter = 30 * time.Second

func TestRandomClickingTypingAndScrubbingBreaksNothing(t *testing.T) {
	random := rand.New(rand.NewPCG(*monkeySeed, 0))
	byKind := map[ui.Kind][]string{}
	for _, page := range livePages(t) {
		byKind[page.Kind] = append(byKind[page.Kind], page.Path)
	}
	for _, kind := range []ui.Kind{ui.Playground, ui.Lesson, ui.Home, ui.Embed, ui.Logs, ui.Teach, ui.Practice, ui.Course, ui.Search, ui.Article} {
		path := oneOf(random, byKind[kind]...)
		if _, slug, _ := strings.Cut(oneOf(random, byKind[ui.Lesson]...), "lessons/"); kind == ui.Embed {
			path += "?lesson=" + strings.TrimSuffix(slug, "/")
		}
		seed := random.Uint64()
		t.Run(string(kind), func(t *testing.T) {
			m := monkey{Tab: browsertest.Open(t, path), Rand: rand.New(rand.NewPCG(seed, 0))}
			m.ExpectProblems() // they are looked at after each move
			m.MustEval(stayOnThePage)
			if kind == ui.Logs {
				pasteLog(m.Tab, recordedLog(t, "jdk8-cms-details.log"))
			}
			for range *monkeyMoves {
				m.move()
				trouble, err := m.Timeout(frozenAfter).Eval(shownTrouble)
				require.NoError(t, err, "%s froze after %q", path, m.made)
				require.Empty(t, trouble.Value.Str()+strings.Join(slices.DeleteFunc(m.Problems(), isOfNativeEditing), "\n"), "%s, after %q", path, m.made)
			}
		})
	}
}

// isOfNativeEditing is true of the style that Chromium itself tries to keep when a selection in the editor is typed over.
func isOfNativeEditing(problem string) bool {
	return strings.HasPrefix(problem, "Applying inline style")
}

const stayOnThePage = `() => addEventListener("click", (event) => {
	if (event.target.closest("a:not([href^='#']), input[type=file]")) event.preventDefault();
}, { capture: true })`

const shownTrouble = `async () => {
	await new Promise(requestAnimationFrame);
	return document.querySelector("#loader[data-state=crashed], #reproduction")?.closest("#loader, section").innerText ?? "";
}`

// findTarget scrolls to one of the visible elements that match. It also turns a menu to a random choice.
const findTarget = `(selector, draw, another) => {
	const all = [...(document.querySelector("dialog[open]") ?? document).querySelectorAll(selector)].filter((each) => each.checkVisibility());
	const target = all[Math.floor(draw * all.length)] ?? document.body;
	target.scrollIntoView({ block: "nearest", behavior: "instant" });
	if (target.options) {
		target.selectedIndex = Math.floor(another * target.options.length);
		target.dispatchEvent(new Event("change", { bubbles: true }));
	}
	const { x, y, width, height } = target.getBoundingClientRect();
	return { x, y, width, height, name: target.id || target.getAttribute("href") || target.className, value: target.options ? target.value : "" };
}`

var (
	monkeyKeys = []input.Key{input.ArrowLeft, input.ArrowRight, input.ArrowUp, input.ArrowDown, input.Home, input.End, input.PageDown, input.Space,
		input.Enter, input.Escape, input.Delete, input.Backspace, input.Tab, input.KeyJ, input.KeyK, input.KeyL, input.KeyG, input.Equal, input.Minus}
	monkeyWords = []string{"0", "-1", "7", "99999999999999999999", "1e9", "}", "\"", "<b>", "垃圾😀", " ", "null;", "System.gc();", "Object o = new Object();",
		"byte[] big = new byte[1 << 20];", "args[0] = null;", " -Xmx2m", " -Xmn0", " -XX:+UseG1GC", " -XX:+PrintGCDetails", " --stress", "line 5", "eden"}
)

// A monkey uses a page at random, with a real mouse and keyboard.
type monkey struct {
	*browsertest.Tab
	*rand.Rand
	made []string // its last moves
}

func oneOf[T any](random *rand.Rand, choices ...T) T { return choices[random.IntN(len(choices))] }

func (m *monkey) note(words ...any) {
	m.made = append(m.made[max(0, len(m.made)-20):], strings.TrimSpace(fmt.Sprintln(words...)))
}

// aim returns two points of an element.
func (m *monkey) aim(verb, selector string) (one, other proto.Point) {
	box := m.MustEval(findTarget, selector, m.Float64(), m.Float64())
	m.note(verb, box.Get("name").Str(), box.Get("value").Str())
	point := func() proto.Point {
		return proto.Point{X: box.Get("x").Num() + m.Float64()*box.Get("width").Num(), Y: box.Get("y").Num() + m.Float64()*box.Get("height").Num()}
	}
	return point(), point()
}

func (m *monkey) click(selector string) {
	at, _ := m.aim("click", selector)
	m.Mouse.MustMoveTo(at.X, at.Y).MustClick(proto.InputMouseButtonLeft)
}

func (m *monkey) move() {
	switch draw := m.IntN(100); {
	case draw < 40:
		m.click("button, summary, a[href^='#'], input[type=checkbox], input[type=radio]")
	case draw < 48:
		m.click("canvas, .line, .cm-gutterElement")
	case draw < 58:
		m.aim("choose", "select")
	case draw < 72:
		from, to := m.aim("drag", "canvas, input[type=range]")
		m.Mouse.MustMoveTo(from.X, from.Y).MustDown(proto.InputMouseButtonLeft).MustMoveTo(to.X, to.Y).MustUp(proto.InputMouseButtonLeft)
	case draw < 86:
		key := oneOf(m.Rand, monkeyKeys...)
		m.note("press", key.Info().Code)
		m.Keyboard.MustType(key)
	case draw < 94:
		words := oneOf(m.Rand, monkeyWords...)
		m.click("textarea, input:not([type]), input[type=text], input[type=number], input[type=search], .cm-content")
		m.note("type", words)
		m.MustInsertText(words).Keyboard.MustType(input.Enter)
	case draw < 96:
		width, height := 200+m.IntN(1400), 200+m.IntN(800)
		m.note("resize", width, height)
		m.MustSetViewport(width, height, 1, false)
	default:
		m.note("wait")
		time.Sleep(200 * time.Millisecond)
	}
}
