package flags

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
)

// xxFlag is an argument of the form -XX:[+|-]Name[=value].
type xxFlag struct {
	declaration
	sign     string
	text     string // all that follows the sign; messages quote it
	name     string
	value    string
	hasValue bool
}

func (p *parser) readFlag(arg string) *Refusal {
	f := xxFlag{text: arg}
	if hasPrefix(arg, "+ -") {
		f.sign, f.text = arg[:1], arg[1:]
	}
	f.name, f.value, f.hasValue = strings.Cut(f.text, "=")
	if p.modern() {
		f.name = p.warnIfDeprecated(f.name)
	}
	f.declaration = declared(f.name, p.release)

	value, ok := p.flagValue(f)
	if !ok {
		return p.unreadable(f)
	}
	if p.modern() {
		if refusal := p.checkDeclaredRange(f, value); refusal != nil {
			return refusal
		}
	}
	p.set[f.name] = value
	p.linkTenuringFlags(f.name)
	_, modelled := described(f.name)
	if !modelled && !slices.Contains(harmlessFlags, f.name) && !selectsCollector(f.name) {
		p.notify(NotModelled, "-XX:"+arg)
	}
	return nil
}

// warnIfDeprecated returns the name by which JDK 21 now knows a flag.
func (p *parser) warnIfDeprecated(name string) string {
	version, deprecated := deprecatedIn[name]
	if !deprecated {
		return name
	}
	warning := "Option " + name + " was deprecated in version " + version + " and will likely be removed in a future release."
	if newName, ok := renamed[name]; ok {
		warning, name = warning+" Use option "+newName+" instead.", newName
	}
	p.warn("%s", warning)
	return name
}

func (p *parser) flagValue(f xxFlag) (value string, ok bool) {
	switch {
	case f.kind == "" || p.locked(f):
		return "", false
	case f.kind == "bool":
		return strconv.FormatBool(f.sign == "+"), f.sign != "" && !f.hasValue
	case f.sign != "" || !f.hasValue:
		return "", false
	}
	return readValue(f.kind, f.value, p.release)
}

// unlockers names the flag that opens each lock. The other locks never open.
var unlockers = map[string]string{
	"diagnostic":   "UnlockDiagnosticVMOptions",
	"experimental": "UnlockExperimentalVMOptions",
}

func (p *parser) locked(f xxFlag) bool {
	unlocker := unlockers[f.lock]
	return f.lock != "" && f.name != unlocker && !p.set.on(unlocker)
}

// unreadable says what is wrong with a flag, or nothing if the JVM would go on.
func (p *parser) unreadable(f xxFlag) *Refusal {
	_, unlockable := unlockers[f.lock]
	absent := f.kind == "" || f.lock != "" && !unlockable
	switch {
	case f.name == "MaxDirectMemorySize" && f.hasValue && f.sign == "" && !p.modern():
		return p.reject("Invalid maximum direct memory size: -XX:%s\n", f.text)
	case f.removedIn != "" && p.modern():
		p.warn("Ignoring option %s; support was removed in %s", f.name, f.removedIn)
	case p.lenient && (absent || !p.modern()):
	case f.removedIn != "":
		p.warn("ignoring option %s; support was removed in %s", f.text, f.removedIn)
	default:
		return p.reject("%s", p.complaint(f))
	}
	return nil
}

func (p *parser) complaint(f xxFlag) string {
	switch {
	case f.kind == "":
		return fmt.Sprintf("Unrecognized VM option '%s'\n%s", f.text, p.suggestion(f.name))
	case p.locked(f) && p.release > 7:
		return p.lockMessage(f)
	case f.kind == "bool" && f.sign == "":
		return fmt.Sprintf("Missing +/- setting for VM option '%s'\n", f.text)
	case f.kind != "bool" && f.sign != "":
		return fmt.Sprintf("Unexpected +/- setting in VM option '%s'\n", f.text)
	}
	return improperlySpecified(f)
}

func improperlySpecified(f xxFlag) string {
	return fmt.Sprintf("Improperly specified VM option '%s'\n", f.text)
}

func (p *parser) lockMessage(f xxFlag) string {
	opening := fmt.Sprintf("Error: VM option '%s' is %s and ", f.name, f.lock)
	unlocker, unlockable := unlockers[f.lock]
	if !unlockable {
		return opening + "is available only in debug version of VM.\n"
	}
	message := opening + "must be enabled via -XX:+" + unlocker + ".\n"
	if p.modern() {
		message += "Error: The unlock option must precede '" + f.name + "'.\n"
	}
	return message
}

func (p *parser) suggestion(misspelt string) string {
	name, found := closest(misspelt, flagNames(p.release), 0.7)
	if !found || p.release == 7 {
		return ""
	}
	usage := name + "=<value>"
	if declared(name, p.release).kind == "bool" {
		usage = "(+/-)" + name
	}
	if p.modern() {
		return "Did you mean '" + usage + "'? "
	}
	return "Did you mean '" + usage + "'?\n"
}

// linkTenuringFlags lets the last of three flags that contradict each other win.
func (p *parser) linkTenuringFlags(name string) {
	s := p.set
	opposite, threshold := "NeverTenure", "0"
	switch name {
	case "MaxTenuringThreshold":
		if p.modern() {
			s["AlwaysTenure"], s["NeverTenure"] = strconv.FormatBool(s.size(name) == 0), "false"
		}
		return
	case "NeverTenure":
		opposite, threshold = "AlwaysTenure", "16"
	case "AlwaysTenure":
	default:
		return
	}
	if s.on(name) {
		s[opposite] = "false"
		if p.modern() {
			s["MaxTenuringThreshold"] = threshold
		}
	}
}

// harmlessFlags change nothing that a run can show, so they need no Notice.
var harmlessFlags = []string{"AlwaysPreTouch", "UsePerfData"}

// deprecatedIn gives the version that JDK 21 names in its warning about a flag.
var deprecatedIn = map[string]string{
	"AllowRedefinitionToAddDeleteMethods": "13.0",
	"CreateMinidumpOnCrash":               "9.0",
	"DefaultMaxRAMFraction":               "8.0",
	"FlightRecorder":                      "13.0",
	"InitialRAMFraction":                  "10.0",
	"MaxGCMinorPauseMillis":               "8.0",
	"MaxRAMFraction":                      "10.0",
	"MinRAMFraction":                      "10.0",
	"TLABStats":                           "12.0",
}

// renamed maps the old names that JDK 21 still accepts to the new ones.
var renamed = map[string]string{
	"CreateMinidumpOnCrash": "CreateCoredumpOnCrash",
	"DefaultMaxRAMFraction": "MaxRAMFraction",
}
