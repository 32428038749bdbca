package main

import (
	"fmt"
	"path/filepath"
	"regexp"
	"testing"

	"github.com/stretchr/testify/assert"
)

// The workers' times in these logs differ from run to run, so all that is compared is what stands between the figures.
func TestG1DetailsHaveTheRealLogsRows(t *testing.T) {
	figures := regexp.MustCompile(` *(0x[0-9a-f]+|[\d.]+[BKM]?)`)
	for _, name := range []string{"g1-overflow-jdk7", "g1-ageing-jdk8"} {
		folder := filepath.Join("../../testdata/conformance/gc", name)
		want := readCase(t, folder)
		args := append([]string{"run", "--jdk", fmt.Sprint(want.JDK)}, want.Flags...)
		got := heaplab(append(args, filepath.Join(folder, "Main.java"))...)
		ages := regexp.MustCompile(`- age .*\n`) // of which the JVM's own objects may make one more
		outline := func(log string) string { return figures.ReplaceAllString(ages.ReplaceAllString(log, ""), "#") }
		assert.Equal(t, outline(want.Stdout), outline(got.stdout), name)
	}
}

// Marking does not follow the weak reference, and the variable gets its object after the roots were scanned.
const resurrection = `import java.lang.ref.WeakReference;
public class Main {
    static Object[] chain;
    public static void main(String[] args) throws InterruptedException {
        for (int i = 0; i < 20_000; i++) chain = new Object[] {chain};
        int[] prize = {42};
        WeakReference<int[]> weak = new WeakReference<>(prize);
        System.gc();
        prize = null;
        byte[] beginsMarking = new byte[600_000];
        prize = weak.get();
        Thread.sleep(100);
        System.out.println(prize[0] + " " + (weak.get() == prize));
    }
}`

func TestWhatIsReadFromAReferenceDuringMarkingSurvives(t *testing.T) {
	args := []string{"--verify", "--jdk", "8", "-XX:+UseG1GC", "-Xms16m", "-Xmx16m", "-XX:InitiatingHeapOccupancyPercent=0"}
	assert.Equal(t, "42 true\n", runSource(t, resurrection, args...).stdout)
	assert.Contains(t, runSource(t, resurrection, append(args, "--barrier", "none")...).stderr, "a live object was lost")
}
