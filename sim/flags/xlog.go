package flags

import (
	"cmp"
	_ "embed"
	"fmt"
	"slices"
	"strings"

	"heaplab/sim/order"
)

// tagSetList has a line for each combination of tags that JDK 21 logs under.
//
//go:embed tagsets.txt
var tagSetList string

const (
	// idleTags are valid, although no tag set of that build has them.
	idleTags = "census decoder fastlock fingerprint free malloc preempt ptrqueue scavenge state survivor sweep"
	// simulatedTagSets are those that HeapLab writes messages for.
	simulatedTagSets = "class+load class+unload gc gc+age gc+cpu gc+heap gc+heap+exit gc+init gc+metaspace gc+phases " +
		"gc+phases+start gc+promotion gc+start safepoint"
	maxTags = 5
)

// readXlog reads -Xlog[:selections[:output[:decorators[:options]]]]. Here and
// below, a problem is the text that the JVM logs as an error.
func (p *parser) readXlog(arg string) *Refusal {
	if arg == "-Xlog:disable" {
		p.Log.Unified.stdout.selections, p.Log.Unified.stderr.selections = nil, nil
		return nil
	}
	fields := append(strings.SplitN(arg, ":", 6), make([]string, 5)...)
	if fields[0] == "-Xlog" {
		if fields[5] != "" {
			p.logAtStart(Warning, "logging", `Ignoring excess -Xlog options: "`+fields[5]+`"`)
		}
		problem := p.configureLog(arg, cmp.Or(fields[1], "all"), fields[2], cmp.Or(fields[3], defaultDecorators), fields[4])
		if problem == "" {
			return nil
		}
		for line := range strings.SplitSeq(problem, "\n") {
			p.logAtStart(Error, "logging", line)
		}
	}
	return p.reject("Invalid -Xlog option '%s', see error log for details.\n", arg)
}

func (p *parser) configureLog(arg, what, where, decoration, options string) (problem string) {
	var selections []selection
	for text := range strings.SplitSeq(what, ",") {
		s, problem := readSelection(text)
		if problem != "" {
			return problem
		}
		selections = append(selections, s)
	}
	decorated, problem := readDecorators(decoration)
	if problem != "" {
		return problem
	}
	output, problem := p.findOutput(arg, where, options)
	if problem != "" {
		return problem
	}
	output.selections, output.decorated = append(output.selections, selections...), decorated
	for _, s := range selections {
		p.reviewSelection(s)
	}
	return ""
}

func readSelection(text string) (s selection, problem string) {
	tags, level, hasLevel := strings.Cut(text, "=")
	s.level = Info
	if hasLevel {
		i := slices.Index(levelNames, strings.ToLower(level))
		if i < 0 {
			return s, invalidName("level", level, levelNames, 0.4)
		}
		s.level = Level(i)
	}
	if strings.EqualFold(tags, "all") {
		s.wildcard = true
		return s, ""
	}
	tags, s.wildcard = strings.CutSuffix(tags, "*")
	known := strings.Fields(strings.ReplaceAll(tagSetList, "+", " ") + idleTags)
	for typed := range strings.SplitSeq(tags, "+") {
		tag := strings.ToLower(typed)
		switch {
		case !slices.Contains(known, tag):
			return s, invalidName("tag", typed, known, 0.5)
		case len(s.tags) == maxTags:
			return s, fmt.Sprintf("Too many tags in log selection '%s' (can only have up to %d tags).", s.tags[0], maxTags)
		case slices.Contains(s.tags, tag):
			return s, "Log selection contains duplicates of tag " + tag + "."
		}
		s.tags = append(s.tags, tag)
	}
	return s, ""
}

func invalidName(what, typed string, known []string, least float32) string {
	problem := "Invalid " + what + " '" + typed + "' in log selection."
	if name, found := closest(typed, known, least); found {
		problem += " Did you mean '" + name + "'?"
	}
	return problem
}

