package jdk

import (
	"strings"
	"sync"
)

// A twin is a class whose source is that of another with some words changed.
type twin struct {
	original string
	changes  []string // pairs of old and new; an earlier pair goes first, and one of equal words protects them
}

func (t twin) source(release int) (string, bool) {
	source, ok := Source(release, t.original)
	return strings.NewReplacer(t.changes...).Replace(source), ok
}

var twins = sync.OnceValue(func() map[string]twin {
	const atomic, function, stream = "java.util.concurrent.atomic.", "java.util.function.", "java.util.stream."
	toInt, toDouble := []string{"Long", "Int", "long", "int"}, []string{"Long", "Double", "long", "double"}
	all := map[string]twin{
		"java.lang.StringBuffer": {"java.lang.StringBuilder", []string{
			"AbstractStringBuilder", "AbstractStringBuilder",
			"public StringBuilder ", "public synchronized StringBuffer ",
			"StringBuilder", "StringBuffer",
		}},
		atomic + "AtomicInteger": {atomic + "AtomicLong", append([]string{
			"long longValue", "long longValue", "AtomicLong", "AtomicInteger",
		}, toInt...)},
		atomic + "AtomicIntegerArray": {atomic + "AtomicLongArray", append([]string{"AtomicLong", "AtomicInteger"}, toInt...)},
		"java.lang.StrictMath":        {"java.lang.Math", []string{"class Math", "class StrictMath", "private Math", "private StrictMath"}},
		"java.util.OptionalInt":       {"java.util.OptionalLong", toInt},
		"java.util.OptionalDouble":    {"java.util.OptionalLong", toDouble},
		"java.util.IntSummaryStatistics": {"java.util.LongSummaryStatistics", append([]string{
			"long count", "long count", "long getCount", "long getCount", "long getSum", "long getSum", "Long.M", "Integer.M",
		}, toInt...)},
		stream + "IntStream": {stream + "LongStream", append([]string{
			"long count", "long count", "long[] count", "long[] count", "<Long>", "<Integer>",
			"private IntStream asIntStream", "public LongStream asLongStream", "(int) x", "x",
			"ToInt", "ToLong", "IntStream", "LongStream", "AsInt", "AsLong",
		}, toInt...)},
		stream + "DoubleStream": {stream + "LongStream", append([]string{
			"long count", "long count", "long[] count", "long[] count",
			"public static LongStream range", "private static DoubleStream range",
			"public DoubleStream as", "private DoubleStream as", "return mapToDouble(x -> x)", "return this",
			"ToDouble", "ToLong", "DoubleStream mapToDouble", "LongStream mapToLong", "new DoubleStream", "new LongStream",
			"AsDouble", "AsLong",
		}, toDouble...)},
		function + "BooleanSupplier": {function + "LongSupplier", []string{"Long", "Boolean", "long", "boolean"}},
	}
	for _, name := range []string{
		"LongBinaryOperator", "LongConsumer", "LongFunction", "LongPredicate", "LongSupplier", "LongUnaryOperator",
		"ObjLongConsumer", "ToLongBiFunction", "ToLongFunction",
	} {
		all[function+strings.Replace(name, "Long", "Int", 1)] = twin{function + name, toInt}
		all[function+strings.Replace(name, "Long", "Double", 1)] = twin{function + name, toDouble}
	}
	for _, from := range []string{"Int", "Long", "Double"} {
		for _, to := range []string{"Int", "Long", "Double"} {
			if name := from + "To" + to + "Function"; from != to && name != "LongToIntFunction" {
				all[function+name] = twin{function + "LongToIntFunction", []string{
					"Long", from, "long", strings.ToLower(from), "Int", to, "int ", strings.ToLower(to) + " ",
				}}
			}
		}
	}
	return all
})
