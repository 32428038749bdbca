// Command exercise does what depends on resuming in the middle of a function, or on the runtime's tables.
package main

import (
	"fmt"
	"iter"
	"math"
	"math/rand/v2"
	"reflect"
	"runtime"
	"slices"
	"time"
)

type node struct {
	next  *node
	value int
}

func (n node) Value() int { return n.value }

// sumDown grows the stack and collects, while each frame holds the only pointers to a node and to its own variable.
func sumDown(depth int, above *int) int {
	n, here := &node{value: depth}, depth
	if depth%500 == 0 {
		runtime.GC()
	}
	if depth == 0 {
		return *above
	}
	n.next = &node{value: sumDown(depth-1, &here)}
	return n.value + n.next.value + *above
}

func squares(yield func(int) bool) {
	for i := 0; yield(i * i); i++ {
		runtime.Gosched()
	}
}

func survives(what string, fail func()) {
	defer func() {
		_, isRuntime := recover().(runtime.Error)
		fmt.Println(what, isRuntime)
	}()
	for range 2 {
		defer fmt.Print("deferred ")
	}
	fail()
}

func main() {
	start := 1
	fmt.Println(sumDown(2000, &start))

	next, stop := iter.Pull(squares)
	for range 5 {
		fmt.Println(next())
		runtime.GC()
	}
	stop()

	var missing *node
	survives("nil", func() { missing.value++ })
	survives("index", func() { _ = make([]int, start)[start] })
	survives("division", func() { _ = 1 / (start - 1) })
	survives("wrapper", func() { interface{ Value() int }(missing).Value() })

	var double func(*node) *node
	reflect.ValueOf(&double).Elem().Set(reflect.MakeFunc(reflect.TypeOf(double), func(args []reflect.Value) []reflect.Value {
		runtime.GC()
		return []reflect.Value{reflect.ValueOf(&node{value: 2 * args[0].Interface().(*node).value})}
	}))
	fmt.Println(double(&node{value: 21}).value)

	random, sorted := rand.New(rand.NewPCG(1, 2)), make(chan []int64)
	go func() {
		numbers := []int64{math.MinInt64, math.MaxInt64, -65, -64, 63, 64}
		for range 20 {
			numbers = append(numbers, random.Int64()>>random.IntN(64))
		}
		time.Sleep(time.Millisecond)
		slices.Sort(numbers)
		sorted <- numbers
	}()
	fmt.Println(<-sorted, math.Sqrt(float64(start)+1))
}
