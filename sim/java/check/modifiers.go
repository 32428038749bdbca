package check

import (
	"strings"

	"heaplab/sim/java/check/types"
	"heaplab/sim/java/syntax"
)

var modifiers = []struct {
	written syntax.Flags
	flag    types.Flags
	name    string
}{
	{syntax.Public, types.Public, "public"},
	{syntax.Private, types.Private, "private"},
	{syntax.Protected, types.Protected, "protected"},
	{syntax.Static, types.Static, "static"},
	{syntax.Final, types.Final, "final"},
	{syntax.Synchronized, types.Synchronized, "synchronized"},
	{syntax.Volatile, types.Volatile, "volatile"},
	{syntax.Transient, types.Transient, "transient"},
	{syntax.Native, types.Native, "native"},
	{syntax.Abstract, types.Abstract, "abstract"},
	{syntax.Default, types.Default, "default"},
	{syntax.Strictfp, types.Strict, "strictfp"},
	{syntax.Sealed, types.Sealed, "sealed"},
	{syntax.NonSealed, types.NonSealed, "non-sealed"},
}

// exclusions lists, for a modifier, those that it cannot be combined with.
var exclusions = [][2]types.Flags{
	{types.Public, types.Private | types.Protected},
	{types.Private, types.Protected},
	{types.Abstract, types.Final | types.Native | types.Synchronized | types.Default},
	{types.Final, types.Volatile | types.Sealed | types.NonSealed},
	{types.Sealed, types.NonSealed},
	{types.Default, types.Static | types.Private},
}

func flagsOf(written syntax.Flags) types.Flags {
	var flags types.Flags
	for _, m := range modifiers {
		if written.Has(m.written) {
			flags |= m.flag
		}
	}
	return flags
}

func flagNames(flags types.Flags) string {
	var names []string
	for _, m := range modifiers {
		if flags.Has(m.flag) {
			names = append(names, m.name)
		}
	}
	return strings.Join(names, ",")
}

func (e *env) checkModifiers(pos syntax.Pos, written syntax.Flags, allowed types.Flags) {
	flags := flagsOf(written)
	if illegal := flags &^ allowed; illegal != 0 {
		e.errorf(pos, "mod.not.allowed.here", "modifier %s not allowed here", flagNames(illegal))
	}
	for _, exclusion := range exclusions {
		e.checkExclusion(pos, flags, exclusion[0], exclusion[1])
	}
}

func (e *env) checkExclusion(pos syntax.Pos, flags, one, others types.Flags) {
	if flags.Has(one) && flags.Has(others) {
		e.errorf(pos, "illegal.combination.of.modifiers", "illegal combination of modifiers: %s and %s", flagNames(one), flagNames(flags&others))
	}
}

func (c *classInfo) allowedModifiers() types.Flags {
	allowed := types.Strict
	switch c.decl.Kind {
	case syntax.Class:
		allowed |= types.Abstract | types.Final | types.Sealed | types.NonSealed
	case syntax.Interface, syntax.AnnotationType:
		allowed |= types.Abstract | types.Sealed | types.NonSealed
	case syntax.Record:
		allowed |= types.Final
	case syntax.Enum:
	}
	switch {
	case c.Local:
		return allowed &^ (types.Sealed | types.NonSealed)
	case c.Outer == nil:
		return allowed | types.Public
	case c.Outer.IsInterface():
		return allowed | types.Public | types.Static
	}
	return allowed | accessFlags | types.Static
}

func (c *classInfo) allowedOnField() types.Flags {
	if c.IsInterface() {
		return types.Public | types.Static | types.Final
	}
	return accessFlags | types.Static | types.Final | types.Volatile | types.Transient
}

func (c *classInfo) allowedOnMethod(decl *syntax.MethodDecl) types.Flags {
	switch level := c.outer.level(); {
	case decl.Result == nil && c.flags.Has(types.Enum):
		return types.Private
	case decl.Result == nil:
		return accessFlags
	case c.flags.Has(types.Record):
		return accessFlags | types.Static | types.Final | types.Synchronized | types.Strict
	case !c.IsInterface():
		return accessFlags | types.Static | types.Final | types.Abstract | types.Native | types.Synchronized | types.Strict
	case level == 7:
		return types.Public | types.Abstract
	case level == 8:
		return types.Public | types.Abstract | types.Default | types.Static | types.Strict
	}
	return types.Public | types.Abstract | types.Default | types.Static | types.Strict | types.Private
}
