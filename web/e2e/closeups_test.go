//go:build !js

package e2e

import "testing"

func TestALessonStepsByBytecodeBothWays(t *testing.T) {
	l := learn(t, "lessons/runtime-areas/#remember")
	waitForText(l.Tab, "#heap-text", "offset 0, new Order")
	for _, told := range []string{"check the class", "find room", "write zeros", "write the header", "pushed a reference to the Order"} {
		l.Click("#step")
		waitForText(l.Tab, "#narration", told)
	}
	waitForText(l.Tab, "#heap-text", "Operands: → Order")

	l.Click("#back")
	waitForText(l.Tab, "#narration", "part 4 of 4: write the header")
}
