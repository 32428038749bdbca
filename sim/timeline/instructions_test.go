package timeline_test

import (
	_ "embed"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"heaplab/sim/class"
	"heaplab/sim/event"
	"heaplab/sim/inspect"
	"heaplab/sim/timeline"
)

var (
	//go:embed testdata/Bytecode.java
	bytecode string
	//go:embed testdata/Bytecode.javap
	javap string // javap -c -p of JDK 8, for the outer class
)

func instructions(t *testing.T, args ...string) (*timeline.Timeline, []*timeline.Scene) {
	tl := open(t, bytecode, args...)
	return tl, scenes(tl, timeline.ByInstruction)
}

func TestListingsAreWhatJavapPrints(t *testing.T) {
	poolIndex := regexp.MustCompile(`#[\d, ]+ // (Field |InterfaceMethod |Method |String |int |long |double |float |class )?|[{"]|(\d\d)[lfd]$|(\.\d)d$| // \d.*`)
	printed := map[string]bool{}
	for line := range strings.Lines(javap) {
		printed[strings.TrimSpace(poolIndex.ReplaceAllString(strings.Join(strings.Fields(line), " "), "$2$3"))] = true
	}
	listed := map[string]bool{}
	_, all := instructions(t)
	for _, scene := range all {
		if in := scene.Instruction; in != nil && in.After.Class == "Test" {
			for _, line := range in.After.Listing {
				listed[fmt.Sprint(line.Offset, ": ", strings.ReplaceAll(line.String(), `"`, ""))] = true
			}
		}
	}
	require.Greater(t, len(listed), 140)
	for line := range listed {
		assert.True(t, printed[line], "javap has no %q", line)
	}
}

// The VM runs register ops, so this checks what is shown against the rules of the bytecode itself.
func TestEachInstructionDoesWhatTheBytecodeSays(t *testing.T) {
	_, all := instructions(t)
	births, checked := 0, 0
	for _, scene := range all {
		in := scene.Instruction
		if in == nil || in.Before.Depth != in.After.Depth {
			continue
		}
		if in.Birth != 0 {
			births++
			continue
		}
		checked++
		requireEffect(t, in.Before, in.After)
	}
	assert.Greater(t, checked, 150)
	assert.Equal(t, 4*int(event.HeaderSet), births)
}

func requireEffect(t *testing.T, before, after *inspect.StackFrame) {
	t.Helper()
	did, was, is := before.Instruction(), contents(before.Operands), contents(after.Operands)
	where := fmt.Sprint(before.Method, " ", did.Offset, ": ", did, " from ", was, " to ", is)
	if target := strconv.Itoa(after.Instruction().Offset); did.Op != class.Switch && (did.Op < class.If || did.Op > class.Goto || did.Operand != target) {
		require.Equal(t, before.At+1, after.At, where)
	}
	number := func(i int) int { n, _ := strconv.Atoi(was[len(was)-i]); return n }
	switch did.Op {
	case class.Load:
		require.Equal(t, append(was, contents([]inspect.Slot{before.Local(did.Slot)})...), is, where)
	case class.Store:
		if stored := after.Local(did.Slot); stored.Kind != class.Void {
			require.Equal(t, was, append(is, contents([]inspect.Slot{stored})...), where)
		}
	case class.Dup:
		require.Equal(t, append(was, was[len(was)-1]), is, where)
	case class.Add, class.Mul:
		if result := map[class.Op]int{class.Add: number(2) + number(1), class.Mul: number(2) * number(1)}[did.Op]; did.Mnemonic[0] != 'd' {
			require.Equal(t, append(was[:len(was)-2], strconv.Itoa(result)), is, where)
		}
	}
	for _, local := range before.Locals {
		if now := after.Local(local.Index); local.Kind != class.Void && now.Kind != class.Void && (did.Slot != local.Index || did.Op != class.Store && did.Op != class.Increment) {
			require.Equal(t, contents([]inspect.Slot{local}), contents([]inspect.Slot{now}), where)
		}
	}
}

func contents(slots []inspect.Slot) []string {
	values := []string{}
	for _, slot := range slots {
		if values = append(values, slot.Value); slot.Target.ID != 0 {
			values[len(values)-1] = fmt.Sprint("#", slot.Target.ID)
		}
	}
	return values
}

func TestInstructionsAreTheSameBackwards(t *testing.T) {
	tl, all := instructions(t)
	for _, want := range slices.Backward(all[:len(all)-1]) {
		tl.Back(timeline.ByInstruction)
		tl.Wait()
		require.Equal(t, want.Moment, tl.Scene().Moment)
		require.Equal(t, want.Instruction, tl.Scene().Instruction)
		require.Equal(t, want.Frame.Stacks, tl.Scene().Frame.Stacks)
	}
	assert.True(t, tl.Scene().AtStart)
}

func TestSteppingByInstructionPassesEveryStop(t *testing.T) {
	var moments []event.Moment
	_, all := instructions(t)
	for _, scene := range all {
		moments = append(moments, scene.Moment)
	}
	assert.True(t, slices.IsSorted(moments))
	for _, scene := range scenes(open(t, bytecode), timeline.ByStep) {
		assert.Contains(t, moments, scene.Moment)
	}
}

func TestAnActInTheMiddleOfAStatementWaitsForItsEnd(t *testing.T) {
	tl := open(t, inMain("int[] a = new int[2];\nSystem.out.println(a == null);"))
	tl.Forward(timeline.ByInstruction)
	tl.Act("a = null;")
	tl.Wait()
	tl.Seek(event.Never)
	tl.Wait()
	require.NoError(t, tl.Refused())
	require.Len(t, tl.Acts(), 1)
	assert.Contains(t, fmt.Sprint(tl.Scene().Console), "true")
}
