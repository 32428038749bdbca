package flags_test

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"heaplab/sim/flags"
)

func parse(t *testing.T, line string) *flags.Options {
	t.Helper()
	o, err := flags.Parse(flags.Split(line))
	require.NoError(t, err)
	return o
}

func notice(kind flags.NoticeKind, args ...string) flags.Notice {
	return flags.Notice{Kind: kind, Args: args}
}

func TestDefaults(t *testing.T) {
	o := parse(t, "")
	assert.Equal(t, 8, o.Profile.Release)
	assert.Equal(t, flags.Parallel, o.Collector)
	assert.Equal(t, flags.Size{Min: 8 * flags.M, Initial: 32 * flags.M, Max: 512 * flags.M}, o.Heap.Size)
	assert.Equal(t, []int{4, 2, 15}, []int{o.CPUs, o.Survivors, o.MaxTenuringThreshold})
	assert.Equal(t, []int64{flags.M, 512 * flags.K}, []int64{o.StackSize, o.MinHeapDeltaBytes})
	assert.True(t, o.TLAB.Enabled && o.UseCompressedOops && o.UseCompressedClassPointers)
	assert.Zero(t, o.Warnings)
}

func TestValuesReachOptions(t *testing.T) {
	o := parse(t, "-ea -Xss256k -Da=1 -Da=x=2 -XX:PretenureSizeThreshold=3m -XX:-UseTLAB -XX:+DisableExplicitGC "+
		"--survivors 3 --verify --stress --startup-live=1k --startup-garbage 0 --jdk 7")
	assert.True(t, o.Assertions && o.DisableExplicitGC && o.Verify && o.Stress && !o.TLAB.Enabled)
	assert.Equal(t, []int64{256 * flags.K, 3 * flags.M}, []int64{o.StackSize, o.PretenureSizeThreshold})
	assert.Equal(t, []int64{flags.K, 0}, []int64{o.Profile.StartupLive, o.Profile.StartupGarbage})
	assert.Equal(t, []int{7, 3}, []int{o.Profile.Release, o.Survivors})
	assert.Equal(t, flags.Property{Name: "a", Value: "x=2"}, o.Properties[len(o.Properties)-1])
}

func TestStartupLiveCountsTheArchive(t *testing.T) {
	p := parse(t, "--jdk 21 --startup-live 0").Profile
	assert.Zero(t, p.StartupLive+p.StartupOld)
	p = parse(t, "--jdk 21 --startup-live 2m").Profile
	assert.EqualValues(t, 2*flags.M, p.StartupLive+p.StartupOld)
}

func TestAnArchiveThatDoesNotFitOldIsRebuiltInEden(t *testing.T) {
	p := parse(t, "--jdk 21 -XX:+UseSerialGC -Xmx20m -Xms10m -Xmn9900k").Profile
	assert.Zero(t, p.StartupOld)
	assert.EqualValues(t, 533*flags.K, p.StartupLive+p.StartupGarbage)
}

func TestTenuringFlags(t *testing.T) {
	for line, want := range map[string]int{
		"-XX:+UseSerialGC -XX:+AlwaysTenure":                    15,
		"--jdk 21 -XX:+AlwaysTenure":                            0,
		"--jdk 21 -XX:+AlwaysTenure -XX:+NeverTenure":           16,
		"--jdk 21 -XX:+NeverTenure -XX:MaxTenuringThreshold=3":  3,
		"--jdk 21 -XX:MaxTenuringThreshold=3 -XX:-AlwaysTenure": 3,
	} {
		o := parse(t, line)
		assert.Equal(t, want, o.MaxTenuringThreshold, line)
		assert.Equal(t, []bool{want == 0, want == 16}, []bool{o.AlwaysTenure, o.NeverTenure}, line)
	}
}

func TestNotices(t *testing.T) {
	const serial = "-XX:+UseSerialGC "
	for line, want := range map[string][]flags.Notice{
		"--jdk 7":                             nil,
		"--jdk 21 -XX:ActiveProcessorCount=1": nil,
		serial + "-Xint -server -cp lib -XX:ParallelGCThreads=2": nil,
		serial + "-XX:StringTableSize=1009":                      {notice(flags.NotModelled, "-XX:StringTableSize=1009")},
		serial + "--barrier none":                                {notice(flags.Meaningless, "--barrier", "Serial")},
		serial + "-verbose:jni":                                  {notice(flags.NotModelled, "-verbose:jni")},
		serial + "-Xloggc:gc.log":                                {notice(flags.LogFile, "-Xloggc:gc.log")},
		serial + "--jdk 21 -Xlog:gc:gc.log":                      {notice(flags.LogFile, "-Xlog:gc:gc.log")},
		serial + "--jdk 21 -Xlog:gc,gc+ref":                      {notice(flags.NotModelled, "-Xlog:gc+ref")},
		serial + "--jdk 21 -Xlog:gc*=debug":                      {notice(flags.PartlyLogged, "-Xlog:gc*=debug")},
		serial + "--jdk 21 -Xlog:gc*,gc+age*=trace":              nil,
	} {
		got := parse(t, line).Notices
		assert.Equal(t, want, got, line)
		for _, n := range got {
			assert.NotContains(t, n.String(), "%!")
		}
	}
}

