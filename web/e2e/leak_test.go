//go:build !js

package e2e

import (
	"testing"

	"github.com/go-rod/rod/lib/input"
	"github.com/stretchr/testify/assert"

	"heaplab/web/browsertest"
)

func TestFindingWhatHoldsALeak(t *testing.T) {
	tab := browsertest.Open(t, "playground/")
	tab.MustElement("#shelf").MustSelect("Find the leak")
	waitForText(tab, ".cm-content", "onShutdown")
	paste(tab, "#flags", "-XX:+UseSerialGC -Xmx8m -XX:+HeapDumpOnOutOfMemoryError")
	tab.Click("#run")
	waitForText(tab, "#output", "Dumping heap to java_pid4242.hprof")

	tab.MustElement("#more-views").MustSelect("Heap browser")
	waitForText(tab, "#suspect", "Sessions.onShutdown retains")
	assert.Contains(t, tab.Text("#suspect"), "objects of class Session")
	tab.Click("#summary-1")
	waitFor(t, tab, "#class-0")
	tab.Click("#class-0")
	waitForText(tab, "#trail", "basket → byte[]")
	assert.Contains(t, tab.Text("#trail"), "static field onShutdown")
	tab.Click("#summary-2")
	waitForText(tab, "#site-0", "Line 7")
}

func TestTheToolsAtABreakpoint(t *testing.T) {
	tab := browsertest.Open(t, "playground/")
	paste(tab, ".cm-content", inMain("for (int i = 0; i < 3; i++) {\nSystem.out.println(\"<b>\" + i);\n}"))
	tab.Keyboard.MustType(input.ArrowUp, input.ArrowUp, input.ArrowUp, input.ArrowUp, input.F9)
	waitFor(t, tab, ".cm-breakpoint")
	moving(tab, func() { tab.Click("#run") })
	moving(tab, func() { tab.Click("#end") })
	assert.Contains(t, tab.Text("#clock"), "Breakpoint")
	assert.Equal(t, "<b>0\n", consoleText(tab, ".line.stdout:not(.ahead)"))

	tab.MustElement("#more-views").MustSelect("JDK tools")
	paste(tab, "#tool-command", "jstack 4242")
	tab.Keyboard.MustType(input.Enter)
	waitForText(tab, "#tool-output", "at Main.main(Main.java:4)")
	tab.Click("#tool-8")
	waitFor(t, tab, "#tool-output .link")
	tab.Click("#tool-output .link")
	waitForText(tab, "#dump", "heap.hprof")
}
