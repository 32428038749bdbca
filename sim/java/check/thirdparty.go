package check

import "strings"

const useProxies = "to fill Metaspace, make classes with java.lang.reflect.Proxy, each with a fresh class loader"

// thirdParties are the libraries that memory demos often import, and how to do without them.
var thirdParties = []struct{ packages, library, advice string }{
	{"lombok", "Lombok", "write the constructors, getters and setters in plain Java, and log with System.out.println"},
	{"net.sf.cglib org.springframework.cglib", "CGLib", useProxies},
	{"org.objectweb.asm jdk.internal.org.objectweb.asm com.sun.xml.internal.ws.org.objectweb.asm org.springframework.asm", "ASM", useProxies},
	{"javassist", "Javassist", useProxies},
	{"org.openjdk.jol", "JOL", `select an object and open the "Object" view, which draws its header, fields and padding`},
	{"org.junit junit", "JUnit", "call the test methods from main"},
}

// thirdParty recognises a package of such a library, or a name inside one.
func thirdParty(name string) (library, advice string, known bool) {
	for _, each := range thirdParties {
		for root := range strings.FieldsSeq(each.packages) {
			if strings.HasPrefix(name+".", root+".") {
				return each.library, each.advice, true
			}
		}
	}
	return "", "", false
}
