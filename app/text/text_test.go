package text_test

import (
	"go/ast"
	"go/parser"
	"go/token"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"heaplab/app/text"
)

func TestEachLanguageOrdersItsOwnArguments(t *testing.T) {
	const english, chinese = "Line {1} used {2}.", "{2}用在了第{1}行。"
	assert.Equal(t, "Line 7 used 3 KB.", text.English.Say(english, chinese, 7, "3 KB"))
	assert.Equal(t, "3 KB 用在了第 7 行。", text.Chinese.Say(english, chinese, 7, "3 KB"))
	assert.Equal(t, "老年代用在了第 7 行。", text.Chinese.Say(english, chinese, 7, "老年代"))
}

func TestArgumentsAreNeverInterpreted(t *testing.T) {
	assert.Equal(t, "{2} <b>%d {9}", text.English.Say("{1} {2} {9}", "", "{2}", "<b>%d"))
}

func TestSpansKeepTheirStyle(t *testing.T) {
	assert.Equal(t,
		text.Rich{{Text: "复制 "}, {Style: text.CodeStyle, Text: "cart"}, {Text: " 到"}, {Style: text.StrongStyle, Text: "老年代"}},
		text.Chinese.Rich("", "复制{1}到{2}", text.Code("cart"), text.Strong("老年代")))
}

func TestJoining(t *testing.T) {
	a, b, c := text.Code("a"), text.Code("b"), text.Code("c")
	assert.Equal(t, "a", text.English.List(a).String())
	assert.Equal(t, "a, b and c", text.English.List(a, b, c).String())
	assert.Equal(t, "a、b 和 c", text.Chinese.List(a, b, c).String())
	assert.Equal(t, "a b", text.English.Sentences(nil, a, nil, b).String())
}

func TestSize(t *testing.T) {
	for bytes, want := range map[int]string{
		0: "0 B", 24: "24 B", 1023: "1023 B", 1536: "1.5 KB", 600<<10 + 16: "600 KB",
		1<<20 - 8: "1 MB", 2<<20 + 16: "2 MB", 21<<20 + 300<<10: "21.3 MB", 341 << 20: "341 MB", 8 << 30: "8 GB",
	} {
		assert.Equal(t, want, text.Size(bytes))
	}
}

func TestDifferentSizesNeverReadTheSame(t *testing.T) {
	pair := func(a, b string) string { return a + " / " + b }
	assert.Equal(t, "600 KB / 410 KB", pair(text.Sizes(600<<10, 410<<10)))
	assert.Equal(t, "2,048 KB / 2,040 KB", pair(text.Sizes(2048<<10, 2040<<10)))
	assert.Equal(t, "1,048,592 B / 1,048,576 B", pair(text.Sizes(1<<20+16, 1<<20)))
}

func TestEveryMessageOfTheAppUsesTheSameArgumentsInBothLanguages(t *testing.T) {
	paths, err := filepath.Glob("../*/*.go")
	require.NoError(t, err)
	messages := 0
	for _, path := range paths {
		if strings.HasSuffix(path, "_test.go") {
			continue
		}
		file, err := parser.ParseFile(token.NewFileSet(), path, nil, 0)
		require.NoError(t, err)
		for node := range ast.Preorder(file) {
			if english, chinese, count, ok := message(node); ok {
				messages++
				var want []string
				for n := range count {
					want = append(want, "{"+strconv.Itoa(n+1)+"}")
				}
				assert.Equal(t, want, placeholders(english), "%s: %s", path, english)
				assert.Equal(t, want, placeholders(chinese), "%s: %s", path, chinese)
			}
		}
	}
	assert.Greater(t, messages, 100)
}

// message recognises a call of Say or Rich by its name and its two leading literals.
func message(node ast.Node) (english, chinese string, arguments int, ok bool) {
	call, ok := node.(*ast.CallExpr)
	if !ok || len(call.Args) < 2 || call.Ellipsis.IsValid() {
		return "", "", 0, false
	}
	name, _ := call.Fun.(*ast.Ident)
	if method, ok := call.Fun.(*ast.SelectorExpr); ok {
		name = method.Sel
	}
	first, _ := call.Args[0].(*ast.BasicLit)
	second, _ := call.Args[1].(*ast.BasicLit)
	if name == nil || first == nil || second == nil || !slices.Contains([]string{"Say", "say", "Rich"}, name.Name) {
		return "", "", 0, false
	}
	return first.Value, second.Value, len(call.Args) - 2, true
}

var placeholder = regexp.MustCompile(`\{\d\}`)

func placeholders(message string) []string {
	found := placeholder.FindAllString(message, -1)
	slices.Sort(found)
	return slices.Compact(found)
}
