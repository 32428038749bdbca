package tlab

import (
	"heaplab/sim/gc"
	"heaplab/sim/gc/space"
	"heaplab/sim/heap"
)

// targetRefills is how many buffers a thread should use between two collections. At a
// collection its last buffer is on average half empty, so 50 of them waste 1% of Eden.
func (b *Buffers) targetRefills() int {
	least := 1
	if b.options.Profile.Release > 8 {
		least = 2
	}
	return max(100/(2*b.options.TLAB.WasteTargetPercent), least)
}

// newBuffer expects a new thread to allocate as much as the others do.
func (b *Buffers) newBuffer(thread, edenCapacity int) *buffer {
	t := &buffer{thread: thread, share: gc.Average{Weight: b.options.TLAB.AllocationWeight}}
	size := int(b.options.TLAB.Size)
	if size == 0 {
		size = edenCapacity / (max(int(b.allocating.Value+0.5), 1) * b.targetRefills())
	}
	b.setDesired(t, size)
	t.share.Sample(float32(float64(t.desired*b.targetRefills()) / float64(edenCapacity)))
	return t
}

func (b *Buffers) setDesired(t *buffer, size int) {
	t.desired = wholeWords(max(size, int(b.options.TLAB.MinSize)+reserve))
	if region := int(b.options.Heap.Region); region > 0 {
		t.desired = min(t.desired, region/2) // anything larger is humongous
	}
	b.resetWasteLimit(t)
}

func (b *Buffers) resetWasteLimit(t *buffer) {
	t.WasteLimit = wholeWords(t.desired / b.options.TLAB.RefillWasteFraction)
}

func wholeWords(size int) int { return size - size%heap.WordSize }

// sampleShares notes how much of Eden each thread has filled. A collection that
// comes while Eden is still half empty says too little about that, and is ignored.
func (b *Buffers) sampleShares(eden space.Allocator) {
	used, active := eden.Used(), 0
	for _, t := range b.threads {
		if t.refills > 0 {
			active++
			if used > eden.Capacity()/2 {
				t.share.Sample(b.shareOf(t, used))
			}
		}
		t.refills, t.allocated = 0, 0
	}
	if active > 0 {
		b.allocating.Sample(float32(active))
	}
}

func (b *Buffers) shareOf(t *buffer, edenUsed int) float32 {
	if b.options.Profile.Release == 7 { // it overlooks what was allocated outside buffers
		return float32(float64(t.refills*t.desired) / float64(edenUsed))
	}
	return float32(min(1, float64(t.allocated)/float64(edenUsed)))
}

// ResizeAll fits each thread's buffers to its share of Eden, after a collection.
func (b *Buffers) ResizeAll(eden space.Allocator) {
	if !b.options.TLAB.Resize {
		return
	}
	for _, t := range b.threads {
		words := int(t.share.Value * float32(eden.Capacity()/heap.WordSize))
		b.setDesired(t, words/b.targetRefills()*heap.WordSize)
	}
}
