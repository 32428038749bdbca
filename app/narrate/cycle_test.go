package narrate_test

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"heaplab/app/narrate"
	"heaplab/app/text"
	"heaplab/sim/flags"
	"heaplab/sim/machine"
	"heaplab/sim/timeline"
)

const chain = `class Main {
    static class Node { Node next, other; }
    static Node head = new Node();
    static void link() {
        head.next = new Node();
        head.next.next = new Node();
        head.next.next.next = new Node();
    }
    public static void main(String[] args) {
        link();
        System.gc();
    }
}`

// cycleTranscript is all that is said of a cycle over the chain, if statements are run as soon as its head is black.
func cycleTranscript(t *testing.T, lang text.Lang, options string, statements ...string) string {
	args := flags.Split("-XX:+UseConcMarkSweepGC -XX:+ExplicitGCInvokesConcurrent -XX:MaxTenuringThreshold=0 -Xmx20m --verify " + options)
	m, err := machine.Launch(machine.Spec{FileName: "Main.java", Source: chain, Args: args})
	require.NoError(t, err)
	run := timeline.New(m)
	defer run.Close()
	var all strings.Builder
	for headIsBlack := false; ; run.Wait() {
		scene := run.Scene()
		all.WriteString(narrate.Status(lang, scene) + ": " + told(lang, scene) + "\n")
		headIsBlack = headIsBlack || strings.HasPrefix(told(text.English, scene), "Scanned head,")
		switch {
		case scene.End != nil:
			return all.String()
		case headIsBlack && len(statements) > 0:
			run.Act(statements[0])
			statements = statements[1:]
		default:
			run.Forward(timeline.ByStep)
		}
	}
}

func TestCuttingBehindTheMarkerIsToldAsFloatingGarbage(t *testing.T) {
	all := cycleTranscript(t, text.English, "", "head.next = null;")
	assert.Contains(t, all, "Program stopped, initial mark: ")
	assert.Contains(t, all, "Program running, concurrent mark: Scanned head, which is now black.")
	assert.Equal(t, 3, strings.Count(all, "it is floating garbage"))
	assert.Contains(t, cycleTranscript(t, text.Chinese, "", "head.next = null;"), "这就是浮动垃圾")
}

func TestHidingAnObjectBehindTheMarkerIsToldAsARescanOrALoss(t *testing.T) {
	hide := []string{"head.other = head.next.next;", "head.next.next = null;"}
	assert.Regexp(t, "preclean: Scanned head again, because its card was dirty. That marked ", cycleTranscript(t, text.English, "", hide...))
	assert.Regexp(t, "which is alive. .*head.*\n.*A live object was lost", cycleTranscript(t, text.English, "--barrier none", hide...))
}