func TestHeapLabsOwnRefusals(t *testing.T) {
	for line, want := range map[string]flags.Notice{
		"--jdk 21 -XX:+UnlockExperimentalVMOptions -XX:+UseEpsilonGC": notice(flags.CollectorMissing, "Epsilon"),
		"--barrier cards":   notice(flags.BadValue, "--barrier", "cards", "none"),
		"-Xmx9g":            notice(flags.HeapLimit, "9 GB", "8 GB"),
		"-Xms1t":            notice(flags.HeapLimit, "1 TB", "8 GB"),
		"java –Xmx20m Main": notice(flags.OddCharacter, "–Xmx20m", "–", "U+2013", "-"),
		"-XX：+PrintGC":      notice(flags.OddCharacter, "-XX：+PrintGC", "：", "U+FF1A", ":"),
		"--jdk 11":          notice(flags.BadValue, "--jdk", "11", "7|8|21"),
		"--survivors 9":     notice(flags.BadValue, "--survivors", "9", "0..8"),
		"--startup-live=-1": notice(flags.BadValue, "--startup-live", "-1", "0..64m"),
		"--survivors":       notice(flags.MissingValue, "--survivors", "0..8"),
		"-Xms20m Xmx20m":    notice(flags.NotAFlag, "Xmx20m"),
		"-version":          notice(flags.NotSupported, "-version"),
	} {
		_, err := flags.Parse(flags.Split(line))
		var refusal *flags.Refusal
		require.ErrorAs(t, err, &refusal, line)
		assert.Equal(t, &flags.Refusal{Output: flags.Output{Stderr: want.String() + "\n"}, Exit: 2, Notice: &want}, refusal, line)
		assert.NotContains(t, refusal.Stderr, "%!")
	}
}

func TestTheJVMRefusesFirst(t *testing.T) {
	_, err := flags.Parse(flags.Split("-XX:+UseG1GC -Xms40m -Xmx20m"))
	assert.ErrorContains(t, err, "Initial heap size set to a larger value")
}

func TestSplit(t *testing.T) {
	for line, want := range map[string][]string{
		" ":                                      nil,
		"\ufeff-Xms20m \\\r\n\t-Xmx20m\u3000-ea": {"-Xms20m", "-Xmx20m", "-ea"},
		`-Dname="a b" '-Xlog:gc*'`:               {"-Dname=a b", "-Xlog:gc*"},
		"java -Xmx20m -cp lib Main -x":           {"-Xmx20m", "-cp", "lib"},
		"java -Xmx20m -jar app.jar":              {"-Xmx20m"},
		"bin/heaplab run --jdk 21 Main.java":     {"--jdk", "21"},
	} {
		assert.Equal(t, want, flags.Split(line), line)
	}
}

func TestAnyCommandLineGivesARefusalOrASoundHeap(t *testing.T) {
	value := rapid.StringMatching(`[0-9]{1,3}[km]?|[0-9]{1,3}m|[0-9]{17,19}|-1|[0-9]{1,3}\.5`)
	arg := rapid.Custom(func(t *rapid.T) string {
		f := rapid.SampledFrom(flags.Reference()).Draw(t, "flag")
		if f.Type(8) == "bool" {
			return "-XX:+" + f.Name
		}
		return rapid.SampledFrom([]string{"-XX:" + f.Name + "=", "-Xmx", "-Xms", "-Xmn"}).Draw(t, "option") + value.Draw(t, "value")
	})
	rapid.Check(t, func(t *rapid.T) {
		args := append(rapid.SliceOfN(arg, 0, 4).Draw(t, "args"), "--jdk", rapid.SampledFrom([]string{"7", "8", "21"}).Draw(t, "jdk"))
		o, err := flags.Parse(args)
		if err != nil {
			require.NotEmpty(t, err.Error())
			return
		}
		h, line := o.Heap, strings.Join(args, " ")
		eden, _ := o.SplitYoung(h.Young.Initial)
		require.True(t, eden > 0 || h.Region > 0, line)
		require.GreaterOrEqual(t, h.Old.Initial, int64(0), line)
		require.LessOrEqual(t, h.Young.Initial, h.Young.Max, line)
		require.LessOrEqual(t, h.Old.Initial, h.Old.Max, line)
		require.Equal(t, h.Max, h.Young.Max+h.Old.Max, line)
		require.Zero(t, (h.Young.Initial|h.Young.Max|h.Old.Initial)%h.Alignment, line)
	})
}
