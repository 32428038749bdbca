// Package java compiles one Java source file against the simulator's class library.
//
// Three passes do the work, each in a package of its own: syntax makes a tree
// of the text, check resolves its names and types, and compile writes bytecode.
package java

import (
	"errors"
	"path/filepath"

	"heaplab/sim/class"
	"heaplab/sim/java/check"
	"heaplab/sim/java/check/types"
	"heaplab/sim/java/compile"
	"heaplab/sim/java/syntax"
	"heaplab/sim/jdk"
)

// Compile compiles a file as the javac of JDK 7, 8 or 21 would, except that its name need not
// be that of its class. An error is a syntax.Errors. The source's Breathe is also called
// whenever the program, once it runs, has a method of the library compiled.
func Compile(text *syntax.Source, release int) (program *class.Program, err error) {
	defer func() {
		// A bug in the compiler must not take the page, and the learner's work, with it.
		if failure := recover(); failure != nil {
			err = syntax.Errors{text.Errorf(0, "internal", "the compiler failed, which is HeapLab's fault and not the program's\n  %v", failure)}
		}
	}()
	file, failures := syntax.Parse(text, release)
	if len(failures) > 0 {
		return nil, failures
	}
	checked, failures := check.File(file, release, library)
	if len(failures) > 0 {
		return nil, failures
	}
	main := findMain(checked.Classes)
	if main == nil {
		return nil, syntax.Errors{missingMain(file)}
	}
	program, err = compile.Program(compile.Unit{
		Checked:  checked,
		FileName: filepath.Base(text.Name),
		Release:  release,
		Classes:  checked.Classes,
		Main:     main,
	})
	if tooLarge, ok := errors.AsType[*compile.TooLargeError](err); ok {
		return nil, syntax.Errors{text.Errorf(syntax.Pos(tooLarge.At.Offset), "code-too-large", "code too large")}
	}
	return program, nil
}

var library = check.Library{
	Source:          jdk.Source,
	IsPackage:       jdk.IsPackage,
	MissingClass:    jdk.MissingClass,
	MissingMember:   jdk.MissingMember,
	MissingOverload: jdk.MissingOverload,
}

// findMain prefers the main method of a public top-level class, and otherwise takes the first.
func findMain(classes []*types.Class) (first *types.Method) {
	for _, declared := range classes {
		for _, method := range declared.MethodsNamed("main") {
			switch {
			case !isMain(method):
			case declared.Outer == nil && declared.Flags().Has(types.Public):
				return method
			case first == nil:
				first = method
			}
		}
	}
	return first
}

func isMain(method *types.Method) bool {
	return method.Flags.Has(types.Public) && method.Flags.Has(types.Static) && !method.Flags.Has(types.Native) &&
		method.Descriptor() == "([Ljava/lang/String;)V"
}

// missingMain points at a method that is called main but cannot be started, or else at the first class.
func missingMain(file *syntax.File) *syntax.Error {
	var pos syntax.Pos
	if len(file.Classes) > 0 {
		pos = file.Classes[0].Pos()
	}
	for _, declared := range file.Classes {
		for _, member := range declared.Members {
			if method, ok := member.(*syntax.MethodDecl); ok && method.Name == "main" {
				pos = method.Pos()
			}
		}
	}
	return file.Source.Errorf(pos, "no-main", "no main method to run\n  (declare it as: public static void main(String[] args))")
}
