package main

import (
	"testing"

	"github.com/stretchr/testify/assert"
)

const compactor = "--collector=concurrent-compact"

// Under --stress every third allocation turns the load barrier on, with nearly every object yet to move.
// One program's humongous arrays take 14 of this heap's 16 regions, so it fails if the free ones are ever cut in two.
func TestProgramsPrintTheSameWhileTheirObjectsMove(t *testing.T) {
	requireSameOutputWith(t, compactor+" -Xmx256k --verify", compactor+" -Xmx256k --stress")
}

func TestTheConcurrentCompactorSaysWhatItIsAndDoes(t *testing.T) {
	got := runMain(t, "byte[] a = new byte[9984]; a = null; System.gc();", compactor, "-Xmx1m", "-verbose:gc")
	const line, time = `heaplab concurrent-compact: `, ` [\d.]+ virtual ms`
	assert.Regexp(t, `^`+line+`a model of the idea behind ZGC and Shenandoah, with regions of 65536 bytes\n`+
		line+`initial mark: paused for`+time+`; \d+ of 1048576 in use\n`+line+`concurrent mark: took`+time+`\n`+
		line+`remark: paused for`+time+`; \d+ of 1048576 in use\n`+line+`concurrent relocate: took`+time+`\n`+
		line+`concurrent remap: took`+time+`\n`+line+`whole cycle: took`+time+`; freed 10\d\d\d bytes\n`+line+`at exit`, got.stdout)
}

func TestZGCAndShenandoahPointToTheModel(t *testing.T) {
	for _, name := range []string{"UseZGC", "UseShenandoahGC"} {
		args := []string{"-XX:-UseSerialGC", "-XX:+" + name}
		assert.Contains(t, runMain(t, "", append(args, "--jdk", "21")...).stderr, "is not simulated; --collector concurrent-compact is a model")
		for _, jdk := range []string{"7", "8"} {
			assert.Contains(t, runMain(t, "", append(args, "--jdk", jdk)...).stderr, "Unrecognized VM option '"+name+"'")
		}
	}
}

func TestAStallClearsSoftReferencesBeforeItGivesUp(t *testing.T) {
	got := runMain(t, `SoftReference<byte[]> cache = new SoftReference<>(new byte[20_000]);
		Node head = null;
		long full = 0;
		try { for (;; full += 16) { Node n = new Node(); n.next = head; head = n; cache.get(); } } catch (OutOfMemoryError e) {
			head = null;
			System.out.println((cache.get() == null) + " " + (full > 230_000));
		}`, compactor, "-Xmx256k", "--verify")
	assert.Equal(t, result{stdout: "true true\n"}, got)
}
