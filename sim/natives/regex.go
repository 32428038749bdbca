package natives

import (
	"errors"
	"regexp"
	"regexp/syntax"
	"slices"
	"strconv"
	"strings"
	"sync/atomic"
	"unicode/utf16"
	"unicode/utf8"

	"heaplab/sim/class"
	"heaplab/sim/vm"
)

// Java's regular expressions are run by Go's, which have the same syntax for all
// but look-around, back-references, possessive counts and intersections of classes.
var regexNatives = vm.Natives{
	"java.lang.Regex.matches":        withPattern(matchWhole),
	"java.util.regex.Pattern.search": withPattern(findGroups),
	"java.util.regex.Pattern.groupNames": withPattern(func(c *vm.Call, p *pattern, _ string) {
		returnString(c, strings.Join(p.first.SubexpNames()[1:], ","))
	}),
	"java.lang.Regex.find":    withPattern(findBounds),
	"java.lang.Regex.replace": notNull(withPattern(replaceMatches), 2),
}

// A pattern is one expression in three settings. Group 1 is the match itself.
type pattern struct {
	source string
	first  *regexp.Regexp
	later  *regexp.Regexp // skips a character, which it needs to see for ^ and \b
	whole  *regexp.Regexp
}

// lastPattern saves a loop from compiling its expression each time round.
var lastPattern atomic.Pointer[pattern]

var errIntersection = errors.New("an intersection of classes")

func compile(source string) (*pattern, error) {
	if last := lastPattern.Load(); last != nil && last.source == source {
		return last, nil
	}
	expression, err := translate(source)
	if err == nil {
		_, err = regexp.Compile(expression)
	}
	setting := func(before, after string) (re *regexp.Regexp) {
		if err == nil {
			re, err = regexp.Compile(before + "(" + expression + ")" + after)
		}
		return re
	}
	p := &pattern{source, setting("", ""), setting(`\A(?s:..*?)`, ""), setting(`\A`, `\z`)}
	if err == nil {
		lastPattern.Store(p)
	}
	return p, err
}

