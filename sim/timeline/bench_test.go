package timeline_test

import (
	"math/rand/v2"
	"testing"

	"heaplab/sim/event"
	"heaplab/sim/timeline"
)

// queue keeps 100,000 objects alive through about a hundred million steps.
const queue = `class Queue {
    static class Job { Job next; }
    public static void main(String[] args) {
        Job head = new Job(), tail = head;
        for (int i = 0; i < 10_000_000; i++) {
            tail = tail.next = new Job();
            if (i > 100_000) { Job done = head; head = done.next; done.next = null; }
        }
    }
}`

func openQueue(b *testing.B) (*timeline.Timeline, event.Moment) {
	b.Helper()
	tl := open(b, queue, "-Xms32m", "-Xmx32m", "-Xmn12m")
	return tl, finish(tl).Moment
}

func BenchmarkSeek(b *testing.B) {
	tl, end := openQueue(b)
	random := rand.New(rand.NewPCG(1, 2))
	for b.Loop() {
		tl.Seek(event.Moment(random.Int64N(int64(end))))
		tl.Wait()
	}
}

func BenchmarkStep(b *testing.B) {
	tl, end := openQueue(b)
	tl.Seek(end / 2)
	tl.Wait()
	for b.Loop() {
		tl.Forward(timeline.ByStep)
		tl.Wait()
	}
}