func readDecorators(text string) (chosen [len(decorators)]bool, problem string) {
	if strings.EqualFold(text, "none") {
		return chosen, ""
	}
	for name := range strings.SplitSeq(text, ",") {
		known := false
		for i, d := range decorators {
			if strings.EqualFold(name, d.name) || strings.EqualFold(name, d.short) {
				chosen[i], known = true, true
			}
		}
		if !known {
			return chosen, "Invalid decorator '" + name + "'."
		}
	}
	return chosen, ""
}

// findOutput returns the stream for an output's name. A file means standard output.
func (p *parser) findOutput(arg, name, options string) (output *logOutput, problem string) {
	output, allowed, isFile := &p.Log.Unified.stdout, "foldmultilines", false
	switch {
	case name == "" || oneOf(name, "stdout #0"):
		name = "stdout"
	case oneOf(name, "stderr #1"):
		output, name = &p.Log.Unified.stderr, "stderr"
	case hasPrefix(name, "#"):
		return nil, "Invalid output index '" + name + "'"
	case strings.Contains(name, "=") && !hasPrefix(name, "file="):
		return nil, "Unsupported log output type: " + name
	default:
		name, allowed, isFile = "file="+strings.TrimPrefix(name, "file="), allowed+" filecount filesize", true
		p.notify(LogFile, arg)
	}
	for option := range strings.SplitSeq(options, ",") {
		if key, _, _ := strings.Cut(option, "="); option != "" && !oneOf(key, allowed) {
			problem = fmt.Sprintf("Invalid option '%s' for log output (%s).", key, name)
			if isFile {
				problem += fmt.Sprintf("\nInitialization of output '%s' using options '%s' failed.", name, options)
			}
			return nil, problem
		}
	}
	return output, ""
}

// reviewSelection speaks up if a selection will print less than it seems to ask for.
func (p *parser) reviewSelection(s selection) {
	arg := "-Xlog:" + s.String()
	switch {
	case s.count(tagSetList) == 0:
		warning := "No tag set matches selection: " + s.String() + "."
		if similar := s.similar(); len(similar) > 0 {
			warning += " Did you mean any of the following? " + strings.Join(similar, " ")
		}
		p.logAtStart(Warning, "logging", warning)
	case s.level >= Warning:
	case s.count(simulatedTagSets) == 0:
		p.notify(NotModelled, arg)
	case s.wildcard && s.count(simulatedTagSets) < s.count(tagSetList) && (s.level < Info || len(s.tags) == 0):
		p.notify(PartlyLogged, arg+"="+levelNames[s.level])
	}
}

func (s selection) String() string {
	text := strings.Join(s.tags, "+")
	if s.wildcard && text != "" {
		text += "*"
	}
	return cmp.Or(text, "all")
}

// count returns how many of a list of tag sets s selects.
func (s selection) count(tagSets string) (n int) {
	for set := range strings.FieldsSeq(tagSets) {
		if s.matches(strings.Split(set, "+")) {
			n++
		}
	}
	return n
}

// similar returns up to five selections that share tags with s and select something.
func (s selection) similar() []string {
	score := func(other selection) int {
		shared := slices.DeleteFunc(slices.Clone(other.tags), func(tag string) bool { return !slices.Contains(s.tags, tag) })
		return 200 * len(shared) / (len(s.tags) + len(other.tags))
	}
	var found []selection
	if wider := (selection{tags: s.tags, wildcard: true}); wider.count(tagSetList) > 0 {
		found = append(found, wider)
	}
	for set := range strings.FieldsSeq(tagSetList) {
		if other := (selection{tags: strings.Split(set, "+"), wildcard: true}); score(other) >= 30 {
			other.wildcard = other.count(tagSetList) > 1
			found = append(found, other)
		}
	}
	order.Sort(found, func(a, b selection) int {
		return cmp.Or(score(b)-score(a), b.count(tagSetList)-a.count(tagSetList))
	})
	var names []string
	for _, other := range found[:min(len(found), 5)] {
		names = append(names, other.String())
	}
	return names
}
