package study_test

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"heaplab/app/narrate"
	"heaplab/app/player"
	"heaplab/app/study"
	"heaplab/app/text"
	"heaplab/sim/event"
)

const smallHeap = "-XX:+UseSerialGC -Xms20m -Xmx20m -Xmn10m "

func program(body, flags string) player.Program {
	return player.Program{Source: "public class Demo {\npublic static void main(String[] args) {\n" + body + "\n}\n}\n", Flags: flags, JDK: 8}
}

const fourArrays = "byte[] a = new byte[2 << 20], b = new byte[2 << 20], c = new byte[2 << 20];\nbyte[] d = new byte[4 << 20];\nd[0]++;"

func finish(job *study.Job) { job.Work(func() bool { return true }) }

func TestRunsPartWhereTheyFirstDecideDifferently(t *testing.T) {
	var c study.Comparison
	c.Compare([]player.Program{program(fourArrays, smallHeap), program(fourArrays, smallHeap+"-XX:PretenureSizeThreshold=3m"), program(fourArrays, smallHeap+"-Xmn18m")})
	finish(&c.Job)
	assert.Equal(t, []int{1, 0, 0}, []int{c.Trials[0].Young, c.Trials[1].Young, c.Trials[2].Young})
	assert.InDelta(t, 6<<20, c.Trials[0].Promoted, 100)
	assert.Equal(t, 4, c.Parting.Line)
	for i, words := range []string{"stops for a collection", "allocated d in Old", "allocated d in Eden"} {
		assert.Contains(t, strings.ToLower(narrate.Step(text.English, c.Parting.Scenes[i]).Headline.String()), strings.ToLower(words))
	}

	c.Compare([]player.Program{program(fourArrays, smallHeap), program(fourArrays, smallHeap+"-XX:+PrintGC")})
	finish(&c.Job)
	assert.Equal(t, &study.Parting{}, c.Parting)
}

func TestASweepKeepsWhatItHasFoundWhenCancelled(t *testing.T) {
	var c study.Comparison
	churn := program("for (int i = 0; i < 400; i++) { byte[] page = new byte[100_000]; }", "java "+smallHeap+"Demo")
	assert.False(t, c.Sweep(churn, "-Xmn", "small", "10m"))
	require.True(t, c.Sweep(churn, "-Xmn", "2m", "10M"))
	c.Work(func() bool { return c.Done < 3 })
	c.Cancel()
	require.Len(t, c.Trials, 3)
	assert.Equal(t, "4m", c.Trials[2].Label)
	assert.Greater(t, c.Trials[0].Young, c.Trials[2].Young)

	require.True(t, c.Sweep(churn, "MaxTenuringThreshold", "15", "16"))
	finish(&c.Job)
	assert.NoError(t, c.Trials[0].Err)
	assert.ErrorContains(t, c.Trials[1].Err, "MaxTenuringThreshold of 16 is invalid")
}

func explainFirstPause(t *testing.T, program player.Program) *study.Reasons {
	t.Helper()
	p := &player.Player{}
	p.Load(program)
	defer p.Close()
	p.Race()
	p.Settle()
	r := &study.Reasons{}
	r.Explain(player.Run{Program: program}, p.Pauses()[0])
	finish(&r.Job)
	return r
}

func TestAPauseIsExplainedTestByTest(t *testing.T) {
	r := explainFirstPause(t, program(fourArrays, smallHeap))
	var events []event.Event
	for _, scene := range r.Decisions {
		events = append(events, scene.Events...)
	}
	require.Len(t, events, 6)
	assert.IsType(t, event.GuaranteeChecked{}, events[1])
	assert.InDelta(t, 6<<20, r.Promotions[event.Overflow], 100)
	assert.True(t, r.Checked)
}

func TestACloseCallIsToldFromAClearOne(t *testing.T) {
	assert.Nil(t, explainFirstPause(t, program("byte[] a = new byte[6 << 20];\na = null;\na = new byte[6 << 20];", smallHeap+"-XX:MaxTenuringThreshold=1")).Noise)
	noise := explainFirstPause(t, program("byte[] a = new byte[256 << 10], b = new byte[4 << 20];\nbyte[] c = new byte[4 << 20];", smallHeap)).Noise
	require.NotNil(t, noise)
	assert.Equal(t, []int{15, 1}, []int{noise.Was.Threshold, noise.Is.Threshold})
}
