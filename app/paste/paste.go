// Package paste helps with code as it arrives from a book, a blog or a chat.
//
// Nothing is changed behind the learner's back: the compiler and the JVM say what they would say,
// and beside that stands an Offer, which names the likely cause and mends it at one click.
package paste

import (
	"errors"
	"slices"
	"strconv"
	"strings"

	"heaplab/app/player"
	"heaplab/app/text"
	"heaplab/sim/flags"
	"heaplab/sim/java/syntax"
	"heaplab/sim/jdk"
)

// An Offer is a change that is likely to make a program start.
type Offer struct {
	ID    string
	Why   string
	Label string
	Apply func(*player.Program)
}

// For returns the offer for a program that would not start, or nil.
func For(lang text.Lang, program player.Program, err error) *Offer {
	if _, refused := errors.AsType[*flags.Refusal](err); refused {
		return forFlags(lang, program)
	}
	list, _ := errors.AsType[syntax.Errors](err)
	if len(list) == 0 {
		return nil
	}
	switch first := list[0]; {
	case slices.ContainsFunc(list, isDamage):
		return &Offer{"clean", cause(lang, list[slices.IndexFunc(list, isDamage)]), lang.Say("Clean it up", "自动清理"),
			func(p *player.Program) { p.Source = Clean(p.Source) }}
	case first.Code == "class-expected" && isFragment(program.Source):
		return &Offer{"wrap", lang.Say("This is a piece of a program. Java needs a class and a main method around it.", "这只是一个代码片段。Java 程序还需要类和 main 方法。"),
			lang.Say("Wrap it in a main", "补上类和 main"), func(p *player.Program) { p.Source = Wrap(p.Source) }}
	case first.Code == "needs-jdk":
		release, _ := strconv.Atoi(first.Args[2])
		return &Offer{"jdk", lang.Say("This code is written for a newer Java.", "这段代码用到了更新的 Java 语法。"),
			lang.Say("Use JDK {1}", "改用 JDK {1}", release), func(p *player.Program) { p.JDK = release }}
	}
	return forImports(lang, program, list)
}

func isDamage(err *syntax.Error) bool {
	return slices.Contains([]string{"markdown-fence", "line-numbers", "odd-space", "odd-character"}, err.Code)
}

func cause(lang text.Lang, err *syntax.Error) string {
	switch err.Code {
	case "markdown-fence":
		return lang.Say("The code came with Markdown around it.", "代码带着 Markdown 标记。")
	case "line-numbers":
		return lang.Say("The lines were copied with their numbers.", "复制时把行号也带上了。")
	case "odd-space":
		return lang.Say("The code has spaces that only look plain, as code from web pages often does.", "代码里有看不出来的特殊空格，从网页复制时很常见。")
	}
	return lang.Say("The code has curly quotes, long dashes or full-width punctuation.", "代码里有中文引号、长破折号或全角标点。")
}

func forFlags(lang text.Lang, program player.Program) *Offer {
	mended, changes := flags.Mend(program.Flags, program.JDK)
	if len(changes) == 0 {
		return nil
	}
	var was, now []string
	for _, change := range changes {
		was, now = append(was, change.Was), append(now, change.Now)
	}
	return &Offer{"flags", lang.Say("This looks mistyped: {1}", "这里似乎写错了：{1}", strings.Join(was, " ")),
		lang.Say("Change to {1}", "改为{1}", strings.Join(now, " ")), func(p *player.Program) { p.Flags = mended }}
}

func forImports(lang text.Lang, program player.Program, list syntax.Errors) *Offer {
	var classes []string
	for _, err := range list {
		if packages := jdk.PackagesOf(program.JDK, unknownName(err)); len(packages) > 0 {
			classes = append(classes, packages[max(slices.Index(packages, "java.util"), 0)]+"."+unknownName(err))
		}
	}
	slices.Sort(classes)
	classes = slices.DeleteFunc(slices.Compact(classes), func(name string) bool { return strings.Contains(program.Source, "import "+name+";") })
	if len(classes) == 0 {
		return nil
	}
	return &Offer{"imports", lang.Say("Not imported: {1}", "尚未导入：{1}", strings.Join(classes, ", ")),
		lang.Say("Add the imports", "补上 import"), func(p *player.Program) { p.Source = AddImports(p.Source, classes) }}
}

// unknownName returns the simple name that an error could not find, or "". Map.Entry is taken for a package's class.
func unknownName(err *syntax.Error) string {
	switch {
	case err.Code == "cant.resolve" && err.Args[0] != "method":
		return err.Args[1]
	case err.Code == "doesnt.exist":
		first, _, _ := strings.Cut(err.Args[0], ".")
		return first
	}
	return ""
}
