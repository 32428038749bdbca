package flags

import (
	"slices"
	"strings"
)

// optionLists sorts the options, other than -XX flags, whose values need no reading.
type optionLists struct {
	harmless   string // whole options that change nothing here
	unmodelled string // prefixes of options that would change something
	withValue  string // harmless options whose value is the next argument
	otherMode  string // options with which java does not run a program's source
}

var (
	everyJDK = optionLists{
		harmless: "-server -client -Xrs -Xdebug -Xnoagent -Xdiag -Xshare:auto " +
			"-Xverify -Xverify:all -Xverify:remote -esa -dsa -enablesystemassertions -disablesystemassertions",
		unmodelled: "-verbose -showversion -splash: -agentlib: -agentpath: -javaagent: -Xrun -Xcheck -Xshare:o -Xprof " +
			"-Xbootclasspath/a: -Xmaxf -Xminf -Xmaxjitcodesize -XshowSettings -XX:Flags=",
		withValue: "-cp -classpath",
		otherMode: "-jar -version -fullversion -help -h -? -X -Xinternalversion -Xshare:dump",
	}
	legacyJDK = optionLists{
		harmless: "-d64 -Xverify:none -noverify -verify -verifyremote -Xfuture -Xoptimize -Xsqnopause -Xusealtsigs",
		unmodelled: "-Xbootclasspath: -Xbootclasspath/p: -Xoss -Xconcurrentio -Xboundthreads -XX:+AggressiveHeap " +
			"-XX:+UseTLE -XX:-UseTLE -XX:+UseGCTimeLimit -XX:-UseGCTimeLimit -XX:ParallelCMSThreads= " +
			"-XX:CMSMarkStackSize -XX:+CMSPermGenSweepingEnabled -XX:-CMSPermGenSweepingEnabled",
	}
	modernJDK = optionLists{
		harmless: "-Xlog:async",
		unmodelled: "--add-exports= --add-reads= --add-modules= --limit-modules= --module-path= " +
			"--class-path= --patch-module= --enable-preview --enable-native-access= --finalization= " +
			"--illegal-access= --show-version -XX:VMOptionsFile= -XX:StartFlightRecording",
		withValue: "--class-path --module-path -p --add-exports --add-opens --add-reads --add-modules",
		otherMode: "-m --module --version --help --list-modules --dry-run --source -Xlog:help",
	}
)

func (p *parser) optionLists() optionLists {
	own := legacyJDK
	if p.modern() {
		own = modernJDK
	}
	return optionLists{
		harmless:   everyJDK.harmless + " " + own.harmless,
		unmodelled: everyJDK.unmodelled + " " + own.unmodelled,
		withValue:  everyJDK.withValue + " " + own.withValue,
		otherMode:  everyJDK.otherMode + " " + own.otherMode,
	}
}

func (p *parser) readJVMOptions(args []string) *Refusal {
	for _, arg := range args {
		if oneOf(arg, "-XX:+IgnoreUnrecognizedVMOptions -XX:-IgnoreUnrecognizedVMOptions") {
			p.lenient = strings.Contains(arg, "+")
		}
	}
	lists := p.optionLists()
	for i := 0; i < len(args); i++ {
		p.OpensJDK = p.OpensJDK || hasPrefix(args[i], "--add-opens")
		switch arg := args[i]; {
		case oneOf(arg, lists.withValue):
			if i++; i == len(args) {
				return p.decline(MissingValue, arg, "PATH")
			}
		case oneOf(arg, lists.harmless), p.modern() && hasPrefix(arg, "--add-opens="):
		case oneOf(arg, lists.otherMode):
			return p.decline(NotSupported, arg)
		case oneOf(arg, "-verbose -verbose:class -Xnoclassgc"):
			p.readClassOption(arg)
		case arg != "-verbose:gc" && hasPrefix(arg, lists.unmodelled):
			p.notify(NotModelled, arg)
		default:
			if refusal := p.readOption(arg); refusal != nil {
				return refusal
			}
		}
	}
	return nil
}

