package anchor_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"heaplab/app/player"
	"heaplab/lessons/anchor"
	"heaplab/sim/event"
	"heaplab/sim/machine"
)

const pairs = `public class Main {
    static class Node { Node next; byte[] data = new byte[300 * 1024]; }
    public static void main(String[] args) {
        Node head = new Node();
        for (int i = 0; i < 6; i++) {
            head.next = new Node();
            if (i == 3) System.gc();
        }
    }
}`

var collectors = []string{
	"-XX:+UseSerialGC -Xmx8m -Xmn2m",
	"-XX:+UseConcMarkSweepGC -XX:+ExplicitGCInvokesConcurrent -XX:MaxTenuringThreshold=0 -Xmx8m -Xmn2m",
	"--collector refcount -Xmx8m",
}

func wind(t *testing.T, program player.Program) *anchor.Reel {
	t.Helper()
	reel, err := anchor.Wind(program, func() bool { return true })
	require.NoError(t, err)
	return reel
}

func record(t *testing.T, program player.Program, acts []machine.Act) *anchor.Tape {
	t.Helper()
	tape, err := anchor.Open(program, acts)
	require.NoError(t, err)
	t.Cleanup(tape.Close)
	require.NoError(t, tape.Finish())
	return tape
}

func TestEveryStopHasAPhraseThatATapeReadsAlike(t *testing.T) {
	for _, flags := range collectors {
		program := player.Program{Source: pairs, Flags: flags, JDK: 8}
		reel := wind(t, program)
		acts, err := reel.Acts([]anchor.Move{{When: "2nd line 6", Statement: "head.next = null"}, {When: "an act is done", Statement: "System.gc()"}})
		require.NoError(t, err, flags)
		again, err := reel.Acts(reel.Moves(acts))
		require.NoError(t, err, flags)
		assert.Equal(t, acts, again, flags)

		tape := record(t, program, acts)
		for i, stop := range tape.Stops[:len(tape.Stops)-1] {
			phrase := reel.Phrase(acts, stop.Moment)
			moment, err := reel.Find(acts, phrase)
			require.NoError(t, err, flags)
			require.Equal(t, stop.Moment, moment, "%s: %s", flags, phrase)
			index, err := tape.Find(phrase, anchor.Outset, nil)
			require.NoError(t, err, flags)
			require.Equal(t, i, index, "%s: %s", flags, phrase)
		}
	}
}

func TestReelReadsALessonsPhrases(t *testing.T) {
	program := player.Program{Source: pairs, Flags: collectors[0], JDK: 8}
	reel, tape := wind(t, program), record(t, program, nil)
	for _, phrase := range []string{"start", "line 4", "young collection begins", "full collection ends", "after pause ends",
		"2nd an object is allocated", "full collection begins, then sliding begins"} {
		index, err := tape.Find(phrase, anchor.Outset, nil)
		require.NoError(t, err)
		moment, err := reel.Find(nil, phrase)
		require.NoError(t, err)
		assert.Equal(t, tape.Stops[index].Moment, moment, phrase)
	}

	first, _ := reel.Find(nil, "pause begins")
	nearest, err := reel.Find(nil, "pause begins, then pigs fly")
	require.ErrorIs(t, err, anchor.ErrLost)
	assert.Equal(t, first, nearest)
}

func TestReelReachesBeyondATape(t *testing.T) {
	reel := wind(t, player.Program{JDK: 8, Flags: "-XX:+UseSerialGC -Xmx8m", Source: `class Main {
		static Object last; // or the JIT would remove the allocation
		public static void main(String[] args) {
			while (true)
				last = new Object();
		}
	}`})
	far, err := reel.Find(nil, "5th pause begins, then 2nd step")
	require.NoError(t, err)
	phrase := reel.Phrase(nil, far)
	assert.Contains(t, phrase, "5th pause begins, then ")
	again, err := reel.Find(nil, phrase)
	require.NoError(t, err)
	assert.Equal(t, far, again)
	assert.Equal(t, "end", reel.Phrase(nil, event.Never))
}