// translate respells what Go writes differently: \uXXXX, and POSIX classes such as \p{Alpha}.
func translate(source string) (string, error) {
	const posix = " Alnum Alpha ASCII Blank Cntrl Digit Graph Lower Print Punct Space Upper XDigit "
	var out strings.Builder
	for inClass := false; source != ""; {
		token := source[:1]
		if token == `\` {
			token = source[:min(2, len(source))]
		}
		source = source[len(token):]
		switch name, rest, _ := strings.Cut(strings.TrimPrefix(source, "{"), "}"); {
		case token == "[" || token == "]":
			inClass = token == "["
		case token == "&" && inClass && strings.HasPrefix(source, "&"):
			return "", errIntersection
		case token == `\u` && len(source) >= 4:
			token, source = `\x{`+source[:4]+`}`, source[4:]
		case token == `\p` && strings.Contains(posix, " "+name+" "):
			token, source = "[:"+strings.ToLower(name)+":]", rest
			if !inClass {
				token = "[" + token + "]"
			}
		}
		out.WriteString(token)
	}
	return out.String(), nil
}

// withPattern makes a native of a function on the compiled first argument and the second as UTF-8.
func withPattern(body func(c *vm.Call, p *pattern, text string)) vm.Native {
	return notNull(func(c *vm.Call) {
		source := c.GoString(c.Ref(0))
		p, err := compile(source)
		if err != nil {
			refusePattern(c, source, err)
			return
		}
		text := c.GoString(c.Ref(1))
		body(c, p, text)
		const perMatchedChar = 32 * perElement
		c.Charge(len(text) * perMatchedChar)
	}, 0)
}

// The faults that Java finds too. Anything else that Go refuses is a gap in HeapLab.
var patternFaults = map[syntax.ErrorCode]string{
	syntax.ErrMissingParen:          "Unclosed group",
	syntax.ErrUnexpectedParen:       "Unmatched closing ')'",
	syntax.ErrMissingBracket:        "Unclosed character class",
	syntax.ErrMissingRepeatArgument: "Dangling meta character",
	syntax.ErrTrailingBackslash:     "Unescaped trailing backslash",
}

func refusePattern(c *vm.Call, source string, err error) {
	if fault, ok := errors.AsType[*syntax.Error](err); ok && patternFaults[fault.Code] != "" {
		c.Throw("java.util.regex.PatternSyntaxException", patternFaults[fault.Code]+"\n"+source)
		return
	}
	c.Throw("java.lang.UnsupportedOperationException", "the regular expression "+source+" uses syntax that is not in HeapLab's library")
}

// matches returns the bounds of each match and of its groups, in bytes, up to a limit unless that is negative.
// Go's own FindAll would drop an empty match that follows another match, and Java does not.
func (p *pattern) matches(text string, limit int) (all [][]int) {
	for from := 0; from <= len(text) && len(all) != limit; {
		re, start := p.first, 0
		if from > 0 {
			_, size := utf8.DecodeLastRuneInString(text[:from])
			re, start = p.later, from-size
		}
		found := re.FindStringSubmatchIndex(text[start:])
		if found == nil {
			break
		}
		found = found[2:]
		for i := range found {
			if found[i] >= 0 {
				found[i] += start
			}
		}
		all, from = append(all, found), found[1]
		if found[0] == found[1] {
			_, size := utf8.DecodeRuneInString(text[from:])
			from += max(size, 1)
		}
	}
	return all
}

func matchWhole(c *vm.Call, p *pattern, text string) { c.ReturnBool(p.whole.MatchString(text)) }

func findBounds(c *vm.Call, p *pattern, text string) {
	var bounds []int
	for _, match := range p.matches(text, -1) {
		bounds = append(bounds, match[:2]...)
	}
	returnOffsets(c, text, bounds)
}

// findGroups returns the bounds of all groups: of every match, or if so asked of one that is the whole text.
func findGroups(c *vm.Call, p *pattern, text string) {
	if !c.Bool(2) {
		returnOffsets(c, text, slices.Concat(p.matches(text, -1)...))
	} else if found := p.whole.FindStringSubmatchIndex(text); found != nil {
		returnOffsets(c, text, found[2:])
	}
}

// returnOffsets returns an int[] of places in a text, counted in chars instead of bytes. A negative one stays so.
func returnOffsets(c *vm.Call, text string, offsets []int) {
	array := c.NewArray(c.ArrayShape(class.Int), len(offsets))
	units, count := make([]int32, len(text)+2), int32(0) // by byte, from -1
	for at, r := range text {
		units[at+1], count = count, count+int32(utf16.RuneLen(r))
	}
	units[0], units[len(text)+1] = -1, count
	for i, offset := range offsets {
		primitivesOf(c, array).set(i, int64(units[offset+1]))
	}
	c.ReturnRef(array)
}

func replaceMatches(c *vm.Call, p *pattern, text string) {
	var out strings.Builder
	all, template, done := p.matches(text, c.Int(3)), c.GoString(c.Ref(2)), 0
	for _, match := range all {
		out.WriteString(text[done:match[0]])
		if !expand(c, &out, template, text, match) {
			return
		}
		done = match[1]
	}
	returnEdited(c, 1, vm.Units(out.String()+text[done:]), len(all) > 0)
}

// expand writes a replacement, in which $1 is a group and a backslash escapes. It reports false if it has thrown.
func expand(c *vm.Call, out *strings.Builder, template, text string, match []int) bool {
	isDigit := func(i int) bool { return i < len(template) && template[i] >= '0' && template[i] <= '9' }
	for i := 0; i < len(template); i++ {
		switch last := i == len(template)-1; {
		case out.Len() > longestResult:
			refuseLongResult(c)
			return false
		case template[i] == '\\' && last:
			c.Throw(illegalArgument, "character to be escaped is missing")
			return false
		case template[i] == '\\':
			i++
			out.WriteByte(template[i])
		case template[i] != '$':
			out.WriteByte(template[i])
		case last:
			c.Throw(illegalArgument, "Illegal group reference: group index is missing")
			return false
		case !isDigit(i + 1):
			c.Throw(illegalArgument, "Illegal group reference")
			return false
		default:
			i++
			group := int(template[i] - '0')
			for ; isDigit(i+1) && 10*group+int(template[i+1]-'0') < len(match)/2; i++ {
				group = 10*group + int(template[i+1]-'0')
			}
			if group >= len(match)/2 {
				c.Throw("java.lang.IndexOutOfBoundsException", "No group "+strconv.Itoa(group))
				return false
			}
			out.WriteString(text[max(match[2*group], 0):max(match[2*group+1], 0)])
		}
	}
	return true
}
