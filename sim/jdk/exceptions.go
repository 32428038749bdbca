package jdk

import (
	"fmt"
	"strings"
)

// An exception is a Throwable that adds nothing but a name, so its source is made from a pattern.
type exception struct {
	super        string
	constructors int // how many of constructorForms it has
}

// The usual constructors, most common first: parameters, then the arguments for super.
var constructorForms = [][2]string{
	{"", ""},
	{"String message", "message"},
	{"String message, Throwable cause", "message, cause"},
	{"Throwable cause", "cause"},
	{"String message, Throwable cause, boolean suppression, boolean trace", "message, cause, suppression, trace"},
}

// How far into constructorForms a class goes.
const (
	bare         = 1
	plain        = 2
	caused       = 3
	chained      = 4
	configurable = 5
)

var exceptions = map[string]exception{
	"java.io.FileNotFoundException":                    {"IOException", plain},
	"java.io.IOException":                              {"Exception", chained},
	"java.io.UnsupportedEncodingException":             {"IOException", plain},
	"java.lang.AbstractMethodError":                    {"IncompatibleClassChangeError", plain},
	"java.lang.ArithmeticException":                    {"RuntimeException", plain},
	"java.lang.ArrayIndexOutOfBoundsException":         {"IndexOutOfBoundsException", plain},
	"java.lang.ArrayStoreException":                    {"RuntimeException", plain},
	"java.lang.ClassCastException":                     {"RuntimeException", plain},
	"java.lang.ClassFormatError":                       {"LinkageError", plain},
	"java.lang.ClassNotFoundException":                 {"ReflectiveOperationException", caused},
	"java.lang.CloneNotSupportedException":             {"Exception", plain},
	"java.lang.Error":                                  {"Throwable", configurable},
	"java.lang.Exception":                              {"Throwable", configurable},
	"java.lang.IllegalAccessError":                     {"IncompatibleClassChangeError", plain},
	"java.lang.IllegalAccessException":                 {"ReflectiveOperationException", plain},
	"java.lang.IllegalArgumentException":               {"RuntimeException", chained},
	"java.lang.IllegalMonitorStateException":           {"RuntimeException", plain},
	"java.lang.IllegalStateException":                  {"RuntimeException", chained},
	"java.lang.IllegalThreadStateException":            {"IllegalArgumentException", plain},
	"java.lang.IncompatibleClassChangeError":           {"LinkageError", plain},
	"java.lang.IndexOutOfBoundsException":              {"RuntimeException", plain},
	"java.lang.InstantiationException":                 {"ReflectiveOperationException", plain},
	"java.lang.InternalError":                          {"VirtualMachineError", plain},
	"java.lang.InterruptedException":                   {"Exception", plain},
	"java.lang.LinkageError":                           {"Error", plain},
	"java.lang.NegativeArraySizeException":             {"RuntimeException", plain},
	"java.lang.NoClassDefFoundError":                   {"LinkageError", plain},
	"java.lang.NoSuchFieldException":                   {"ReflectiveOperationException", plain},
	"java.lang.NoSuchMethodException":                  {"ReflectiveOperationException", plain},
	"java.lang.NullPointerException":                   {"RuntimeException", plain},
	"java.lang.NumberFormatException":                  {"IllegalArgumentException", plain},
	"java.lang.OutOfMemoryError":                       {"VirtualMachineError", plain},
	"java.lang.ReflectiveOperationException":           {"Exception", chained},
	"java.lang.RuntimeException":                       {"Exception", configurable},
	"java.lang.SecurityException":                      {"RuntimeException", chained},
	"java.lang.StackOverflowError":                     {"VirtualMachineError", plain},
	"java.lang.StringIndexOutOfBoundsException":        {"IndexOutOfBoundsException", plain},
	"java.lang.UnsatisfiedLinkError":                   {"LinkageError", plain},
	"java.lang.UnsupportedOperationException":          {"RuntimeException", chained},
	"java.lang.VirtualMachineError":                    {"Error", plain},
	"java.lang.reflect.InaccessibleObjectException":    {"RuntimeException", plain},
	"java.net.MalformedURLException":                   {"java.io.IOException", plain},
	"java.net.URISyntaxException":                      {"Exception", bare},
	"java.nio.BufferOverflowException":                 {"RuntimeException", bare},
	"java.nio.BufferUnderflowException":                {"RuntimeException", bare},
	"java.nio.InvalidMarkException":                    {"IllegalStateException", bare},
	"java.util.ConcurrentModificationException":        {"RuntimeException", chained},
	"java.util.EmptyStackException":                    {"RuntimeException", bare},
	"java.util.IllegalFormatException":                 {"IllegalArgumentException", plain},
	"java.util.FormatFlagsConversionMismatchException": {"IllegalFormatException", plain},
	"java.util.IllegalFormatConversionException":       {"IllegalFormatException", plain},
	"java.util.IllegalFormatPrecisionException":        {"IllegalFormatException", plain},
	"java.util.MissingFormatArgumentException":         {"IllegalFormatException", plain},
	"java.util.MissingFormatWidthException":            {"IllegalFormatException", plain},
	"java.util.UnknownFormatConversionException":       {"IllegalFormatException", plain},
	"java.util.regex.PatternSyntaxException":           {"IllegalArgumentException", plain},
	"java.util.NoSuchElementException":                 {"RuntimeException", plain},
	"java.io.EOFException":                             {"IOException", plain},
	"java.nio.charset.UnsupportedCharsetException":     {"IllegalArgumentException", plain},
	"java.util.InputMismatchException":                 {"NoSuchElementException", plain},
	"java.util.concurrent.BrokenBarrierException":      {"Exception", plain},
	"java.util.concurrent.CancellationException":       {"IllegalStateException", plain},
	"java.util.concurrent.ExecutionException":          {"Exception", chained},
	"java.util.concurrent.RejectedExecutionException":  {"RuntimeException", chained},
	"java.util.concurrent.TimeoutException":            {"Exception", plain},
}

func (e exception) source(name string) string {
	pkg, simple := split(name)
	var out strings.Builder
	fmt.Fprintf(&out, "package %s;\n\npublic class %s extends %s {\n", pkg, simple, e.super)
	for _, form := range constructorForms[:e.constructors] {
		fmt.Fprintf(&out, "    public %s(%s) { super(%s); }\n", simple, form[0], form[1])
	}
	return out.String() + "}\n"
}
