// Package jdk is the Java class library that simulated programs run against.
//
// It is written in Java so that what a library call does to the heap needs no
// modelling: a map's nodes, the array that a list outgrows and the garbage of a
// concatenation are real objects, with the JDK's field layouts and growth rules.
// Package natives has the few leaves that are written in Go.
//
// One tree under src serves JDK 7, 8 and 21. Where they differ, a line ends in
// a mark, which covers that line or the whole block that the line opens:
//
//	// since 9           present from that release on
//	// until 8           present up to that release
//	// also int, char    repeated with each of these types in place of long
//
// The library is a small part of a real JDK. The functions named Missing tell
// what it lacks from what no JDK has, so that a learner is not blamed for a gap.
package jdk

import (
	"embed"
	"io/fs"
	"maps"
	"slices"
	"strings"
)

//go:embed src
var tree embed.FS

// Releases lists the JDKs that the library imitates.
var Releases = []int{7, 8, 21}

// Source returns the Java source of a top-level class, such as "java.util.ArrayList", in a release.
func Source(release int, name string) (source string, ok bool) {
	if exception, ok := exceptions[name]; ok {
		return exception.source(name), true
	}
	if twin, ok := twins()[name]; ok {
		return twin.source(release)
	}
	file, err := tree.ReadFile("src/" + strings.ReplaceAll(name, ".", "/") + ".java")
	if err != nil {
		return "", false
	}
	return forRelease(release, string(file))
}

// Classes returns the sorted names of a release's top-level classes, the library's own helpers included.
func Classes(release int) []string {
	names := slices.AppendSeq(slices.Collect(maps.Keys(twins())), maps.Keys(exceptions))
	// Walking an embedded tree cannot fail.
	_ = fs.WalkDir(tree, "src", func(path string, _ fs.DirEntry, _ error) error {
		if path, ok := strings.CutSuffix(path, ".java"); ok {
			names = append(names, strings.ReplaceAll(strings.TrimPrefix(path, "src/"), "/", "."))
		}
		return nil
	})
	slices.Sort(names)
	return slices.DeleteFunc(names, func(name string) bool {
		_, ok := Source(release, name)
		return !ok
	})
}

// split parts a qualified name at its last dot.
func split(name string) (pkg, simple string) {
	dot := strings.LastIndexByte(name, '.')
	return name[:max(dot, 0)], name[dot+1:]
}
