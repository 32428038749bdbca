package reader

import (
	"iter"
	"math/bits"
)

// A LineSet is some of a log's lines, counted from 0. It takes a bit for each.
type LineSet struct {
	words []uint64
	count int
}

func (s *LineSet) add(line int) (added bool) {
	if s.Has(line) {
		return false
	}
	for len(s.words) <= line/64 {
		s.words = append(s.words, 0)
	}
	s.words[line/64] |= 1 << (line % 64)
	s.count++
	return true
}

// Len returns how many lines there are.
func (s *LineSet) Len() int { return s.count }

// Has reports whether a line is one of them.
func (s *LineSet) Has(line int) bool {
	return line/64 < len(s.words) && s.words[line/64]&(1<<(line%64)) != 0
}

// From yields the lines in order, leaving out those before first.
func (s *LineSet) From(first int) iter.Seq[int] {
	return func(yield func(int) bool) {
		for i := first / 64; i < len(s.words); i++ {
			for word := s.words[i]; word != 0; word &= word - 1 {
				if line := i*64 + bits.TrailingZeros64(word); line >= first && !yield(line) {
					return
				}
			}
		}
	}
}
