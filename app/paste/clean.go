package paste

import (
	"regexp"
	"strings"
	"unicode/utf8"

	"heaplab/sim/lookalike"
)

// Clean removes Markdown and line numbers, and makes the punctuation of the code ASCII.
// The text of comments and literals stays as it is.
func Clean(source string) string {
	return plainCode(withoutNumbers(withinFences(source)))
}

// withinFences keeps the Java blocks of a Markdown text. The prose and the other blocks become comments.
func withinFences(source string) string {
	fences := strings.Count("\n"+regexp.MustCompile(`(?m)^\s+`).ReplaceAllString(source, ""), "\n```")
	if fences == 0 {
		return source
	}
	var out strings.Builder
	open, isJava := false, false
	for line := range strings.Lines(source) {
		language, isFence := strings.CutPrefix(strings.TrimSpace(line), "```")
		switch {
		case isFence:
			open, isJava = !open, language == "" || strings.HasPrefix(strings.ToLower(strings.TrimSpace(language)), "java")
		case open && isJava || fences == 1 || strings.TrimSpace(line) == "": // a lone fence may be the first or the last
			out.WriteString(line)
		default:
			out.WriteString("// " + strings.ReplaceAll(line, `\u`, `\ u`)) // which would be an escape even here
		}
	}
	return out.String()
}

// withoutNumbers strips the numbers that begin most lines, or else the column of numbers that some blogs put before or after the code.
func withoutNumbers(source string) string {
	number := regexp.MustCompile(`(?m)^[\t\p{Zs}]*\d+(?:[.:)]|[\t\p{Zs}]*[|│])?[\t\p{Zs}]?`)
	column := regexp.MustCompile(`\A\s*(?:\d+\s*\n){2,}|(?:\n[\t ]*\d+\s*?){2,}\s*\z`)
	if stripped := column.ReplaceAllString(source, ""); !regexp.MustCompile(`\A[\s\p{Zs}]*\d`).MatchString(bare(stripped)) {
		return stripped
	}
	return number.ReplaceAllString(source, "")
}

func plainCode(source string) string {
	var out strings.Builder
	for k, part := range parts(source) {
		first, opening := utf8.DecodeRuneInString(part)
		last, closing := utf8.DecodeLastRuneInString(part)
		switch {
		case k == code:
			for _, r := range part {
				out.WriteString(plain(r))
			}
		case k == literal && len(part) > opening:
			out.WriteString(plain(first) + part[opening:len(part)-closing] + plain(last))
		default:
			out.WriteString(part)
		}
	}
	return out.String()
}

func plain(r rune) string {
	if ascii, odd := lookalike.Plain(r); odd {
		return ascii
	}
	return string(r)
}
