//go:build !js

package e2e

import (
	"testing"

	"github.com/go-rod/rod/lib/input"
	"github.com/go-rod/rod/lib/proto"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"heaplab/app/picture"
	"heaplab/app/player"
	"heaplab/app/text"
	"heaplab/app/view/sizing"
)

const heapSizing = "lessons/heap-sizing/"

// pull returns where a drag starts and ends that takes a boundary of a step's heap to its largest size.
func (l learner) pull(step string, boundary sizing.Boundary) (from, to proto.Point) {
	p := &player.Player{}
	p.Load(l.step(step).Program)
	defer p.Close()
	box := l.MustElement("#heap").MustScrollIntoView().MustShape().Box()
	view := sizing.View{Subject: picture.Subject{Scene: p.Scene(), Lang: text.English}, Options: p.Options(0), Survey: p.Survey(), Movable: true}
	handle, ok := view.Draw(picture.Size{W: box.Width, H: box.Height}).Find(boundary)
	require.True(l.t, ok)
	from = proto.Point{X: box.X + handle.Centre().X, Y: box.Y + handle.Centre().Y}
	return from, proto.Point{X: box.X + box.Width - 2, Y: from.Y}
}

func TestAChallengeIsMetByDraggingOneBoundaryAndNudgingAnother(t *testing.T) {
	l := learn(t, heapSizing+"#challenge")
	l.drag(l.pull("challenge", sizing.InitialHeap))
	waitForText(l.Tab, "#heap-text", "9 young, 0 full")
	assert.Contains(t, l.Text("#flags"), "-Xms24m")

	l.Keyboard.MustType(input.ArrowDown, input.ArrowDown, input.ArrowRight)
	waitForText(l.Tab, "#heap-text", "-Xmn9m")
	l.Keyboard.MustType(input.ArrowRight)
	waitForText(l.Tab, "#heap-text", "-Xmn10m")
	l.Click("#check")
	waitForText(l.Tab, "#verdict", "Challenge met")
}

func TestAFingerRetunesAStepThatInvitesItAndThePlayground(t *testing.T) {
	l := learn(t, heapSizing+"#ratio")
	require.NoError(t, proto.EmulationSetTouchEmulationEnabled{Enabled: true}.Call(l))
	l.answer(l.step("ratio").Exercise)
	l.see("#start-over")
	l.swipe(l.pull("ratio", sizing.EdenEnd))
	waitForText(l.Tab, "#heap-text", "SurvivorRatio=30")
	l.Click("#show-me")
	waitForText(l.Tab, "#heap-text", "-Xmn24m")
	l.Click("#start-over")
	waitForText(l.Tab, "#heap-text", "NewRatio=2")

	l.Click("#to-playground")
	l.see("#shelf")
	require.NoError(t, l.WaitReady())
	l.menu("#more-views", "Heap sizes")
	l.selectByKeys("-Xms48m")
	l.Keyboard.MustType(input.ArrowLeft)
	waitForText(l.Tab, "#heap-text", "-Xms46m")
	assert.Contains(t, l.Text("#flags"), "-Xms46m")
}
