package flags

import (
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync"
)

// A Change is one mended flag.
type Change struct{ Was, Now string }

// patterns are compiled on first use, to keep that out of the start of every run.
var patterns = sync.OnceValue(func() (p struct{ word, size, xx, prose *regexp.Regexp }) {
	p.word = regexp.MustCompile(`(?i)\S*XX\s*[:：]\s*[+＋-]?\s*\S+(?:\s*=\s*\S+)?|\S*Xm?[sxn]s?\s*=?\s+\d\S*|\S+`)
	p.size = regexp.MustCompile(`(?i)^-*X(ms|mx|mn|ss)[=:]?(\d+)(?:([kmg])i?b?)?$`)
	p.xx = regexp.MustCompile(`(?i)^-*X+:?([+-]?)(\w+)(?:=(.*))?$`)
	p.prose = regexp.MustCompile(`-XX: ?[+-]\w+|-XX: ?\w+=[\w.%/]*\w|-X(?:ms|mx|mn|ss)\d+[kKmMgG]?|-Xlog:[\w*+=:,]*[\w*]|-Xint\b|-Xnoclassgc|-verbose:(?:gc|class)`)
	return p
})

// InProse returns the JVM flags that a line of a comment names.
func InProse(line string) (found []string) {
	if !strings.Contains(line, "X") && !strings.Contains(line, "verbose") {
		return nil
	}
	for _, flag := range patterns().prose.FindAllString(plainText(line), -1) {
		found = append(found, strings.ReplaceAll(flag, " ", ""))
	}
	return found
}

// Mend returns a line of flags as it was probably meant, and what has changed.
// A change is made only where it turns what a JDK refuses into what it takes.
func Mend(line string, release int) (mended string, changes []Change) {
	const longest = 4000
	if len(line) > longest {
		return line, nil
	}
	refused := func(text string) bool {
		p := newParser()
		args, refusal := p.readLabOptions(append([]string{"--jdk", strconv.Itoa(release), "-XX:+UnlockExperimentalVMOptions", "-XX:+UnlockDiagnosticVMOptions"}, words(text)...))
		return refusal != nil || p.readJVMOptions(args) != nil
	}
	mended = patterns().word.ReplaceAllStringFunc(line, func(was string) string {
		now := mendWord(was, release)
		if now == was || !refused(was) || refused(now) {
			return was
		}
		changes = append(changes, Change{was, now})
		return now
	})
	return mended, changes
}

func mendWord(word string, release int) string {
	word = strings.TrimRight(strings.Join(strings.Fields(plainText(word)), ""), ",;.、")
	var flags []string
	for flag := range strings.FieldsSeq(strings.NewReplacer("--X", "-X", ",-X", " -X", "-X", " -X").Replace(word)) { // some may be run together
		flags = append(flags, mendFlag(strings.Trim(flag, `"'`), release))
	}
	return strings.Join(flags, " ")
}

func mendFlag(flag string, release int) string {
	if size := patterns().size.FindStringSubmatch(flag); size != nil {
		return "-X" + strings.ToLower(size[1]) + size[2] + size[3]
	}
	if name, found := closest(strings.ToLower(flag), []string{"-verbose:gc", "-verbose:class", "-xint"}, 0.65); found {
		return strings.Replace(name, "-x", "-X", 1)
	}
	xx := patterns().xx.FindStringSubmatch(flag)
	if xx == nil {
		return flag
	}
	sign, name, value := xx[1], intended(xx[2], release), xx[3]
	switch kind := declared(name, release).kind; {
	case kind == "":
		return flag
	case kind != "bool":
		return "-XX:" + name + "=" + strings.TrimRight(value, "bB")
	case sign == "-" || value == "false":
		return "-XX:-" + name
	}
	return "-XX:+" + name
}

// intended returns the -XX flag that a name is most like. One that belongs to another JDK is not misspelt.
func intended(name string, release int) string {
	if strings.Contains("\n"+catalog, "\n"+name+" ") {
		return name
	}
	names := flagNames(release)
	lower := strings.Fields(strings.ToLower(strings.Join(names, " ")))
	if best, found := closest(strings.ToLower(name), lower, 0.6); found {
		return names[slices.Index(lower, best)]
	}
	return name
}
