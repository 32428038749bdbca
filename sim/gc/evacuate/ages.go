package evacuate

import "heaplab/sim/heap"

// An AgeTable counts the bytes in a survivor space by the age of their objects.
type AgeTable [heap.MaxAge + 1]int

// Threshold returns the age at which the running total, from the youngest up, first
// passes the desired size. If it never does, that is an age which no object reaches.
func (t *AgeTable) Threshold(desired int) int {
	age := 1
	for age < len(t) && t.UpTo(age) <= desired {
		age++
	}
	return age
}

// UpTo returns the bytes of that age or less.
func (t *AgeTable) UpTo(age int) (total int) {
	for _, size := range t[:min(age+1, len(t))] {
		total += size
	}
	return total
}

// Total returns the bytes of all ages.
func (t *AgeTable) Total() int { return t.UpTo(heap.MaxAge) }

// Logged returns the table as a log's record has it.
func (t *AgeTable) Logged() (ages [16]int64) {
	for age, size := range t {
		ages[age] = int64(size)
	}
	return ages
}
