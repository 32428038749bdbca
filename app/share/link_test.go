package share_test

import (
	"bytes"
	"compress/gzip"
	"encoding/base64"
	"fmt"
	"os"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"heaplab/app/player"
	"heaplab/app/share"
	"heaplab/app/text"
	"heaplab/lessons/anchor"
	"heaplab/sim/machine"
)

func always() bool { return true }

// kept is a link that the first release made. It must open whole in every later one: never remake it.
func kept(t *testing.T) string {
	t.Helper()
	fragment, err := os.ReadFile("testdata/format-1.txt")
	require.NoError(t, err)
	return strings.TrimSpace(string(fragment))
}

func TestFirstFormatOpensWhole(t *testing.T) {
	link, err := share.Read(kept(t))
	require.NoError(t, err)
	assert.Contains(t, link.Source, "// 链表")
	assert.Equal(t, "graph", link.View)
	assert.Equal(t, player.Program{Source: link.Source, JDK: 8, Flags: "-XX:+UseSerialGC -Xmx16m", Compare: true, Beside: "--collector mark-sweep -Xmx16m"}, link.Program())

	// Other start-up objects shift every step number, as another engine would.
	for _, shift := range []string{"", " --startup-live 300k"} {
		link.Runs[0].Flags += shift
		places, err := link.Places(always)
		require.NoError(t, err)
		for run, place := range places {
			require.Len(t, place.Acts, 2)
			tape, err := anchor.Open(link.ProgramOf(run), place.Acts)
			require.NoError(t, err)
			cut, err := tape.Find("2nd line 7", anchor.Outset, nil)
			require.NoError(t, err)
			assert.Equal(t, machine.Act{At: tape.Stops[cut].Moment, Statement: "head.next = null;"}, place.Acts[0])
			marked, err := tape.Find("head is marked", cut, nil)
			require.NoError(t, err)
			assert.Equal(t, tape.Stops[marked].Moment, place.At)
			tape.Close()
		}
		require.NoError(t, link.Mark(places, always))
		again, err := link.Places(always)
		require.NoError(t, err)
		assert.Equal(t, places, again)
	}
}

func TestAnyTextSurvives(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		link := share.Of(player.Program{Source: rapid.String().Draw(t, "source"), Flags: rapid.String().Draw(t, "flags"), JDK: 21})
		fragment, err := link.Fragment()
		require.NoError(t, err)
		assert.Regexp(t, `^share=1\.[\w-]+$`, fragment)
		read, err := share.Read(fragment)
		require.NoError(t, err)
		assert.Equal(t, link, read)
	})
}

func TestLinkCutAnywhereIsDamaged(t *testing.T) {
	whole := kept(t)
	for length := len("share"); length < len(whole); length++ {
		require.True(t, share.Holds(whole[:length]))
		_, err := share.Read(whole[:length])
		require.ErrorIs(t, err, share.ErrDamaged, "cut at %d", length)
	}
}

func packed(t *testing.T, plain string) string {
	t.Helper()
	var buffer bytes.Buffer
	writer := gzip.NewWriter(&buffer)
	fmt.Fprint(writer, plain)
	require.NoError(t, writer.Close())
	return "share=1." + base64.RawURLEncoding.EncodeToString(buffer.Bytes())
}

func TestBadLinksNameTheirCause(t *testing.T) {
	for fragment, words := range map[string]string{
		"share=2.anything":                                "newer",
		packed(t, strings.Repeat(" ", 20<<20)):            "2 MB",
		"source=" + strings.Repeat("x", share.MaxBytes+1): "2 MB",
		packed(t, `{"source":"","jdk":8,"runs":[]}`):      "damaged",
		"source=%E5%A":                                    "damaged",
		"source=class+A{}&jdk=11":                         "7, 8 and 21",
	} {
		_, err := share.Read(fragment)
		require.Error(t, err)
		assert.Contains(t, share.Explain(text.English, err), words)
	}
	_, err := share.Of(player.Program{Source: strings.Repeat("x", share.MaxBytes), JDK: 8}).Fragment()
	require.ErrorIs(t, err, share.ErrTooLarge)
}

func TestActThatCannotBeMadeIsLeftOutOfBothRuns(t *testing.T) {
	link, err := share.Read(kept(t))
	require.NoError(t, err)
	link.Runs[1].Acts[1].Statement = "nobody = null;"
	places, err := link.Places(always)
	assert.Contains(t, share.Explain(text.English, err), "left out")
	assert.Len(t, places[0].Acts, 1)
	assert.Len(t, places[1].Acts, 1)
}
