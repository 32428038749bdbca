package java_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"heaplab/sim/class"
)

func mainCode(t *testing.T, statements string, release int) *class.Code {
	program, err := compile("A.java", inMain(statements), release)
	require.NoError(t, err, statements)
	return program.Main.Code()
}

// The slots are those that javap shows for x.
func TestSlotsAreJavacs(t *testing.T) {
	const work = "System.gc();"
	for _, c := range []struct {
		release, slot int
		statements    string
	}{
		{8, 1, "{ byte[] stale = new byte[1]; } int x = 0;"},
		{8, 5, "long a; final double b = 1; int x = 0;"},
		{8, 4, "for (String x : args) " + work},
		{8, 2, "for (Object x : new java.util.ArrayList<String>()) " + work},
		{8, 2, "synchronized (args) { int x = 0; }"},
		{8, 3, "switch (args[0]) { case \"a\": int x = 0; }"},
		{8, 2, "switch (args.length) { case 0: int a; break; default: int x = 0; }"},
		{8, 1, "try { long a = 0; } catch (Error x) { }"},
		{8, 3, "try (AutoCloseable a = null) { int x = 0; } catch (Exception e) { }"},
		{21, 2, "try (AutoCloseable a = null) { int x = 0; } catch (Exception e) { }"},
		{8, 4, "try { long a = 0; throw new Error(); } finally { int x = 0; }"},
	} {
		slots := map[string]int{}
		for _, local := range mainCode(t, c.statements, c.release).Locals {
			slots[local.Name] = local.Slot
		}
		assert.Equal(t, c.slot, slots["x"], c.statements)
	}
}

func TestStopsInTheOrderOfTheCode(t *testing.T) {
	for statements, want := range map[string][]int{
		"int a;\n a = 1;\n": {2, 3},
		"for (int i = 0; i < 2; i++) {\n args = null;\n }\n": {1, 2, 1, 4},
		"for (String s : args)\n s = null;\n":                {1, 2, 1, 3},
		"while (args != null)\n args = null;\n":              {1, 2, 3},
		"do\n args = null;\n while (args != null);\n":        {2, 3, 4},
		"while (true) {\n }\n":                               {1},
		"try {\n System.gc();\n } catch (Error e) { }\n":     {2, 3, 4},
	} {
		var lines []int
		for _, instr := range mainCode(t, statements, 8).Instrs {
			if instr.Stop {
				lines = append(lines, instr.Line)
			}
		}
		assert.Equal(t, want, lines, statements)
	}
}
