package narrate

import (
	"strings"

	"heaplab/app/text"
	"heaplab/sim/flags"
	"heaplab/sim/java/syntax"
)

// The English for notices and compile errors is in sim, where the command prints it.

// Notice words one of HeapLab's own messages about flags.
func Notice(lang text.Lang, notice flags.Notice) string {
	english := strings.TrimPrefix(notice.String(), "heaplab: ")
	if chinese, ok := notices[notice.Kind]; ok && lang == text.Chinese {
		return inChinese(chinese, notice.Args)
	}
	if first, _, _ := strings.Cut(english, " "); first == "a" || first == "no" || first == "the" {
		english = strings.ToUpper(english[:1]) + english[1:]
	}
	return english + "."
}

// CompileError explains an error to a reader of Chinese. It returns "" if there is nothing to add to javac's words.
func CompileError(lang text.Lang, err *syntax.Error) string {
	if lang != text.Chinese {
		return ""
	}
	return inChinese(compileErrors[err.Code], err.Args)
}

func inChinese(message string, args []string) string {
	values := make([]any, len(args))
	for i, arg := range args {
		values[i] = arg
	}
	return text.Chinese.Say("", message, values...)
}

var notices = map[flags.NoticeKind]string{
	flags.NotModelled:      "{1}是真实的 JVM 参数，但这里没有模拟它，因此不起作用。",
	flags.Meaningless:      "{1}对{2}收集器没有意义，已被忽略。",
	flags.PartlyLogged:     "真实的 JVM 会为{1}输出更多内容；这里只模拟了与垃圾收集有关的主要信息。",
	flags.DumpFile:         "{1}在这里不会写文件；实验场的堆浏览器会保留那个时刻。",
	flags.LogFile:          "{1}指定了日志文件；这里不会写文件，日志会出现在标准输出中。",
	flags.CollectorMissing: "目前还不能模拟{1}收集器，请使用 -XX:+UseSerialGC、-XX:+UseParallelGC 或 -XX:+UseG1GC；在 JDK 7 和 8 上也可以用 -XX:+UseConcMarkSweepGC。",
	flags.OnlyModelled:     "这里没有模拟{1}；--collector concurrent-compact 是体现其核心思想的简化模型。",
	flags.HeapLimit:        "最大堆{1}超过了 HeapLab 的上限{2}。",
	flags.OddCharacter:     "{1}中含有字符{2}（{3}），请改成{4}。",
	flags.BadValue:         "{1}不能取值“{2}”，可用的值：{3}。",
	flags.MissingValue:     "{1}需要一个值：{2}。",
	flags.NotAFlag:         "“{1}”不是 JVM 参数；参数以短横线开头。",
	flags.NotSupported:     "这里不能使用{1}：HeapLab 总是运行单个源文件。",
}

const useProxies = "要填满元空间，可以用 java.lang.reflect.Proxy 生成类，每次换一个新的类加载器。"

var compileErrors = map[string]string{
	"declaration-not-allowed":     "这里不能声明变量，请加上花括号。",
	"empty-char":                  "字符字面量不能为空。",
	"expected":                    "这里缺少{1}。",
	"illegal-character":           "非法字符。请检查是否误用了中文（全角）标点或空格。",
	"illegal-escape":              "非法的转义字符。",
	"illegal-start-of-expression": "这里应该是一个表达式。请检查前面的括号是否配对。",
	"integer-too-large":           "整数太大。long 类型的字面量需要以 L 结尾。",
	"malformed-number":            "数字的写法不正确。",
	"class-expected":              "这里只能声明类。语句和方法要写在类里面；也请检查前面是否多了右花括号。",
	"line-numbers":                "代码似乎带着行号，请去掉行号。",
	"markdown-fence":              "反引号是 Markdown 的标记，不是 Java。请只保留其中的代码。",
	"not-utf8":                    "文件不是 UTF-8 编码。请另存为 UTF-8，或者指定它的编码。",
	"odd-character":               "{2}是全角或排版字符，请改成{3}。",
	"odd-space":                   "这里有一个不间断空格、全角空格或不可见字符，请改成普通空格。",
	"needs-jdk":                   "所选的 JDK {2}不支持这种语法，需要 JDK {3}。",
	"not-a-statement":             "这不是一条语句：表达式的值没有被使用。",
	"premature-eof":               "文件提前结束，很可能少了右花括号。",
	"source-too-large":            "源文件太大，上限是{1} MB。",
	"too-deep":                    "代码嵌套太深，上限是{1}层。",
	"try-without-catch":           "try 后面需要 catch 或 finally。",
	"unclosed-char":               "字符字面量缺少结尾的单引号。",
	"unclosed-comment":            "注释缺少结尾的 */。",
	"unclosed-string":             "字符串缺少结尾的双引号。",

	"already.defined":                     "这个名字已经定义过了。",
	"abstract.cant.be.instantiated":       "{1}是抽象的，不能用 new 创建。",
	"cant.apply.symbol":                   "调用{2}时，实参的个数或类型与形参不符。",
	"cant.apply.symbols":                  "没有哪个{2}能接受这些实参。",
	"does.not.override.abstract":          "{1}还没有实现{3}的抽象方法{2}。",
	"missing.ret.stmt":                    "方法有返回值，但有的执行路径缺少 return 语句。",
	"non-static.cant.be.ref":              "静态方法中没有 this，不能直接使用实例成员或创建非静态内部类。可以加上 static。",
	"unreachable.stmt":                    "这条语句永远执行不到。",
	"unreported.exception":                "受检异常{1}必须用 catch 捕获，或者用 throws 声明。",
	"var.might.not.have.been.initialized": "变量{1}在使用之前可能还没有赋值。",
	"array.req.but.found":                 "只有数组才能使用下标，而这里是{1}。",
	"cant.assign.val.to.var":              "{1}是 final 变量，不能再次赋值。",
	"cant.deref":                          "{1}是基本类型，没有字段和方法。",
	"cant.ref.non.effectively.final.var":  "lambda 和内部类只能使用不会再被赋值的局部变量。",
	"cant.resolve":                        "找不到符号{2}。请检查拼写、作用域和 import。",
	"doesnt.exist":                        "程序包{1}不存在。",
	"incomparable.types":                  "{1}和{2}不能相互比较。",
	"incompatible.types":                  "类型不兼容：这个值不能转换成所需的类型。",
	"lossy.conversion":                    "这种转换可能损失精度，需要强制类型转换。",
	"not.in.library":                      "HeapLab 的类库中还没有{1}。",
	"operator.cant.be.applied.1":          "运算符{1}不能用于{2}和{3}。",
	"report.access":                       "{1}在{3}中是{2}的，这里无权访问。",
	"third.party.ASM":                     "HeapLab 的类库中没有 ASM。" + useProxies,
	"third.party.CGLib":                   "HeapLab 的类库中没有 CGLib。" + useProxies,
	"third.party.JOL":                     "HeapLab 的类库中没有 JOL。选中对象后打开“对象”视图，即可看到对象头、字段和对齐填充。",
	"third.party.JUnit":                   "HeapLab 的类库中没有 JUnit。请在 main 中直接调用测试方法。",
	"third.party.Javassist":               "HeapLab 的类库中没有 Javassist。" + useProxies,
	"third.party.Lombok":                  "HeapLab 的类库中没有 Lombok。请用普通 Java 写出构造器、getter 和 setter，日志改用 System.out.println。",
	"unsupported":                         "这是合法的 Java，但 HeapLab 还不支持。",
}
