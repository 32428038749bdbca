package narrate_test

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"heaplab/app/narrate"
	"heaplab/app/text"
	"heaplab/sim/flags"
	"heaplab/sim/java/syntax"
	"heaplab/sim/machine"
	"heaplab/sim/timeline"
)

// launch runs statements as the body of main. The first is on line 1.
func launch(statements ...string) (*machine.Machine, error) {
	return launchUnder(serial, statements...)
}

const serial = "-XX:+UseSerialGC -Xms20m -Xmx20m -Xmn10m"

func launchUnder(args string, statements ...string) (*machine.Machine, error) {
	source := "public class Main { public static void main(String[] args) { " + strings.Join(statements, "\n") + " } }"
	return machine.Launch(machine.Spec{FileName: "Main.java", Source: source, Args: flags.Split(args)})
}

// transcript is all that is said of a run, a line for each step.
func transcript(t *testing.T, lang text.Lang, statements ...string) string {
	return transcriptUnder(t, serial, lang, statements...)
}

func transcriptUnder(t *testing.T, args string, lang text.Lang, statements ...string) string {
	m, err := launchUnder(args, statements...)
	require.NoError(t, err)
	run := timeline.New(m)
	defer run.Close()
	var all strings.Builder
	for {
		scene := run.Scene()
		all.WriteString(narrate.Status(lang, scene) + ": " + told(lang, scene) + "\n")
		if scene.End != nil {
			return all.String()
		}
		run.Forward(timeline.ByStep)
		run.Wait()
	}
}

func TestAPictureWithoutSpacesHasWordsWithoutThem(t *testing.T) {
	m, err := launch("int[] cups = new int[2];", "cups[0] = 3;")
	require.NoError(t, err)
	run := timeline.New(m)
	defer run.Close()
	run.Forward(timeline.ByStep)
	run.Wait()
	assert.Contains(t, told(text.English, run.Scene()), "Eden")
	plain := narrate.StepWithoutSpaces(text.English, run.Scene())
	assert.Equal(t, "Line 1 allocated cups on the heap. It takes up 24 B.", text.English.Sentences(plain.Headline, plain.Why).String())
}

func TestG1sFirstPredictionsAreCalledGuesses(t *testing.T) {
	all := transcriptUnder(t, "-XX:+UseG1GC -Xms16m -Xmx16m", text.English, "for (int i = 0; i < 300; i++) { byte[] page = new byte[300 * 1024]; }")
	sets := strings.Split(all, "The collection set is the young generation")[1:]
	require.Greater(t, len(sets), 6)
	assert.Contains(t, sets[0], "so it guesses high")
	assert.NotContains(t, sets[len(sets)-1], "so it guesses high")
}

func TestARunIsToldInTheProgramsOwnNames(t *testing.T) {
	program := []string{
		"byte[] small = new byte[200 * 1024];",
		"byte[] large = new byte[4 << 20];",
		"byte[] next = new byte[4 << 20];",
		"large = null;",
		`System.out.println("<b>done</b>");`,
		"int zero = 0;",
		"zero /= zero;",
	}
	for lang, sentences := range map[text.Lang][]string{
		text.English: {
			"Ready to run: Ready to run line 1.",
			"Line 2 allocated large in Eden.",
			"Program stopped: The program stops for a collection. Line 3 needs 4 MB",
			"Program stopped, young collection 1: Copied small to Survivor 1. The variable small still refers to it",
			"Promoted large to Old. Its 4 MB did not fit",
			"Line 4 left large unreachable.",
			"Line 5 printed <b>done</b>.",
			"The program died of ArithmeticException. It was thrown at line 7 (/ by zero)",
		},
		text.Chinese: {
			"第 2 行在 Eden 区分配了 large。",
			"程序已暂停，第 1 次 Minor GC: 已把 small 复制到 Survivor 1 区。",
			"第 4 行让 large 成了垃圾。",
			"程序因 ArithmeticException 而终止。",
		},
	} {
		all := transcript(t, lang, program...)
		for _, sentence := range sentences {
			assert.Contains(t, all, sentence)
		}
	}
}

func TestCommonMistakesAreExplainedInChinese(t *testing.T) {
	for statement, want := range map[string]string{
		"int x = 1":          "这里缺少 ';'。",
		"int x = 1；":         "全角",
		`String s = "a;`:     "双引号",
		"var x = 1;":         "JDK",
		"y = 1;":             "找不到",
		`int x = "a";`:       "类型不兼容",
		"int x; x++;":        "赋值",
		"int x; int x;":      "已经",
		"return; int x = 1;": "执行不到",
		"Thread.sleep(1);":   "InterruptedException",
	} {
		_, err := launch(statement)
		var errs syntax.Errors
		require.ErrorAs(t, err, &errs, statement)
		assert.Contains(t, narrate.CompileError(text.Chinese, errs[0]), want, errs[0].Code)
		assert.Empty(t, narrate.CompileError(text.English, errs[0]))
	}
}

func TestALineThatChangesAReferenceSaysWhatFollows(t *testing.T) {
	lines := []string{"Object[] box = new Object[1];", "Object toy = new Object();", "box[0] = toy;", "toy = null;"}
	told := transcript(t, text.English, lines...)
	assert.Contains(t, told, "Line 3 pointed box[0] at toy. Only the reference is copied, not the object.")
	assert.Contains(t, told, "Line 4 set toy to null. The object that it held is still reachable, as box[0].")

	told = transcriptUnder(t, "--collector refcount", text.English, lines...)
	assert.Contains(t, told, "Line 3 pointed box[0] at toy. That object's count is 2 now.")
	assert.Contains(t, told, "Line 4 set toy to null. The object that it held has a count of 1 now.")
}

func TestAReturnIsToldAsOne(t *testing.T) {
	told := transcript(t, text.English, "rest();", "} static void rest() {", "int hours = 8;")
	assert.Contains(t, told, "rest() has returned. Its variables are roots no more. Next is line 2.")
}
