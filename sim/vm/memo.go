package vm

// A memo holds a few answers to questions that are numbered across the whole program. A table with a
// place for every number would be as fast, but the classes' tables together would grow as their square.
//
// A number's low bits are its place, and the memo doubles until no two want the same.
type memo[T comparable] []memoEntry[T]

type memoEntry[T comparable] struct {
	number int32
	answer T // zero if the place is free
}

// get returns zero for a number that has not been put.
func (m memo[T]) get(number int32) (answer T) {
	if i := uint(int(number) & (len(m) - 1)); i < uint(len(m)) && m[i].number == number {
		answer = m[i].answer
	}
	return answer
}

func (m *memo[T]) put(number int32, answer T) {
	var free T
	place := func(number int32) *memoEntry[T] { return &(*m)[int(number)&(len(*m)-1)] }
	for len(*m) == 0 || place(number).answer != free && place(number).number != number {
		old := *m
		*m = make(memo[T], max(4, 2*len(old)))
		for _, entry := range old {
			if entry.answer != free {
				*place(entry.number) = entry
			}
		}
	}
	*place(number) = memoEntry[T]{number, answer}
}
