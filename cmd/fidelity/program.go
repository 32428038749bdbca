package main

import (
	"fmt"
	"strings"
)

const prelude = `public class Main {
    static class Node {
        Node left, right;
        Object item;
    }

    static Object s0, s1, s2, s3;
    static Object[] table = new Object[6];

    static Node list(int length, int itemSize) {
        Node head = null;
        for (int i = 0; i < length; i++) {
            Node node = new Node();
            node.item = new byte[itemSize];
            node.right = head;
            head = node;
        }
        return head;
    }

    static Node tree(int depth, int itemSize) {
        Node node = new Node();
        node.item = new byte[itemSize];
        if (depth > 1) {
            node.left = tree(depth - 1, itemSize);
            node.right = tree(depth - 1, itemSize);
        }
        return node;
    }

    static void churn(int count, int size) {
        for (int i = 0; i < count; i++) {
            byte[] garbage = new byte[size];
        }
    }

    public static void main(String[] args) {
        Object v0 = null, v1 = null, v2 = null, v3 = null, v4 = null, v5 = null;
        Object[] holder = new Object[4];
        Node pair = new Node();
        pair.left = new Node();
        pair.left.left = pair;
`

// places are where a program can keep an object: at several depths below a local and below a static.
var places = []string{
	"v0", "v1", "v2", "v3", "v4", "v5", "s0", "s1", "s2", "s3",
	"holder[0]", "holder[1]", "holder[2]", "holder[3]", "pair.item", "pair.left.item",
	"table[0]", "table[1]", "table[2]", "table[3]", "table[4]", "table[5]",
}

// nodeSize is roughly what a Node and the header of its item take.
const nodeSize = 40

// A program is main, as it is being written.
type program struct {
	dice
	body    strings.Builder
	loops   bool  // whether it may run code often enough to have it compiled
	typical int   // the size of a large object
	budget  int   // the most that it keeps alive
	held    []int // the bytes in each place
}

func writeProgram(d dice, s setup) *program {
	p := &program{
		dice:    d,
		loops:   d.percent(50),
		typical: s.young / oneOf(d, 3, 4, 6, 10, 20),
		// The higher budgets lead to promotion failures, and a few to OutOfMemoryError.
		budget: (s.heap - s.young) * d.between(30, 130) / 100,
		held:   make([]int, len(places)),
	}
	for step := range d.between(40, 140) {
		p.step(s)
		if step%20 == 19 {
			p.line(`System.out.println("step %d");`, step+1)
		}
	}
	return p
}

func (p *program) source() string { return prelude + p.body.String() + "    }\n}\n" }

func (p *program) line(format string, args ...any) {
	fmt.Fprintf(&p.body, "        "+format+"\n", args...)
}

func (p *program) step(s setup) {
	place, size := p.IntN(len(places)), p.size(s)
	switch roll := p.IntN(100); {
	case roll < 3:
		p.line("System.gc();")
	case roll < 18:
		p.drop(place)
	case roll < 24:
		other := p.IntN(len(places))
		p.line("%s = %s;", places[place], places[other])
		p.held[place] = p.held[other]
	case roll < 34 && p.loops:
		each := p.between(8, 4*kilobyte)
		p.line("churn(%d, %d);", size/(each+16), each)
	case roll < 46 && p.loops:
		p.keep(place, size, p.graph(size))
	case roll < 65:
		p.keep(place, size, p.array(size))
		p.drop(place)
	default:
		p.keep(place, size, p.array(size))
	}
}

// size is mostly around the typical, sometimes small, and now and then too much for Eden.
func (p *program) size(s setup) int {
	switch roll := p.IntN(100); {
	case roll < 2:
		return min(p.between(s.young*3/4, s.young*5/4), p.budget/2)
	case roll < 25:
		return p.between(16, p.typical/8)
	case roll < 40:
		return p.between(1, max(p.typical/(256*kilobyte), 1)) * 256 * kilobyte
	}
	return p.between(p.typical/8, p.typical)
}

func (p *program) array(size int) string {
	element := oneOf(p.dice, "byte", "byte", "byte", "char", "int", "long", "double", "Object")
	width := map[string]int{"byte": 1, "char": 2, "int": 4, "long": 8, "double": 8, "Object": 4}[element]
	return fmt.Sprintf("new %s[%d]", element, size/width)
}

func (p *program) graph(size int) string {
	if p.percent(50) {
		item := p.between(0, 2*kilobyte)
		return fmt.Sprintf("list(%d, %d)", size/(item+nodeSize), item)
	}
	depth := p.between(2, 10)
	return fmt.Sprintf("tree(%d, %d)", depth, max(size>>depth-nodeSize, 0))
}

// keep stores a new object, after dropping as many others as it takes to stay within the budget.
func (p *program) keep(place, size int, expression string) {
	for _, other := range p.Perm(len(places)) {
		if p.held[other] > 0 && p.live()+size > p.budget {
			p.drop(other)
		}
	}
	p.line("%s = %s;", places[place], expression)
	p.held[place] = size
}

func (p *program) drop(place int) {
	p.line("%s = null;", places[place])
	p.held[place] = 0
}

func (p *program) live() (total int) {
	for _, size := range p.held {
		total += size
	}
	return total
}
