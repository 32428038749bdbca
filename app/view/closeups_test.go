package view_test

import (
	_ "embed"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"heaplab/app/narrate"
	"heaplab/app/picture"
	"heaplab/app/picture/picturetest"
	"heaplab/app/text"
	"heaplab/app/view/allocation"
	"heaplab/app/view/object"
	"heaplab/app/view/stack"
	"heaplab/app/view/threads"
	"heaplab/sim/event"
	"heaplab/sim/machine"
	"heaplab/sim/timeline"
)

//go:embed testdata/Bakery.java
var bakery string

// bake returns the first instructions, then the statements up to the recursion, then from the end back to its deepest frame.
func bake(t *testing.T, args ...string) (scenes []*timeline.Scene) {
	args = append([]string{"-XX:+UseSerialGC", "-Xmx8m", "-Xss256k", "-Xint"}, args...)
	m, err := machine.Launch(machine.Spec{FileName: "Bakery.java", Source: bakery, Args: args})
	require.NoError(t, err)
	tl := timeline.New(m)
	defer tl.Close()
	keep := func() {
		tl.Wait()
		scenes = append(scenes, tl.Scene())
	}
	for keep(); tl.Scene().Line != 23; keep() {
		tl.Forward(timeline.ByInstruction)
	}
	for ; tl.Scene().Line != 48; keep() {
		tl.Forward(timeline.ByStep)
	}
	tl.Seek(event.Never)
	for keep(); len(tl.Scene().Frame.Current().Stack) < 2; keep() {
		tl.Back(timeline.ByLine)
	}
	return scenes
}

var isCell = regexp.MustCompile(` (local|operand) \d+$`)

func closeUps(s picture.Subject) []picture.View {
	return []picture.View{stack.View(s), threads.View(s), object.View(s), object.Handles(s), allocation.View(s)}
}

func TestCloseUpsAreTidyAtEverySize(t *testing.T) {
	sizes := []picture.Size{{W: 920, H: 320}, {W: 460, H: 280}, {W: 650, H: 170}, {W: 366, H: 300}, {W: 300, H: 140}}
	for i, scene := range slices.Concat(bake(t), bake(t, "--jdk", "21", "-XX:-UseSerialGC", "-XX:+UseG1GC", "-XX:-UseTLAB", "--compact-headers")) {
		subject := picture.Subject{Scene: scene, Lang: []text.Lang{text.English, text.Chinese}[i%2]}
		for _, view := range closeUps(subject) {
			drawn := view.Draw(sizes[i%len(sizes)])
			picturetest.RequireTidy(t, drawn)
			for _, target := range drawn.Targets {
				require.NotEmpty(t, view.Explain(target), target.Key)
			}
		}
	}
}

func TestCloseUpsSayWhatTheRunDid(t *testing.T) {
	var all strings.Builder
	for _, scene := range bake(t) {
		for _, shape := range (stack.View{Scene: scene}).Draw(picture.Size{W: 920, H: 320}).Shapes {
			if isCell.MatchString(string(shape.Key)) {
				require.NotEmpty(t, shape.Label.Lines, "%s is blank", shape.Key)
			}
		}
		told := narrate.Step(text.English, scene)
		all.WriteString(text.English.Sentences(told.Headline, told.Why).String() + "\n")
		for _, view := range closeUps(picture.Subject{Scene: scene, Lang: text.English}) {
			all.WriteString(strings.Join(view.Describe(), "\n") + "\n")
		}
	}
	for _, want := range []string{
		`imul popped 500 and 2, and pushed 1000`,
		`ireturn popped the frame of weigh\(\).* The result, 1000,`,
		`Variables: loaf = → Loaf, count = 2 and total = unset. Operands: 500 and 2.`,
		`new, part 3 of 4: write zeros`,
		`first takes 32 B: header 12 \+ fields 17 \+ padding 3`,
		`Bytes 12 to 12: boolean Item.fresh false`,
		`References that lead to first: 2`,
		`hold\(\) is native code`,
		`Thread oven, 0 ms after it was asked to stop: in a safe region`,
		`baker stopped after \d+ ns`,
		`Thread baker. TLABs taken: [1-9]`,
		`Depth 1,\d\d\d · 155 KB of the 155 KB`,
	} {
		assert.Regexp(t, want, all.String())
	}
}
