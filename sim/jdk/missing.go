package jdk

import (
	_ "embed" // for the list of names
	"io/fs"
	"slices"
	"strconv"
	"strings"
	"sync"
)

//go:generate go run ./survey

// missingText has a line for each package and each library class: its name,
// then what real JDKs have in it and the library lacks. A method or constructor
// is followed by "/" and its number of parameters, and a name that is not in
// every release by "@" and the releases that have it.
//
//go:embed missing.txt
var missingText string

var missingByOwner = sync.OnceValue(func() map[string]string {
	owners := map[string]string{}
	for line := range strings.Lines(missingText) {
		owner, names, _ := strings.Cut(strings.TrimSpace(line), " ")
		owners[owner] = names
	}
	return owners
})

// missing returns what a package or class lacks in a release.
func missing(release int, owner string) []string {
	var names []string
	for entry := range strings.FieldsSeq(missingByOwner()[owner]) {
		name, releases, limited := strings.Cut(entry, "@")
		if !limited || slices.Contains(strings.Split(releases, ","), strconv.Itoa(release)) {
			names = append(names, name)
		}
	}
	return names
}

// anyClass stands for all classes of a package that is too far from the library's purpose to be listed.
const anyClass = "*"

// IsPackage reports whether the real JDK has a package of that name, whether or not the library has.
func IsPackage(release int, name string) bool {
	_, simple := split(name)
	return simple == strings.ToLower(simple) && (len(missing(release, name)) > 0 || hasClassIn(release, name))
}

func hasClassIn(release int, pkg string) bool {
	files, _ := tree.ReadDir("src/" + strings.ReplaceAll(pkg, ".", "/")) // no folder, no classes
	return slices.ContainsFunc(files, func(file fs.DirEntry) bool {
		_, ok := Source(release, pkg+"."+strings.TrimSuffix(file.Name(), ".java"))
		return ok
	})
}

// MissingClass reports whether the real JDK has a top-level class, such as
// "java.util.Scanner", that the library lacks. In remote packages such as
// javax.swing, every capitalised name is taken to be real.
func MissingClass(release int, name string) bool {
	pkg, simple := split(name)
	names := missing(release, pkg)
	_, present := Source(release, name)
	remote := !present && slices.Contains(names, anyClass) && simple != strings.ToLower(simple)
	return IsPackage(release, pkg) && (remote || slices.Contains(names, simple))
}

// MissingMember reports whether the real JDK declares a field, member class, method or constructor
// ("<init>") of that name in a class ("java.util.Map$Entry"), and the library lacks it or one of its
// overloads. Inherited members are listed under the supertype, so ask about each supertype too.
func MissingMember(release int, class, name string) bool {
	return slices.ContainsFunc(missing(release, class), func(entry string) bool {
		return entry == name || strings.HasPrefix(entry, name+"/")
	})
}

// MissingOverload is MissingMember for a method or constructor with the given number of parameters.
func MissingOverload(release int, class, name string, parameters int) bool {
	return slices.Contains(missing(release, class), name+"/"+strconv.Itoa(parameters))
}

// PackagesOf returns the packages from which a simple class name could be imported
// on the real JDK. One that the library has comes first.
func PackagesOf(release int, simple string) []string {
	var present, absent []string
	for pkg := range missingByOwner() {
		if !IsPackage(release, pkg) {
			continue
		}
		if source, _ := Source(release, pkg+"."+simple); strings.Contains(source, "\npublic ") {
			present = append(present, pkg)
		} else if slices.Contains(missing(release, pkg), simple) {
			absent = append(absent, pkg)
		}
	}
	slices.Sort(present)
	slices.Sort(absent)
	return append(present, absent...)
}
