package natives

import (
	"maps"
	"slices"
	"strconv"
	"strings"

	"heaplab/sim/vm"
)

var propertyNatives = vm.Natives{
	"java.lang.System.givenProperty": givenProperty,
	"java.lang.System.getProperty": notNull(func(c *vm.Call) {
		if !c.Delegate("java.lang.System$Settings", "find") { // which a program has once it sets a property
			givenProperty(c)
		}
	}, 0),
	"java.lang.System.propertyNames": func(c *vm.Call) {
		returnString(c, strings.Join(slices.Sorted(maps.Keys(properties(c))), "\n"))
	},
}

func givenProperty(c *vm.Call) {
	if value, ok := properties(c)[c.GoString(c.Ref(0))]; ok {
		returnString(c, value)
	}
}

// properties returns the system properties as they are at the start.
func properties(c *vm.Call) map[string]string {
	version := strconv.Itoa(release(c))
	if !c.Modern() {
		version = "1." + version
	}
	all := map[string]string{
		"file.encoding": "UTF-8", "file.separator": "/", "line.separator": "\n", "path.separator": ":",
		"java.specification.version": version, "java.version": version, "java.vm.version": version,
		"java.vm.name": "HeapLab", "java.vm.info": c.Options.VMInfo(), "java.vm.vendor": "HeapLab", "java.vendor": "HeapLab",
		"os.name": "Linux", "os.arch": "amd64", "sun.arch.data.model": "64",
	}
	for _, given := range c.Options.Properties {
		all[given.Name] = given.Value
	}
	return all
}
