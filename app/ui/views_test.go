package ui

import (
	"fmt"
	"math/rand/v2"
	"testing"

	"github.com/maxence-charriere/go-app/v10/pkg/app"
	"github.com/stretchr/testify/require"

	"heaplab/app/picture"
	"heaplab/app/player"
	"heaplab/lessons/lesson"
	"heaplab/sim/flags"
)

const busyShop = `import java.util.*;
public class Shop {
    static class Order { Order last; byte[] note = new byte[90_000]; }
    static final List<Order> kept = new ArrayList<>();
    public static void main(String[] args) throws Exception {
        Thread clerk = new Thread(() -> { for (int i = 0; i < 30; i++) { Object form = new byte[50_000]; } });
        clerk.start();
        java.nio.ByteBuffer direct = java.nio.ByteBuffer.allocateDirect(1000);
        for (int i = 0; ; i++) {
            Order order = new Order();
            ("order " + i).intern();
            if (i % 2 == 0) kept.add(order);
            if (i == 20) System.gc();
        }
    }
}`

func TestEveryViewShowsEveryCollectorAtAnyMoment(t *testing.T) {
	require.Len(t, viewKinds, len(lesson.Views))
	for i, collector := range flags.Collectors() {
		t.Run(string(collector), func(t *testing.T) {
			b, random := newBench(Page{Lang: []string{"en", "zh"}[i%2]}), rand.New(rand.NewPCG(uint64(i), 0))
			b.open(player.Program{Source: busyShop, Flags: player.WithCollector("-Xmx8m", collector), JDK: 8})
			defer b.Close()
			b.Race()
			b.Settle()
			samples := b.Survey().Samples
			for range 3 {
				for _, view := range lesson.Views {
					showInFull(t, b, view, random)
				}
				b.Seek(samples[random.IntN(len(samples))].Moment)
				b.Settle()
			}
		})
	}
}

// showInFull draws a view, selects something in it, and lets it finish what it works out.
func showInFull(t *testing.T, b *bench, view lesson.View, random *rand.Rand) {
	t.Helper()
	where := fmt.Sprint(view, " at ", b.Scene().Moment)
	b.setView(view)
	if kindOf(view).sheet == nil {
		drawn := b.drawing(0).Draw(picture.Size{W: float64(360 + random.IntN(600)), H: float64(200 + random.IntN(200))})
		require.NotEmpty(t, drawn.Shapes, where)
		require.True(t, len(b.drawing(0).Describe()) > 0 || b.Over(), where)
		if len(drawn.Targets) > 0 {
			b.choose(0, drawn.Targets[random.IntN(len(drawn.Targets))].Key)
		}
	}
	if view == lesson.Tools {
		b.Ask(toolCommands[random.IntN(len(toolCommands))] + " 4242")
	}
	for app.HTMLString(b.whole()); b.work(0, hurriedSlice); {
		continue
	}
	require.NotEmpty(t, app.HTMLString(b.whole()), where)
}