func (p *parser) readOption(arg string) *Refusal {
	name, scope, _ := strings.Cut(arg, ":")
	switch {
	case !strings.HasPrefix(arg, "-"):
		return p.decline(NotAFlag, arg)
	case hasPrefix(arg, "-Xmx -Xms -Xmn -XX:MaxHeapSize="):
		return p.readHeapSize(arg)
	case hasPrefix(arg, "-Xss"):
		return p.readStackSize(arg)
	case hasPrefix(arg, "-XX:"):
		return p.readFlag(scope)
	case hasPrefix(arg, "-D"):
		name, value, _ := strings.Cut(arg[2:], "=")
		p.Properties = append(p.Properties, Property{name, value})
	case oneOf(name, "-ea -enableassertions -da -disableassertions"):
		if scope != "" && scope != "..." { // "..." is the unnamed package
			p.notify(NotModelled, arg)
		} else {
			p.Assertions = arg[1] == 'e'
		}
	case modes[arg] != "":
		p.Compiler.Mode = modes[arg]
	case arg == "-Xbatch":
		p.set["BackgroundCompilation"] = "false"
	case arg == "-verbose:gc" && p.modern():
		p.Log.Unified.enableGC(false)
	case arg == "-verbose:gc":
		p.set["PrintGC"] = "true"
	case hasPrefix(arg, "-Xloggc:"):
		p.readLogFile(arg)
	case hasPrefix(arg, "-Xlog") && p.modern():
		return p.readXlog(arg)
	default:
		return p.readRetiredOption(arg)
	}
	return nil
}

// readRetiredOption handles options that only some of the JDKs still honour.
func (p *parser) readRetiredOption(arg string) *Refusal {
	switch {
	case oneOf(arg, "-Xverify:none -noverify"):
		p.warn("Options -Xverify:none and -noverify were deprecated in JDK 13 and will likely be removed in a future release.")
	case arg == "-Xfuture":
		p.Warnings.Stderr += "Warning: -Xfuture option is deprecated and may be removed in a future release.\n"
	case oneOf(arg, "-Xincgc -Xconcgc") && !p.modern():
		p.set["UseConcMarkSweepGC"] = "true"
	case oneOf(arg, "-Xnoincgc -Xnoconcgc") && !p.modern():
		p.set["UseConcMarkSweepGC"] = "false"
	case arg == "-d32" && !p.modern():
		return p.exit(Output{Stderr: "Error: This Java instance does not support a 32-bit JVM.\nPlease install the desired version.\n"})
	case !p.lenient:
		return p.reject("Unrecognized option: %s\n", arg)
	}
	return nil
}

func (p *parser) readHeapSize(arg string) *Refusal {
	option, text := arg[:4], arg[4:]
	what, sets := "maximum heap", []string{"MaxHeapSize"}
	switch option {
	case "-XX:":
		_, text, _ = strings.Cut(arg, "=")
	case "-Xms":
		what, sets = "initial heap", []string{"MinHeapSize", "InitialHeapSize"}
	case "-Xmn":
		what, sets = "initial young generation", []string{"NewSize", "MaxNewSize"}
		if p.release == 7 {
			what = "initial eden"
		}
	}
	value, ok := readValue("size_t", text, p.release)
	if !ok || value == "0" && !slices.Contains(sets, "InitialHeapSize") {
		return p.reject("Invalid %s size: %s\n", what, arg)
	}
	for _, name := range sets {
		p.set[name] = value
	}
	return nil
}

func (p *parser) readStackSize(arg string) *Refusal {
	size, ok := readSize(arg[len("-Xss"):], p.modern())
	switch {
	case !ok || size < 1000 && !p.modern():
		return p.reject("Invalid thread stack size: %s\n", arg)
	case size > G && p.modern():
		return p.reject("Invalid thread stack size: %s\nThe specified size exceeds the maximum representable size.\n", arg)
	}
	p.set.setSize("ThreadStackSize", alignUp(int64(min(size, huge)), K)/K)
	return nil
}
